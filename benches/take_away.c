/* Range and set games, beside the plain loops that a user would write. */
#include <malloc.h>

#include "bench.h"

enum { MILLION = 1000000, MOST_TAKES = 1000, HEAPS = 200000 };
static uint64_t takes[MOST_TAKES], *heaps;
static size_t take_count, held;
static uint32_t *plain_values;
static nim_game *game;
static volatile uint64_t modulus = 4;
static bool our_answer, plain_answer;

static int ascending(const void *a, const void *b) {
    uint64_t x = *(const uint64_t *)a, y = *(const uint64_t *)b;
    return (x > y) - (x < y);
}

static size_t bytes_allocated(void) {
    struct mallinfo2 info = mallinfo2();
    return info.uordblks + info.hblkhd;
}

static void build_table(uint64_t max_heap) {
    nim_game_free(game);
    size_t before = bytes_allocated();
    must(nim_game_new_set(takes, take_count, NIM_PLAY_NORMAL, &game));
    must(nim_game_extend(game, max_heap));
    held = bytes_allocated() - before;
    require(nim_game_reach(game) == max_heap, "a period cut the work short");
}

static void our_table(void) { build_table(MILLION); }

static void our_long_table(void) { build_table(10 * MILLION); }

/* As long as one long table takes: the best of short runs would dodge noise that long ones cannot. */
static void ten_tables(void) {
    for (int i = 0; i < 10; i++) our_table();
}

/* Marks are stamped with the heap, so that they never need clearing. */
static void plain_table(void) {
    uint32_t seen[MOST_TAKES + 1] = {0};
    for (uint32_t n = 0; n <= MILLION; n++) {
        for (size_t i = 0; i < take_count && takes[i] <= n; i++) seen[plain_values[n - takes[i]]] = n + 1;
        uint32_t value = 0;
        while (seen[value] == n + 1) value++;
        plain_values[n] = value;
    }
}

static void race_tables(const char *what, double target) {
    times best = race(5, our_table, plain_table);
    for (uint64_t n = 0, value; n <= MILLION; n++) {
        must(nim_game_values(game, n, 1, &value));
        require(value == plain_values[n], "the tables differ");
    }
    at_least(what, best.baseline / best.ours, target);
}

static void our_position(void) { must(nim_game_can_win(game, heaps, HEAPS, &our_answer)); }

static void plain_position(void) {
    uint64_t m = modulus, x = 0;
    for (size_t i = 0; i < HEAPS; i++) x ^= heaps[i] % m;
    plain_answer = x != 0;
}

int main(void) {
    plain_values = allocate(MILLION + 1, sizeof *plain_values);

    for (take_count = 0; take_count < 100; take_count++)
        takes[take_count] = 1 + random_below(take_count < 10 ? 299 : 499999);
    qsort(takes, take_count, sizeof *takes, ascending);
    race_tables("100 random takes to 10^6, speed / plain loop", 3);

    size_t short_held = held;
    times best = race(15, our_long_table, ten_tables);
    our_long_table();
    at_most("100 random takes, time to 10^7 / to 10^6", 10 * best.ours / best.baseline, 12);
    at_most("100 random takes, memory at 10^7 / at 10^6", (double)held / (double)short_held, 12);
    at_most("100 random takes, bytes a heap at rest", (double)short_held / MILLION, 4);

    for (take_count = 0; take_count < 1000; take_count++) takes[take_count] = (take_count + 1) * (take_count + 1);
    race_tables("1,000 squares to 10^6, speed / plain loop", 1.2);

    heaps = allocate(HEAPS, sizeof *heaps);
    for (size_t i = 0; i < HEAPS; i++) heaps[i] = 1 + random_below(1000000000);
    nim_game_free(game);
    must(nim_game_new_range(1, 3, NIM_PLAY_NORMAL, &game));
    best = race(200, our_position, plain_position);
    require(our_answer == plain_answer, "the answers differ");
    at_most("nim_game_can_win, 200,000 heaps, time / plain loop", best.ours / best.baseline, 1.5);
    nim_game_free(game);
    return 0;
}
