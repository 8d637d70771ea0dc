/* Under a cap on address space, a table that outgrows it is a status and the game stays whole. */
#define _POSIX_C_SOURCE 200809L
#include <nim.h>
#include <sys/resource.h>

#include "check.h"

/* Until the long take applies, a turn takes 1: the odd heaps are won. */
static void check_last_heap(const nim_game *game) {
    uint64_t heap = nim_game_reach(game);
    bool wins;
    CHECK(nim_game_can_win(game, &heap, 1, &wins) == NIM_OK && wins == heap % 2);
}

int main(void) {
    struct rlimit before, cap;
    CHECK(getrlimit(RLIMIT_AS, &before) == 0);
    cap = before;
    cap.rlim_cur = 40 << 20;
    CHECK(setrlimit(RLIMIT_AS, &cap) == 0);

    const uint64_t takes[] = {1, 1000000000000000000u};
    nim_game *game;
    CHECK(nim_game_new_set(takes, 2, NIM_PLAY_NORMAL, &game) == NIM_OK);
    CHECK(nim_game_extend(game, NIM_MAX_TABLE) == NIM_ERR_NO_MEMORY);
    CHECK(nim_game_reach(game) > 1000000 && nim_game_reach(game) < cap.rlim_cur);
    check_last_heap(game);

    CHECK(setrlimit(RLIMIT_AS, &before) == 0);
    CHECK(nim_game_extend(game, cap.rlim_cur + 1) == NIM_OK);
    CHECK(nim_game_reach(game) == cap.rlim_cur + 1);
    check_last_heap(game);
    nim_game_free(game);
    puts("ok");
    return 0;
}
