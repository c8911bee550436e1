# What the other kernels see of evaluator_kernel.py when they are compiled.

cimport cython


cdef class Evaluator:
    cdef readonly int size, words
    cdef int[::1] first, neighbour, moves
    cdef unsigned long long free[512][8]
    cdef int me[512]
    cdef int you[512]
    cdef object expired
    cdef public bint stopped
    cdef int patience, contested, horizon

    cdef int tick(self, int work) except -1 nogil
    cdef int _look_at_clock(self) except -1 with gil
    cdef bint is_free(self, int ply, int grape) noexcept nogil
    cdef bint moves_again(self, int ply) noexcept nogil
    cdef int moves_left(self, int ply) noexcept nogil
    cdef int flies(self, int ply) noexcept nogil
    cdef int list_moves(self, int ply) noexcept nogil
    cdef int step(self, int ply, int move) except -1 nogil
    cdef void trim(self, int ply) noexcept nogil
    cdef int judge(self, int ply, bint thorough) except -32768 nogil


@cython.final
cdef class TranspositionTable:
    cdef unsigned long long[::1] cells
    cdef int words, width, stride, bits, most_bits, used
    cdef public bint shared

    cdef unsigned int announce(self, unsigned long long* key, int flies) noexcept nogil
    cdef unsigned long long get(self, unsigned long long* key, int flies) noexcept nogil
    cdef int put(
        self, Evaluator evaluator, unsigned long long* key, int flies, unsigned long long value, int worth
    ) except -1 nogil
    cdef unsigned long long _tag(self, unsigned long long* key, int flies) noexcept nogil
    cdef int _bucket(self, unsigned long long tag, int bits) noexcept nogil
    cdef int _find(self, int bucket, unsigned long long* key, unsigned long long tag) noexcept nogil
    cdef int _grow(self, Evaluator evaluator) except -1 with gil
