# What the position's kernel sees of paths_kernel.py when it is compiled.

cimport cython

@cython.final
cdef class Paths:
    cdef readonly int size, first_step
    cdef readonly bint exact
    cdef int[::1] starts, around
    cdef public int[::1] offers
    cdef int[::1] ways, room, queue, entries, visited, low, block
    cdef int entry_count, visits, best, budget

    cpdef int survey(self) noexcept
    cpdef int most(self, int floor) noexcept
    cpdef int found(self, int floor, int budget) noexcept
    cdef int _flood(self, int entry) noexcept
    cdef int _promise(self, int entry) noexcept
    cdef int _longest_possible(self, int cell) noexcept
    cdef int _beyond(self, int cell, int before) noexcept
    cdef int _walk(self, int cell, int number, int limit) noexcept
    cdef int _next_step(self, int cell, int after) noexcept
    cdef int _change_ways(self, int cell, int change) noexcept
