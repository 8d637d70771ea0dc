/* Misere quotients: what the constructor, a step and the whole search cost, over many games. */
#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"

typedef struct {
    double constructor, step, total, bytes;
    uint64_t reach;
} cost;

/* In a process of its own, since a peak of memory never falls. */
static cost solve(const char *code, uint64_t heap) {
    cost *shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    require(shared != MAP_FAILED, "out of memory");
    if (fork() == 0) {
        nim_game *game;
        nim_status status;
        double start = now();
        must(code ? nim_game_new_octal_misere(code, &game) : nim_game_new_grundy_misere(&game));
        shared->constructor = now() - start;
        shared->step = longest_step(game, heap, &status);
        shared->total = now() - start;
        shared->reach = nim_game_reach(game);
        if (status != NIM_ERR_TOO_COMPLEX) must(status);
        _exit(0);
    }
    int status;
    struct rusage usage;
    require(wait3(&status, 0, &usage) > 0 && status == 0, "a search failed");
    cost result = *shared;
    munmap(shared, sizeof *shared);
    result.bytes = 1024.0 * (double)usage.ru_maxrss;
    return result;
}

static cost worst;

static bool is_solved(const char *code) {
    cost one = solve(code, 8192);
    worst = (cost){fmax(worst.constructor, one.constructor), fmax(worst.step, one.step), fmax(worst.total, one.total),
                   fmax(worst.bytes, one.bytes), 0};
    return one.reach == NIM_UNLIMITED;
}

static void show(const char *code, uint64_t heap) {
    cost one = solve(code, heap);
    require(one.reach >= heap, "a game fell short");
    printf("misere %-5s to %-20" PRIu64 " %.3f s\n", code, heap, one.total);
    fflush(stdout);
}

int main(void) {
    show("0.77", NIM_UNLIMITED);
    show("0.644", NIM_UNLIMITED);
    show("0.07", 33);

    char code[NIM_MAX_DIGITS + 3] = {0};
    int solved = 0;
    for (unsigned i = 0; i < 576; i++) {
        snprintf(code, sizeof code, i < 512 ? "0.%03o" : "4.%02o", i % 512);
        solved += is_solved(code);
    }
    is_solved(NULL);
    /* Long codes: all sevens, all threes, one far digit, and random ones. */
    for (int kind = 0; kind < 8; kind++) {
        memcpy(code, "0.", 2);
        for (int i = 2; i < NIM_MAX_DIGITS + 2; i++) code[i] = kind < 3 ? "730"[kind] : (char)('0' + random_below(8));
        code[NIM_MAX_DIGITS + 1] = kind == 1 ? '3' : '7';
        is_solved(code);
    }
    at_least("misere, codes 0.xyz and 4.xy solved for every heap by heap 8192", solved, 238);
    at_most("misere, longest constructor in ms", 1000 * worst.constructor, 100);
    at_most("misere, longest step in ms", 1000 * worst.step, 100);
    at_most("misere, longest search to heap 8192 or a refusal in s", worst.total, 3);
    at_most("misere, highest peak of memory in MB", worst.bytes / 1e6, 200);
    return 0;
}
