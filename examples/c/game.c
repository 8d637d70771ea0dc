/* A start for a C program.
 *
 *   cc game.c $(pkg-config --cflags --libs nim) -o game && ./game
 */
#include <inttypes.h>
#include <nim.h>
#include <stdio.h>

static int fail(const char *why) {
    fprintf(stderr, "game: %s\n", why);
    return 1;
}

int main(void) {
    if (nim_can_win(4) || !nim_can_win(5)) return fail("wrong winner");
    puts("4 stones lose, 5 win");

    /* Nim proper: take any amount. Two heaps are won by making them equal. */
    nim_game *game;
    const uint64_t heaps[] = {7, UINT64_C(1000000000000000001)};
    nim_move move;
    nim_status status = nim_game_new_range(1, NIM_UNLIMITED, NIM_PLAY_NORMAL, &game);
    if (status == NIM_OK) status = nim_game_best_move(game, heaps, 2, &move);
    nim_game_free(game);
    if (status != NIM_OK) return fail(nim_status_message(status));
    if (move.heap != 1 || move.take != heaps[1] - heaps[0]) return fail("wrong move");
    printf("take %" PRIu64 " from heap %" PRIu64 "\n", move.take, move.heap);

    status = nim_game_new_range(3, 1, NIM_PLAY_NORMAL, &game);
    nim_game_free(game);
    if (status != NIM_ERR_BAD_TAKES) return fail("a bad rule was accepted");
    printf("refused: %s\n", nim_status_message(status));
    return 0;
}
