# What the other kernels see of position_kernel.py when they are compiled.

cdef class Position:
    cdef readonly int players, move_count, longest
    cdef public int[::1] data
    cdef public int[::1] moves
    cdef int[::1] movers
    cdef int played_count
    cdef public unsigned long long seed

    cpdef int mover(self) noexcept
    cpdef int list_moves(self) noexcept
    cpdef int list_useful_moves(self) noexcept
    cpdef int play(self, int move) noexcept
    cpdef int score(self, int player) noexcept
    cdef int playout_move(self) noexcept
    cdef int play_out(self) noexcept
    cdef int rank(self, int move) noexcept
    cdef unsigned long long key(self) noexcept
    cdef int banked(self) noexcept
    cdef int least_lead(self) noexcept
    cdef int most_lead(self) noexcept
    cdef int play_and_note(self, int move) noexcept
    cdef int below(self, int limit) noexcept
    cdef unsigned long long digest(self, int start, int stop, unsigned long long key) noexcept
    cdef int save(self, int[::1] store, int row) noexcept
    cdef int restore(self, int[::1] store, int row) noexcept
