/* Saving and loading 10^8 heaps, beside a memcpy of the same bytes. */
#include <string.h>

#include "bench.h"

static nim_game *game;
static uint8_t *bytes, *copy;
static size_t size;

static void save(void) { must(nim_game_save(game, bytes, size, &size)); }

static void load(void) {
    nim_game *loaded;
    must(nim_game_load(bytes, size, &loaded));
    require(nim_game_reach(loaded) == nim_game_reach(game), "the reaches differ");
    nim_game_free(loaded);
}

static void copy_bytes(void) {
    void *(*volatile opaque_memcpy)(void *, const void *, size_t) = memcpy;
    opaque_memcpy(copy, bytes, size);
}

int main(void) {
    /* The last take keeps a period from being proved. */
    must(nim_game_new_set((uint64_t[]){1, 3, 4, UINT64_MAX}, 4, NIM_PLAY_NORMAL, &game));
    must(nim_game_extend(game, 100000000));
    must(nim_game_save(game, NULL, 0, &size));
    bytes = allocate(size, 1);
    copy = allocate(size, 1);

    times best = race(7, save, copy_bytes);
    at_most("saving 10^8 heaps, time / memcpy", best.ours / best.baseline, 20);
    double before = peak_bytes();
    best = race(7, load, copy_bytes);
    at_most("loading 10^8 heaps, time / memcpy", best.ours / best.baseline, 20);
    at_most("loading 10^8 heaps, more memory / bytes saved", (peak_bytes() - before) / (double)size, 1.01);
    return 0;
}
