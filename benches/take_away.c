/* Range and set games, beside the plain loops that a user would write. */
#include <math.h>
#include <string.h>

#include "sets.h"

enum { MOST_TAKES = 20000, HEAPS = 200000 };
static uint64_t takes[MOST_TAKES], *heaps;
static size_t take_count, held;
static uint32_t last_heap;
static uint32_t *plain_values;
static nim_game *game;
static volatile uint64_t modulus = 4;
static bool our_answer, plain_answer;

static int ascending(const void *a, const void *b) {
    uint64_t x = *(const uint64_t *)a, y = *(const uint64_t *)b;
    return (x > y) - (x < y);
}

static void build_table(uint64_t max_heap) {
    nim_game_free(game);
    size_t before = bytes_allocated();
    must(nim_game_new_set(takes, take_count, NIM_PLAY_NORMAL, &game));
    must(nim_game_extend(game, max_heap));
    held = bytes_allocated() - before;
}

static void our_table(void) { build_table(last_heap); }

static void our_long_table(void) { build_table(10 * MILLION); }

/* As long as one long table takes: the best of short runs would dodge noise that long ones cannot. */
static void ten_tables(void) {
    for (int i = 0; i < 10; i++) our_table();
}

static double moves_up_to(uint64_t heap) {
    double moves = 0;
    for (size_t i = 0; i < take_count; i++) moves += (double)(heap - takes[i]);
    return moves;
}

/* Marks are stamped with the heap, so that they never need clearing. */
static void plain_table(void) {
    uint32_t seen[MOST_TAKES + 1] = {0};
    for (uint32_t n = 0, last = last_heap; n <= last; n++) {
        for (size_t i = 0; i < take_count && takes[i] <= n; i++) seen[plain_values[n - takes[i]]] = n + 1;
        uint32_t value = 0;
        while (seen[value] == n + 1) value++;
        plain_values[n] = value;
    }
}

static double race_tables(const char *name, uint32_t last, double target) {
    char what[100];
    last_heap = last;
    qsort(takes, take_count, sizeof *takes, ascending);
    times best = race(5, our_table, plain_table);
    for (uint64_t n = 0, value; n <= last; n++) {
        must(nim_game_values(game, n, 1, &value));
        require(value == plain_values[n], "the tables differ");
    }
    snprintf(what, sizeof what, "%s to %u%s, speed / plain loop", name, (unsigned)last,
             nim_game_reach(game) > last ? " (period found)" : "");
    at_least(what, best.baseline / best.ours, target);
    return best.baseline / best.ours;
}

static void race_shapes(void) {
    memcpy(takes, (uint64_t[]){1, 3, 4, 6 * MILLION}, (take_count = 4) * sizeof *takes);
    double product = race_tables("{1, 3, 4, 6000000}", 10 * MILLION, 1);

    take_count = 0;
    for (uint64_t take = 1, before = 1; take <= 4 * MILLION; take += before, before = take - before)
        takes[take_count++] = take;
    product *= race_tables("the Fibonacci numbers", 4 * MILLION, 1);

    for (take_count = 0; 1 << take_count <= 4 * MILLION; take_count++) takes[take_count] = 1 << take_count;
    product *= race_tables("the powers of 2", 4 * MILLION, 1);

    take_count = 0;
    for (uint64_t take = 1; take < 20000; take++)
        if (random_below(20000 - take) < 3000 - take_count) takes[take_count++] = take;
    product *= race_tables("3,000 random takes below 20,000", 100000, 1);

    for (take_count = 0; take_count < 20000; take_count++) takes[take_count] = take_count + 1;
    product *= race_tables("1..20,000", 20000, 1);

    for (take_count = 0; take_count < 547; take_count++) takes[take_count] = (take_count + 1) * (take_count + 1);
    product *= race_tables("the squares", 300000, 1);
    at_least("geometric mean of these", pow(product, 1.0 / 6), 3);

    for (take_count = 0; take_count < 8; take_count++) takes[take_count] = 1 + random_below(take_count ? 499999 : 299);
    race_tables("8 random takes", 4 * MILLION, 1);

    set_game primes = {"the primes", 200000, takes, 0};
    add_primes(&primes, 0);
    take_count = primes.count;
    race_tables(primes.name, 200000, 1);
}

static void our_position(void) { must(nim_game_can_win(game, heaps, HEAPS, &our_answer)); }

static void plain_position(void) {
    uint64_t m = modulus, x = 0;
    for (size_t i = 0; i < HEAPS; i++) x ^= heaps[i] % m;
    plain_answer = x != 0;
}

int main(void) {
    plain_values = allocate(10 * MILLION + 1, sizeof *plain_values);

    for (take_count = 0; take_count < 100; take_count++)
        takes[take_count] = 1 + random_below(take_count < 10 ? 299 : 499999);
    race_tables("100 random takes", MILLION, 3);

    size_t short_held = held;
    times best = race(15, our_long_table, ten_tables);
    our_long_table();
    require(nim_game_reach(game) == 10 * MILLION, "a period cut the work short");
    double more_moves = moves_up_to(10 * MILLION) / moves_up_to(MILLION);
    at_most("100 random takes, time for each move, to 10^7 / to 10^6", 10 * best.ours / best.baseline / more_moves, 1.2);
    at_most("100 random takes, memory at 10^7 / at 10^6", (double)held / (double)short_held, 12);
    at_most("100 random takes, bytes a heap at rest", (double)short_held / MILLION, 4);

    race_shapes();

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
