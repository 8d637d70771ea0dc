/* Linked with libnim.a and tests/fixtures/neighbour.rs. */
#include <nim.h>

#include "check.h"

bool neighbour_catches_a_panic(void);

int main(void) {
    nim_game *game;
    CHECK(nim_game_new_octal("0.77", &game) == NIM_OK);
    CHECK(neighbour_catches_a_panic());
    CHECK(nim_game_reach(game) == NIM_UNLIMITED);
    nim_game_free(game);
    puts("ok");
    return 0;
}
