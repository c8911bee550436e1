/* Values a grid of Imparium by plain minimax over every position that can arise.
 *
 * This checks the engine's search, so it shares neither code nor method with it: nothing is pruned,
 * moves have no order, and a position is stored whole, not as a hash. A position is the set of its
 * empty squares, one bit each, row by row. Its value is how many more points the mover will get.
 *
 * Usage: imparium_minimax ROWS COLUMNS TABLE_BITS. It prints "A B MARGIN" for each first move,
 * and then the number of positions, with mirror images counted once.
 */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef uint64_t Squares;

enum { CHUNKS = 4, CHUNK_BITS = 9, MOST_SQUARES = CHUNKS * CHUNK_BITS, ZERO = 128 };

static int rows, columns, table_bits, symmetries;
static Squares not_last_column;
static Squares images[CHUNKS][1 << CHUNK_BITS][8]; /* of each chunk of bits, by symmetry */
static uint64_t *table;                            /* position << 8 | value + ZERO, or 0 */
static uint64_t positions;

static void find_symmetries(void) {
    symmetries = rows == columns ? 8 : 4;
    for (int square = 0; square < rows * columns; square++)
        for (int way = 0; way < symmetries; way++) {
            int row = way & 1 ? rows - 1 - square / columns : square / columns;
            int column = way & 2 ? columns - 1 - square % columns : square % columns;
            Squares image = 1ULL << (way & 4 ? column * columns + row : row * columns + column);
            for (int bits = 0; bits < 1 << CHUNK_BITS; bits++)
                if (bits >> square % CHUNK_BITS & 1) images[square / CHUNK_BITS][bits][way] |= image;
        }
}

static Squares least_image(Squares empty) {
    Squares least = empty;
    for (int way = 1; way < symmetries; way++) {
        Squares image = 0;
        for (int chunk = 0; chunk < CHUNKS; chunk++)
            image |= images[chunk][empty >> chunk * CHUNK_BITS & ((1 << CHUNK_BITS) - 1)][way];
        least = image < least ? image : least;
    }
    return least;
}

/* Gives all the squares of the regions whose size is 1, 3, 5, 7 or 9. */
static Squares claimed(Squares empty) {
    Squares found = 0;
    while (empty) {
        Squares region = empty & -empty, before = 0;
        while (region != before) {
            before = region;
            region |= (region & not_last_column) << 1 | (region >> 1 & not_last_column);
            region = (region | before << columns | before >> columns) & empty;
        }
        int size = __builtin_popcountll(region);
        if (size % 2 && size <= 9) found |= region;
        empty ^= region;
    }
    return found;
}

static int list_dominoes(Squares empty, Squares *dominoes) {
    int count = 0;
    for (Squares left = empty & empty >> 1 & not_last_column; left; left &= left - 1)
        dominoes[count++] = (left & -left) * 3;
    for (Squares top = empty & empty >> columns; top; top &= top - 1)
        dominoes[count++] = (top & -top) * (1 + (1ULL << columns));
    return count;
}

static uint64_t home(Squares empty) { return empty * 0x9E3779B97F4A7C15ULL >> (64 - table_bits); }

static uint64_t *entry(Squares empty) {
    uint64_t at = home(empty);
    while (table[at] && table[at] >> 8 != empty) at = (at + 1) & ((1ULL << table_bits) - 1);
    return table + at;
}

static int value(Squares empty);

/* Writes the value of each of these dominoes to the player who lays it. */
static void value_dominoes(Squares empty, const Squares *dominoes, int count, int *values) {
    Squares after[2 * MOST_SQUARES];
    for (int n = 0; n < count; n++) {
        Squares won = claimed(empty ^ dominoes[n]);
        values[n] = __builtin_popcountll(won);
        after[n] = least_image(empty ^ dominoes[n] ^ won);
        __builtin_prefetch(table + home(after[n]));
    }
    for (int n = 0; n < count; n++) values[n] -= value(after[n]);
}

static int value(Squares empty) {
    uint64_t known = *entry(empty);
    if (known) return (int)(known & 255) - ZERO;
    Squares dominoes[2 * MOST_SQUARES];
    int values[2 * MOST_SQUARES], count = list_dominoes(empty, dominoes), best = 0;
    value_dominoes(empty, dominoes, count, values);
    for (int n = 0; n < count; n++)
        if (n == 0 || values[n] > best) best = values[n];
    if (++positions > 0.95 * (1ULL << table_bits)) {
        fputs("The table is full: give more bits.\n", stderr);
        exit(1);
    }
    *entry(empty) = empty << 8 | (best + ZERO);
    return best;
}

int main(int count, char **words) {
    if (count == 4) rows = atoi(words[1]), columns = atoi(words[2]), table_bits = atoi(words[3]);
    if (rows < 1 || columns < 1 || rows > MOST_SQUARES / columns || table_bits < 1 ||
        table_bits > 36) {
        fputs("Give ROWS COLUMNS TABLE_BITS, for a grid of up to 36 squares.\n", stderr);
        return 2;
    }
    if (!(table = calloc(1ULL << table_bits, sizeof *table))) {
        fputs("There is not enough memory for the table.\n", stderr);
        return 1;
    }
    for (int square = 0; square < rows * columns; square++)
        if (square % columns < columns - 1) not_last_column |= 1ULL << square;
    find_symmetries();
    Squares all = (1ULL << rows * columns) - 1, dominoes[2 * MOST_SQUARES];
    int values[2 * MOST_SQUARES], moves = list_dominoes(all, dominoes);
    value_dominoes(all, dominoes, moves, values);
    for (int n = 0; n < moves; n++)
        printf("%d %d %d\n", __builtin_ctzll(dominoes[n]), 63 - __builtin_clzll(dominoes[n]), values[n]);
    printf("%llu\n", (unsigned long long)positions);
    return 0;
}
