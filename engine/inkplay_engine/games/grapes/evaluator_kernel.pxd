# What the other kernels see of evaluator_kernel.py when they are compiled.

cimport cython


cdef class Evaluator:
    cdef readonly int size, words
    cdef int[::1] first, neighbour, moves
    cdef unsigned long long free[512][8]
    cdef int me[512]
    cdef int you[512]
    cdef object expired
    cdef int patience, contested, horizon

    cdef int tick(self, int work) except -1
    cdef bint is_free(self, int ply, int grape) noexcept
    cdef bint moves_again(self, int ply) noexcept
    cdef int moves_left(self, int ply) noexcept
    cdef int flies(self, int ply) noexcept
    cdef int list_moves(self, int ply) noexcept
    cdef int step(self, int ply, int move) except -1
    cdef void trim(self, int ply) noexcept
    cdef int judge(self, int ply, bint thorough) except? -1


@cython.final
cdef class TranspositionTable:
    cdef unsigned long long[::1] cells
    cdef int words, bits, most_bits, used

    cdef unsigned long long get(self, unsigned long long* key, int flies) noexcept
    cdef int put(
        self, Evaluator evaluator, unsigned long long* key, int flies, unsigned long long value, int worth
    ) except -1
    cdef unsigned long long _tag(self, unsigned long long* key, int flies) noexcept
    cdef int _bucket(self, unsigned long long tag, int bits) noexcept
    cdef int _find(self, unsigned long long* key, unsigned long long tag) noexcept
    cdef int _grow(self, Evaluator evaluator) except -1
