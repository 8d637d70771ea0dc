/* nim_game_step: its longest step, and the whole loop beside one nim_game_extend. */
#include <math.h>
#include <string.h>

#include "bench.h"

static const char *code; /* NULL for the takes */
static uint64_t *takes, heap;
static double longest;

static nim_game *new_game(void) {
    nim_game *game;
    must(code ? nim_game_new_octal(code, &game) : nim_game_new_set(takes, NIM_MAX_TAKES, NIM_PLAY_NORMAL, &game));
    return game;
}

static void in_steps(void) {
    nim_game *game = new_game();
    nim_status status;
    longest = fmin(longest, longest_step(game, heap, &status));
    must(status);
    nim_game_free(game);
}

static void at_once(void) {
    nim_game *game = new_game();
    must(nim_game_extend(game, heap));
    nim_game_free(game);
}

static void compare(const char *name, const char *its_code, uint64_t its_heap, int rounds) {
    char what[100];
    code = its_code, heap = its_heap, longest = 1e30;
    times best = race(rounds, in_steps, at_once);
    snprintf(what, sizeof what, "%s, longest step in ms", name);
    at_most(what, 1000 * longest, 100);
    snprintf(what, sizeof what, "%s, time in steps / in one call (%.2f s)", name, best.baseline);
    at_most(what, best.ours / best.baseline, 1.15);
}

int main(void) {
    char sevens[NIM_MAX_DIGITS + 3] = "0.";
    memset(sevens + 2, '7', NIM_MAX_DIGITS);
    takes = allocate(NIM_MAX_TAKES, sizeof *takes);
    for (size_t i = 0; i < NIM_MAX_TAKES; i++) takes[i] = i + 1;

    compare("0.007 to 2^18", "0.007", 1 << 18, 2);
    compare("255 sevens to 2^16", sevens, 1 << 16, 2);
    compare("0.354 to its period", "0.354", NIM_MAX_TABLE, 3);
    compare("takes 1..2^20 to 2^16", NULL, 1 << 16, 5);
    return 0;
}
