/* The classic game, beside an empty call and memcpy. */
#include <string.h>

#include "bench.h"

void empty(uint32_t n);

enum { CALLS = 5000000, MOST = 1 << 24 };
static uint32_t *heaps, *copy;
static bool *wins;
static size_t count;

static void call_ours(void) {
    for (uint32_t n = 0; n < CALLS; n++) nim_can_win(n);
}

static void call_empty(void) {
    for (uint32_t n = 0; n < CALLS; n++) empty(n);
}

static void batch(void) { must(nim_can_win_many(heaps, count, wins)); }

static void copy_input(void) {
    void *(*volatile opaque_memcpy)(void *, const void *, size_t) = memcpy;
    opaque_memcpy(copy, heaps, count * sizeof *heaps);
}

int main(void) {
    times best = race(40, call_ours, call_empty);
    at_most("nim_can_win, time / empty call", best.ours / best.baseline, 1.15);

    heaps = allocate(MOST, sizeof *heaps);
    copy = allocate(MOST, sizeof *copy);
    wins = allocate(MOST, sizeof *wins);
    for (size_t i = 0; i < MOST; i++) heaps[i] = (uint32_t)random_below(UINT32_MAX);
    count = 1 << 16;
    best = race(2000, batch, copy_input);
    at_most("nim_can_win_many, 2^16 heaps, time / memcpy", best.ours / best.baseline, 1);
    count = MOST;
    best = race(20, batch, copy_input);
    at_most("nim_can_win_many, 2^24 heaps, time / memcpy", best.ours / best.baseline, 1);
    for (size_t i = 0; i < MOST; i++) require(wins[i] == nim_can_win(heaps[i]), "the batch call is wrong");
    return 0;
}
