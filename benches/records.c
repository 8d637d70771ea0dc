/* Reproduces long published results: Flammenkamp's periods, and the record for Grundy's game that
 * Czajka's table confirms. */
#include <inttypes.h>

#include "bench.h"

typedef struct {
    const char *code; /* NULL for Grundy's game */
    uint64_t budget, preperiod, period;
    uint64_t largest, at_heap; /* 0 if there is none to compare with */
} result;

static const result published[] = {
    {"0.376", 1 << 25, 2268248, 4, 176, 341612},
    {"0.354", 1 << 25, 10061916, 1180, 113, 1152},
    {NULL, 1 << 21, 0, 0, 231, 763622},
    {"0.454", NIM_MAX_TABLE, 160949019, 60620715, 0, 0},
};

static void reproduce(result expected) {
    result found = {expected.code, expected.budget, 0, 0, 0, 0};
    nim_game *game;
    double start = now();
    must(found.code ? nim_game_new_octal(found.code, &game) : nim_game_new_grundy(&game));
    must(nim_game_extend(game, found.budget));
    double seconds = now() - start;

    must(nim_game_period(game, &found.preperiod, &found.period));
    const uint64_t last = found.period ? found.preperiod + found.period : found.budget;
    for (uint64_t heap = 0, value; heap <= last; heap++) {
        must(nim_game_values(game, heap, 1, &value));
        if (value > found.largest) found.largest = value, found.at_heap = heap;
    }
    nim_game_free(game);
    printf("%s: preperiod %" PRIu64 ", period %" PRIu64 ", largest value %" PRIu64 " at heap %" PRIu64 ", %.1f s\n",
           found.code ? found.code : "Grundy's game", found.preperiod, found.period, found.largest, found.at_heap,
           seconds);
    require(found.preperiod == expected.preperiod && found.period == expected.period &&
                (!expected.largest || (found.largest == expected.largest && found.at_heap == expected.at_heap)),
            "that is not the published result");
}

int main(void) {
    for (size_t i = 0; i < sizeof published / sizeof *published; i++) reproduce(published[i]);
    /* The last is by far the largest. Its proof needs twice the preperiod and period, and the largest take. */
    at_most("0.454, peak bytes for each heap that its proof needs", peak_bytes() / (2.0 * (160949019 + 60620715) + 3), 3);
    return 0;
}
