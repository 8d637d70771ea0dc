/* Games that split heaps, beside release 1.0.0, whose shared library is the argument. */
#include <dlfcn.h>
#include <inttypes.h>
#include <math.h>

#include "bench.h"
#include "jobs.h"

typedef struct {
    nim_status (*new_octal)(const char *, nim_game **);
    nim_status (*extend)(nim_game *, uint64_t);
    nim_status (*values)(const nim_game *, uint64_t, size_t, uint64_t *);
    void (*free)(nim_game *);
    uint64_t last_value;
} library;

static library ours = {nim_game_new_octal, nim_game_extend, nim_game_values, nim_game_free, 0}, old;
static job task;

static void solve(library *with) {
    nim_game *game;
    must(with->new_octal(task.code, &game));
    must(with->extend(game, task.heap));
    must(with->values(game, task.heap, 1, &with->last_value));
    with->free(game);
}

static void with_ours(void) { solve(&ours); }

static void with_old(void) { solve(&old); }

int main(int argc, char **argv) {
    void *handle = argc == 2 ? dlopen(argv[1], RTLD_NOW | RTLD_DEEPBIND) : NULL;
    require(handle, "give the path of the release's libnim.so");
    *(void **)&old.new_octal = dlsym(handle, "nim_game_new_octal");
    *(void **)&old.extend = dlsym(handle, "nim_game_extend");
    *(void **)&old.values = dlsym(handle, "nim_game_values");
    *(void **)&old.free = dlsym(handle, "nim_game_free");

    double product = 1;
    for (int i = 0; i < JOBS; i++) {
        char what[100];
        task = jobs[i];
        times best = race(9, with_ours, with_old);
        require(ours.last_value == old.last_value, "the last values differ");
        snprintf(what, sizeof what, "%s to %" PRIu64 ", speed / release 1.0.0 (%.3f s, %.3f s)", task.code, task.heap,
                 best.ours, best.baseline);
        at_least(what, best.baseline / best.ours, 1);
        product *= best.baseline / best.ours;
    }
    at_least("geometric mean of these", pow(product, 1.0 / JOBS), 1.3);
    return 0;
}
