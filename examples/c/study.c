/* Studies a game that splits heaps: its first values, its largest, and its period.
 *
 *   study 0.16              hunts for the period of an octal game, up to heap 2^20
 *   study grundy 2000000    Grundy's game, up to the given heap
 *   study 0.07 --misere     the lost heaps in misere play, and how far the game is solved
 */
#include <inttypes.h>
#include <nim.h>
#include <stdio.h>
#include <string.h>

#include "number.h"

static uint64_t value(const nim_game *game, uint64_t heap) {
    uint64_t result = 0;
    nim_game_values(game, heap, 1, &result);
    return result;
}

/* Reports each doubling. After a failure the game keeps what it has computed, so there is still something to show. */
static nim_status hunt(nim_game *game, uint64_t budget) {
    nim_status status = NIM_OK;
    for (uint64_t shown = 0, reach; status == NIM_OK && (reach = nim_game_reach(game)) < budget;) {
        if (reach >= 2 * shown) fprintf(stderr, "computing from heap %" PRIu64 "\n", shown = reach);
        status = nim_game_step(game, budget);
    }
    return status;
}

static void report(const nim_game *game) {
    printf("values:");
    for (uint64_t heap = 0; heap < 30; heap++) printf(" %" PRIu64, value(game, heap));

    uint64_t preperiod = 0, period = 0, record = 0;
    nim_game_period(game, &preperiod, &period);
    uint64_t last = period ? preperiod + period - 1 : nim_game_reach(game);
    for (uint64_t heap = 1; heap <= last; heap++)
        if (value(game, heap) > value(game, record)) record = heap;
    printf(" ...\nlargest: %" PRIu64 ", at heap %" PRIu64 "\n", value(game, record), record);

    if (period)
        printf("period: %" PRIu64 ", from heap %" PRIu64 "\n", period, preperiod);
    else
        printf("period: none proved up to heap %" PRIu64 "\n", last);
}

static void report_misere(const nim_game *game) {
    const uint64_t reach = nim_game_reach(game), last = reach < 100 ? reach : 100;
    printf("lost heaps up to %" PRIu64 ":", last);
    for (uint64_t heap = 0; heap <= last; heap++) {
        bool wins = true;
        nim_game_can_win(game, &heap, 1, &wins);
        if (!wins) printf(" %" PRIu64, heap);
    }
    if (reach == NIM_UNLIMITED)
        puts("\nsolved: every heap");
    else
        printf("\nsolved: up to heap %" PRIu64 "\n", reach);
}

int main(int argc, char **argv) {
    uint64_t budget = 1 << 20;
    bool misere = false;
    int count = 0;
    for (int i = 0; i < argc; i++) {
        if (strcmp(argv[i], "--misere") == 0)
            misere = true;
        else
            argv[count++] = argv[i];
    }
    if (count < 2 || count > 3 || (count == 3 && !parse_number(argv[2], NIM_MAX_TABLE, &budget))) {
        fprintf(stderr, "usage: study CODE|grundy [HEAP] [--misere], with HEAP in digits alone and at most %" PRIu64 "\n",
                NIM_MAX_TABLE);
        return 2;
    }
    nim_game *game = NULL;
    nim_status status = strcmp(argv[1], "grundy") == 0
                            ? (misere ? nim_game_new_grundy_misere : nim_game_new_grundy)(&game)
                            : (misere ? nim_game_new_octal_misere : nim_game_new_octal)(argv[1], &game);
    if (status == NIM_OK) {
        status = hunt(game, budget);
        (misere ? report_misere : report)(game);
    }
    if (status != NIM_OK) fprintf(stderr, "study: %s: %s\n", argv[1], nim_status_message(status));
    nim_game_free(game);
    /* Most misere games end that way, so it is a result and no failure. */
    return status == NIM_OK || status == NIM_ERR_TOO_COMPLEX ? 0 : 2;
}
