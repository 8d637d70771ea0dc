/* What the benchmarks share. Each compares two things timed in one run. */
#ifndef BENCH_H
#define BENCH_H

#include <malloc.h>
#include <nim.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

static inline void require(bool holds, const char *what) {
    if (holds) return;
    fprintf(stderr, "benchmark failed: %s\n", what);
    exit(1);
}

static inline void must(nim_status status) { require(status == NIM_OK, nim_status_message(status)); }

static inline void *allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    require(memory, "out of memory");
    return memory;
}

static inline double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static inline double peak_bytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return 1024.0 * (double)usage.ru_maxrss;
}

static inline size_t bytes_allocated(void) {
    struct mallinfo2 info = mallinfo2();
    return info.uordblks + info.hblkhd;
}

/* The same numbers on every run and platform. */
static inline uint64_t random_below(uint64_t bound) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (state >> 24) % bound;
}

typedef struct {
    double ours, baseline;
} times;

/* The best seconds of each, run in turns so that both meet the same noise. */
static inline times race(int rounds, void (*ours)(void), void (*baseline)(void)) {
    times best = {1e30, 1e30};
    while (rounds--) {
        double start = now();
        ours();
        double middle = now();
        baseline();
        double end = now();
        if (middle - start < best.ours) best.ours = middle - start;
        if (end - middle < best.baseline) best.baseline = end - middle;
    }
    return best;
}

/* Steps until the heap is in reach or a step fails, and gives the seconds of the longest. */
static inline double longest_step(nim_game *game, uint64_t heap, nim_status *status) {
    double longest = 0;
    for (*status = NIM_OK; *status == NIM_OK && nim_game_reach(game) < heap;) {
        double start = now();
        *status = nim_game_step(game, heap);
        double seconds = now() - start;
        if (seconds > longest) longest = seconds;
    }
    return longest;
}

static inline void at_most(const char *what, double figure, double target) {
    printf("%-66s %7.2f  (at most %g%s)\n", what, figure, target, figure <= target ? "" : ": MISSED");
    fflush(stdout);
}

static inline void at_least(const char *what, double figure, double target) {
    printf("%-66s %7.2f  (at least %g%s)\n", what, figure, target, figure >= target ? "" : ": MISSED");
    fflush(stdout);
}

#endif
