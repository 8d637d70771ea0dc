/* Games with the caller's rules: adding heaps beside a plain loop, and misere play on many boards. */

#include "bench.h"

enum { MILLION = 1000000 };

/* "A heap becomes a proper divisor". The list of heap n runs from starts[n] to starts[n + 1]. */
static uint64_t *lists;
static size_t *starts, heaps;
static nim_play play;
static uint64_t our_value, plain_value;
static size_t held;

static void make_lists(size_t count) {
    heaps = count;
    starts = allocate(heaps + 1, sizeof *starts);
    for (size_t divisor = 1; divisor < heaps; divisor++)
        for (size_t n = 2 * divisor; n < heaps; n += divisor) starts[n] += 2;
    for (size_t n = 0; n < heaps; n++) starts[n + 1] += starts[n];
    lists = allocate(starts[heaps], sizeof *lists);
    for (size_t divisor = 1; divisor < heaps; divisor++)
        for (size_t n = 2 * divisor; n < heaps; n += divisor) lists[--starts[n]] = NIM_END, lists[--starts[n]] = divisor;
}

static void ours(void) {
    nim_custom *game;
    size_t before = bytes_allocated();
    must(nim_custom_new(play, &game));
    for (size_t n = 0; n < heaps; n++) must(nim_custom_add(game, lists + starts[n], starts[n + 1] - starts[n]));
    must(nim_custom_value(game, &(uint64_t){heaps - 1}, 1, &our_value));
    held = bytes_allocated() - before;
    nim_custom_free(game);
}

/* The same heaps, by nim_custom_define and nim_custom_work. */
static uint64_t *counted;

static void on_demand(void) {
    nim_custom *game;
    nim_next next;
    must(nim_custom_new_on_demand(NIM_PLAY_NORMAL, &game));
    for (uint64_t n = 0; n < heaps; n++) {
        must(nim_custom_define(game, n, counted + starts[n], starts[n + 1] - starts[n]));
        do must(nim_custom_work(game, &n, 1, NIM_GOAL_VALUE, &next));
        while (!next.ready);
    }
    must(nim_custom_value(game, &(uint64_t){heaps - 1}, 1, &plain_value));
    nim_custom_free(game);
}

static void beside_on_demand(void) {
    counted = allocate(starts[heaps], sizeof *counted);
    for (size_t at = 0; at < starts[heaps]; at += 2) counted[at] = 1, counted[at + 1] = lists[at];
    times best = race(7, ours, on_demand);
    require(our_value == plain_value, "the last values differ");
    printf("divisors to 10^6, adding, times as fast as defining and working: %.2f\n", best.baseline / best.ours);
    free(counted);
}

static void plain(void) {
    uint32_t *values = allocate(heaps, sizeof *values), seen[1024] = {0};
    for (uint32_t n = 0; n < heaps; n++) {
        uint32_t value = 0;
        for (size_t at = starts[n]; at < starts[n + 1]; at++) {
            if (lists[at] == NIM_END)
                seen[value] = n + 1, value = 0;
            else
                value ^= values[lists[at]];
        }
        while (seen[value] == n + 1) value++;
        values[n] = value;
    }
    plain_value = values[heaps - 1];
    free(values);
}

/* Gives our seconds for each number. Arrays only grow, so the most is held at the end. */
static double divisors(const char *name, nim_play its_play) {
    char what[100];
    play = its_play;
    times best = race(7, ours, plain);
    require(our_value == plain_value, "the last values differ");
    snprintf(what, sizeof what, "divisors to 10^6, %s, time / plain loop (%.3f s, %.3f s)", name, best.ours, best.baseline);
    /* Misere play must keep every part, so the target is for normal play. */
    at_most(what, best.ours / best.baseline, play == NIM_PLAY_NORMAL ? 2 : 10);
    snprintf(what, sizeof what, "divisors to 10^6, %s, bytes for each number", name);
    at_most(what, (double)held / (double)starts[heaps], 10);
    return best.ours / (double)starts[heaps];
}

/* Heap h has a bit for each empty cell. A board with a full line has no move. */
enum { EMPTY_BOARD = 0777, MOST_BOARDS = MILLION + 1 };

static nim_custom *new_notakto(void) {
    static const unsigned lines[] = {07, 070, 0700, 0111, 0222, 0444, 0421, 0124};
    nim_custom *game;
    must(nim_custom_new(NIM_PLAY_MISERE, &game));
    for (unsigned empty = 0; empty <= EMPTY_BOARD; empty++) {
        uint64_t list[18];
        size_t length = 0;
        for (unsigned cell = 0; cell < 9; cell++)
            if (empty >> cell & 1) list[length++] = empty ^ 1u << cell, list[length++] = NIM_END;
        for (int line = 0; line < 8; line++)
            if (!(empty & lines[line])) length = 0;
        must(nim_custom_add(game, list, length));
    }
    return game;
}

static void best_move(nim_custom *game, const uint64_t *boards, size_t count) {
    nim_choice choice;
    size_t written;
    for (bool ready = false; !ready;) must(nim_custom_prepare(game, boards, count, &ready));
    must(nim_custom_winning_moves(game, boards, count, NULL, &choice, 1, &written));
}

static void notakto(void) {
    uint64_t *boards = allocate(MOST_BOARDS, sizeof *boards);
    for (size_t i = 0; i < MOST_BOARDS; i++) boards[i] = i % 2 ? random_below(EMPTY_BOARD) : EMPTY_BOARD;
    double start = now();
    nim_custom *game = new_notakto();
    best_move(game, boards, 1000);
    at_most("Notakto, best move on 1,000 boards from nothing, in s", now() - start, 2);
    start = now();
    best_move(game, boards, MOST_BOARDS);
    at_most("Notakto, after that, microseconds for each board", 1e6 * (now() - start) / MOST_BOARDS, 10);
    nim_custom_free(game);
    free(boards);
}

int main(void) {
    notakto();
    make_lists(MILLION);
    divisors("misere", NIM_PLAY_MISERE);
    double each = divisors("normal", NIM_PLAY_NORMAL);
    beside_on_demand();
    free(lists);
    free(starts);
    make_lists(10 * MILLION);
    times best = race(3, ours, plain);
    at_most("divisors, time for each number, to 10^7 / to 10^6", best.ours / (double)starts[heaps] / each, 1.2);
    return 0;
}
