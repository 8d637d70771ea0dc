/* Games that split heaps, beside ogsolve, whose path is the argument. It runs as a separate program. */
#include <inttypes.h>
#include <math.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"

typedef struct {
    const char *code;
    uint64_t heap;
} job;

static const job headline[] = {{"0.16", 500000}, {"0.127", 90000}, {"0.6", 500000}, {"0.007", 60000}};
static const job others[] = {{"0.354", 1000000}, {"0.56", 200000}, {"0.14", 200000}, {"0.161", 200000},
                             {"0.774", 100000},  {"0.64", 100000}, {"0.04", 40000},  {"0.3737", 50000}};

/* Builds the table in equal steps, and gives its last value. */
static uint64_t solve(job task, uint64_t steps) {
    nim_game *game;
    uint64_t value;
    must(nim_game_new_octal(task.code, &game));
    for (uint64_t step = 1; step <= steps; step++) must(nim_game_extend(game, task.heap * step / steps));
    require(nim_game_reach(game) == task.heap, "a period cut the work short");
    must(nim_game_values(game, task.heap, 1, &value));
    nim_game_free(game);
    return value;
}

/* The seconds that the peer reports for its calculation alone. */
static double peer_seconds(const char *peer, job task, const char *method, uint64_t our_value) {
    char command[4096], line[256], unit = 0;
    snprintf(command, sizeof command, "'%s' %s -n %" PRIu64 " -m %s", peer, task.code, task.heap, method);
    FILE *output = popen(command, "r");
    require(output, command);
    uint64_t value = UINT64_MAX;
    double time = 0;
    while (fgets(line, sizeof line, output)) {
        sscanf(line, " nimber of %*u: %" SCNu64, &value);
        sscanf(line, " calculation time: %lf%c", &time, &unit);
    }
    require(pclose(output) == 0 && (unit == 's' || unit == 'm'), command);
    require(value == our_value, "the last values differ");
    return unit == 's' ? time : time / 1000;
}

/* The best of three rounds. The first tries each of the peer's methods, the others its best. */
static double speed_ratio(const char *peer, job task) {
    static const char *const methods[] = {"rc", "rc2", "rc2s"};
    times best = {1e30, 1e30};
    int fastest = 0;
    for (int round = 0; round < 3; round++) {
        double start = now();
        uint64_t value = solve(task, 1);
        best.ours = fmin(best.ours, now() - start);
        for (int method = 0; method < 3; method++) {
            if (round > 0 && method != fastest) continue;
            double time = peer_seconds(peer, task, methods[method], value);
            if (time < best.baseline) best.baseline = time, fastest = method;
        }
    }
    char what[100];
    snprintf(what, sizeof what, "%s to %" PRIu64 ", speed / ogsolve %s (%.3f s, %.3f s)", task.code, task.heap,
             methods[fastest], best.ours, best.baseline);
    at_least(what, best.baseline / best.ours, 1);
    return best.baseline / best.ours;
}

static void race_all(const char *peer, const job *jobs, int count) {
    double product = 1;
    for (int i = 0; i < count; i++) product *= speed_ratio(peer, jobs[i]);
    at_least("geometric mean of these", pow(product, 1.0 / count), 3);
}

static double peak_bytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return 1024.0 * (double)usage.ru_maxrss;
}

/* In a process of its own, since a peak never falls. A first small game pages the code in. */
static void peak_memory(job task) {
    int status;
    if (fork() == 0) {
        solve((job){task.code, 4096}, 1);
        double before = peak_bytes();
        solve(task, 1);
        char what[100];
        snprintf(what, sizeof what, "%s to %" PRIu64 ", peak bytes a heap", task.code, task.heap);
        at_most(what, (peak_bytes() - before) / (double)task.heap, 16);
        exit(0);
    }
    require(wait(&status) > 0 && status == 0, "no measure of memory");
}

static void in_steps(void) { solve(headline[2], 100); }

static void at_once(void) { solve(headline[2], 1); }

int main(int argc, char **argv) {
    require(argc == 2, "give the path of ogsolve");
    for (int i = 0; i < 4; i++) peak_memory(headline[i]);
    peak_memory((job){"0.6", 5000000});
    times best = race(5, in_steps, at_once);
    at_most("0.6 to 500000, time in 100 steps / in one call", best.ours / best.baseline, 1.5);
    race_all(argv[1], headline, sizeof headline / sizeof *headline);
    race_all(argv[1], others, sizeof others / sizeof *others);
    return 0;
}
