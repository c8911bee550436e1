# The few machine instructions that the kernels need, and that each C compiler spells its own way.

cdef extern from * nogil:
    """
    #if defined(_MSC_VER)
        #include <intrin.h>
        #define ink_exchange(at, value) _InterlockedExchange((volatile long*)(at), value)
        #define ink_unlock(at) ink_exchange(at, 0)
        #define ink_add(at, amount) _InterlockedExchangeAdd((volatile long*)(at), amount)
        #define ink_read(at) (*(volatile int*)(at))
        #if defined(_M_X64)
            #define ink_prefetch(at) _mm_prefetch((const char*)(at), _MM_HINT_T0)
        #else
            #define ink_prefetch(at) ((void)(at))
        #endif
    #else
        #define ink_exchange(at, value) __atomic_exchange_n((int*)(at), value, __ATOMIC_ACQUIRE)
        #define ink_unlock(at) __atomic_store_n((int*)(at), 0, __ATOMIC_RELEASE)
        #define ink_add(at, amount) __atomic_fetch_add(at, amount, __ATOMIC_RELAXED)
        #define ink_read(at) __atomic_load_n(at, __ATOMIC_RELAXED)
        #define ink_prefetch(at) __builtin_prefetch(at)
    #endif

    static CYTHON_INLINE void ink_lock(void* at) {
        while (ink_exchange(at, 1)) {}
    }

    static CYTHON_INLINE int ink_count_bits(unsigned long long bits) {
    #if defined(__GNUC__) && defined(__x86_64__) && defined(__linux__)
        /* Compilers leave this instruction out, because the very oldest processors lack it. */
        if (__builtin_expect(!!__builtin_cpu_supports("popcnt"), 1)) {
            __asm__ volatile("popcnt %0, %0" : "+r"(bits) : : "cc");
            return (int)bits;
        }
    #elif defined(__clang__)
        return __builtin_popcountll(bits);
    #endif
        bits -= bits >> 1 & 0x5555555555555555ULL;
        bits = (bits & 0x3333333333333333ULL) + (bits >> 2 & 0x3333333333333333ULL);
        bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FULL;
        return (int)(bits * 0x0101010101010101ULL >> 56);
    }

    static CYTHON_INLINE int ink_lowest_bit(unsigned long long bits) {
    #if defined(__GNUC__) || defined(__clang__)
        return __builtin_ctzll(bits);
    #elif defined(_WIN64)
        unsigned long place;
        _BitScanForward64(&place, bits);
        return (int)place;
    #else
        return ink_count_bits(~bits & (bits - 1));
    #endif
    }
    """
    void lock "ink_lock"(unsigned long long* word)  # waits until no other thread has the word
    void unlock "ink_unlock"(unsigned long long* word)
    void atomic_add "ink_add"(int* counter, int amount)
    int atomic_read "ink_read"(int* counter)
    void prefetch "ink_prefetch"(unsigned long long* word)
    int count_bits "ink_count_bits"(unsigned long long bits)
    int lowest_bit "ink_lowest_bit"(unsigned long long bits)  # of a number that is not 0
