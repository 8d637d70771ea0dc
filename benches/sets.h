/* Nine set games, and how far each is computed. */
#ifndef SETS_H
#define SETS_H

#include <string.h>

#include "bench.h"

enum { SETS = 9, MILLION = 1000000 };

typedef struct {
    const char *name;
    uint64_t heap;
    uint64_t *takes; /* They ascend. */
    size_t count;
} set_game;

static inline void add_take(set_game *set, uint64_t take) { set->takes[set->count++] = take; }

static inline void add_primes(set_game *set, uint64_t less) {
    bool *is_composite = allocate(set->heap + 2, 1);
    for (uint64_t n = 2; n - less <= set->heap; n++) {
        if (is_composite[n]) continue;
        add_take(set, n - less);
        for (uint64_t multiple = n * n; multiple <= set->heap + 1; multiple += n) is_composite[multiple] = true;
    }
    free(is_composite);
}

static inline set_game make_set(int number) {
    const set_game sets[SETS] = {
        {"the squares", 10 * MILLION, NULL, 0},
        {"the cubes", 10 * MILLION, NULL, 0},
        {"the triangular numbers", 4 * MILLION, NULL, 0},
        {"the primes", MILLION, NULL, 0},
        {"the primes less 1", 10 * MILLION, NULL, 0},
        {"the Fibonacci numbers", 10 * MILLION, NULL, 0},
        {"about 100 random takes", 4 * MILLION, NULL, 0},
        {"{1, 3, 4, 6000000}", 10 * MILLION, NULL, 0},
        {"{1, 2, 99999999}", 200 * MILLION, NULL, 0},
    };
    set_game set = sets[number];
    set.takes = allocate(NIM_MAX_TAKES, sizeof *set.takes);
    for (uint64_t n = 1; number <= 2; n++) {
        const uint64_t take = number == 0 ? n * n : number == 1 ? n * n * n : n * (n + 1) / 2;
        if (take > set.heap) break;
        add_take(&set, take);
    }
    if (number == 3 || number == 4) add_primes(&set, (uint64_t)number - 3);
    for (uint64_t take = 1, before = 1; number == 5 && take <= set.heap; take += before, before = take - before)
        add_take(&set, take);
    /* Ten of them are small. */
    for (uint64_t take = 1; number == 6 && take < MILLION / 2; take++)
        if (random_below(take < 300 ? 30 : MILLION / 180) == 0) add_take(&set, take);
    if (number == 7) memcpy(set.takes, (uint64_t[]){1, 3, 4, 6000000}, (set.count = 4) * sizeof *set.takes);
    if (number == 8) memcpy(set.takes, (uint64_t[]){1, 2, 99999999}, (set.count = 3) * sizeof *set.takes);
    return set;
}

#endif
