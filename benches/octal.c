/* Games that split heaps, beside ogsolve, which runs as a separate program.
 *
 *   bench-octal OGSOLVE [NPM_PACKAGE]
 */
#include <inttypes.h>
#include <math.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"
#include "jobs.h"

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

/* The seconds of one solution, native if there is no package. */
static double our_seconds(const char *package, job task, uint64_t *value) {
    double seconds = now();
    if (!package) return *value = solve(task, 1), now() - seconds;
    char command[4096];
    snprintf(command, sizeof command, "node benches/wasm.mjs '%s' %s %" PRIu64, package, task.code, task.heap);
    FILE *output = popen(command, "r");
    require(output && fscanf(output, "%" SCNu64 "%lf", value, &seconds) == 2 && pclose(output) == 0, command);
    return seconds;
}

/* The best of three rounds. The first tries each of the peer's methods, the others its best. */
static double speed_ratio(const char *peer, const char *package, job task) {
    static const char *const methods[] = {"rc", "rc2", "rc2s"};
    times best = {1e30, 1e30};
    int fastest = 0;
    for (int round = 0; round < 3; round++) {
        uint64_t value;
        best.ours = fmin(best.ours, our_seconds(package, task, &value));
        for (int method = 0; method < 3; method++) {
            if (round > 0 && method != fastest) continue;
            double time = peer_seconds(peer, task, methods[method], value);
            if (time < best.baseline) best.baseline = time, fastest = method;
        }
    }
    char what[100];
    snprintf(what, sizeof what, "%s to %" PRIu64 "%s, speed / ogsolve %s (%.3f s, %.3f s)", task.code, task.heap,
             package ? " in Node" : "", methods[fastest], best.ours, best.baseline);
    at_least(what, best.baseline / best.ours, 1);
    return best.baseline / best.ours;
}

static void race_all(const char *peer, const char *package, int first, int end) {
    double product = 1;
    for (int i = first; i < end; i++) product *= speed_ratio(peer, package, jobs[i]);
    at_least("geometric mean of these", pow(product, 1.0 / (end - first)), package ? 2 : 3);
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

static void in_steps(void) { solve(jobs[2], 100); }

static void at_once(void) { solve(jobs[2], 1); }

int main(int argc, char **argv) {
    require(argc == 2 || argc == 3, "give the path of ogsolve");
    for (int i = 0; i < HEADLINE_JOBS; i++) peak_memory(jobs[i]);
    peak_memory((job){"0.6", 5000000});
    times best = race(5, in_steps, at_once);
    at_most("0.6 to 500000, time in 100 steps / in one call", best.ours / best.baseline, 1.5);
    race_all(argv[1], NULL, 0, HEADLINE_JOBS);
    race_all(argv[1], NULL, HEADLINE_JOBS, JOBS);
    if (argc == 3) race_all(argv[1], argv[2], 0, HEADLINE_JOBS);
    return 0;
}
