/* A table of outcomes, beside a table of nim-values for the same heaps. */
#include "bench.h"

enum { HEAPS = 1 << 16 };
static nim_game *game;
static bool lost[HEAPS];
static uint64_t values[HEAPS];

static void outcomes(void) { must(nim_game_lost_heaps(game, 0, HEAPS, lost)); }
static void nim_values(void) { must(nim_game_values(game, 0, HEAPS, values)); }

static void compare(const char *what) {
    times best = race(300, outcomes, nim_values);
    at_most(what, best.ours / best.baseline, 1.05); /* The two may do the same work. */
    nim_game_free(game);
}

int main(void) {
    must(nim_game_new_range(1, 3, NIM_PLAY_MISERE, &game));
    compare("lost heaps of misere take 1 to 3, time / nim_game_values");
    must(nim_game_new_grundy(&game));
    must(nim_game_extend(game, HEAPS));
    compare("lost heaps of Grundy's game, time / nim_game_values");
    must(nim_game_new_octal_misere("0.77", &game));
    compare("lost heaps of misere Kayles, time / nim_game_values");
    return 0;
}
