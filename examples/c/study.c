/* Studies a game that splits heaps: its first values, its largest, and its period. See USAGE. */
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#define _CRT_SECURE_NO_WARNINGS
#include <inttypes.h>
#include <nim.h>
#include <time.h>

#include "number.h"
#include "presentation.h"
#include "savefile.h"
#include "signals.h"

#define USAGE                                                                                            \
    "usage: study CODE|grundy [HEAP] [--misere] [--seconds N] [--save FILE] [--values]\n"                \
    "  CODE         an octal game, such as 0.16\n"                                                       \
    "  HEAP         how far to go, in digits alone and at most 1073741824; by default 1048576, or with\n" \
    "               --seconds as far as they allow\n"                                                    \
    "  --misere     the lost heaps in misere play, the misere quotient, and how far it is proved\n"      \
    "  --seconds N  stop after so long\n"                                                                \
    "  --save FILE  go on from this file if it exists, and write it each minute and on leaving\n"        \
    "  --values     print a heap and its nim-value on each line, and the report to standard error\n"     \
    "Ctrl-C stops the work, and still saves and reports. It prints no values then.\n"

enum { SECONDS_BETWEEN_SAVES = 60, FIRST_VALUES = 30, MISERE_HEAPS = 100 };

/* How long a run that must stop still waits for a lock. Of the 5 s that Windows allows, this leaves 3 to save in. */
enum { SECONDS_OF_GRACE = 2 };

typedef struct {
    const char *code;
    save_file file;
    bool misere, values, has_heap;
    uint64_t heap, seconds;
    nim_game *game;
    /* Where the work went, if the file could not take it. */
    char spare[LONGEST_PATH];
    /* The last is when it was first seen that the run must stop, or 0. */
    double started, saved, stopped;
    FILE *report;
    /* In misere play: how many heaps are decided, and which of them are lost. */
    uint64_t decided;
    bool lost[MISERE_HEAPS + 1];
} study;

static double now(void) {
#ifdef _WIN32
    return (double)GetTickCount64() / 1000;
#else
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
#endif
}

static uint64_t least(uint64_t a, uint64_t b) { return a < b ? a : b; }

static void nap(void) {
#ifdef _WIN32
    Sleep(10);
#else
    nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
#endif
}

static bool must_stop(study *s) {
    if (!s->stopped && (interrupted || now() - s->started >= (double)s->seconds)) s->stopped = now();
    return s->stopped > 0;
}

/* Gives NULL once it has the lock, or why it has not. */
static const char *wait_for_lock(study *s, locked_file *locked) {
    lock_result result;
    while ((result = lock_file(locked)) == LOCK_BUSY) {
        if (must_stop(s) && now() - s->stopped >= SECONDS_OF_GRACE) return "another program holds it";
        nap();
    }
    return result == LOCK_TAKEN ? NULL : strerror(errno);
}

static bool save_to(study *s, save_file *file) {
    locked_file locked;
    const char *failure = name_lock(&locked, file->path) ? NULL : strerror(errno);
    if (!failure) {
        if ((failure = wait_for_lock(s, &locked))) {
            fprintf(stderr, "study: %s is not written, for lack of its lock %s: %s\n", file->path, locked.lock_name, failure);
            return false;
        }
        block_signals(true);
        failure = save_game(&s->game, file, &locked);
        unlock_file(&locked);
        block_signals(false);
    }
    if (failure) fprintf(stderr, "study: %s is not written: %s\n", file->path, failure);
    return !failure;
}

static bool save(study *s) {
    const bool is_written = !s->file.path || save_to(s, &s->file);
    s->saved = now();
    return is_written;
}

/* For work that the file could not take. The name is this run's own, so no other holds its lock. */
static void save_beside(study *s) {
    char end[32];
    snprintf(end, sizeof end, ".%lu", this_process());
    save_file spare = {.path = s->spare};
    if (!join(s->spare, s->file.path, strlen(s->file.path), end) || !save_to(s, &spare)) s->spare[0] = '\0';
}

/* Called between steps. A save that fails is tried again a minute later. */
static bool may_go_on(study *s) {
    if (now() - s->saved >= SECONDS_BETWEEN_SAVES) save(s);
    return !must_stop(s);
}

/* Reports each doubling. After a failure the game keeps what it has computed, so there is still something to show. */
static nim_status hunt(study *s) {
    nim_status status = NIM_OK;
    for (uint64_t shown = 0, reach; status == NIM_OK && (reach = nim_game_reach(s->game)) < s->heap;) {
        if (!may_go_on(s)) return NIM_OK;
        if (reach >= 2 * shown) fprintf(stderr, "computing from heap %" PRIu64 "\n", shown = reach);
        /* In misere play this asks how far all positions are solved, which no search can add to. */
        bool ready;
        status = s->misere ? nim_game_step(s->game, s->heap) : nim_game_prepare(s->game, &s->heap, 1, &ready);
    }
    /* The last step may have passed the heap without looking for a period. */
    return status == NIM_OK ? nim_game_extend(s->game, s->heap) : status;
}

static uint64_t value(const nim_game *game, uint64_t heap) {
    uint64_t result = 0;
    nim_game_value(game, &heap, 1, &result);
    return result;
}

/* The last heap that a report covers: the one asked for, if any, or else all that is known. */
static uint64_t last_heap(const study *s) {
    uint64_t preperiod = 0, period = 0;
    nim_game_period(s->game, &preperiod, &period);
    const uint64_t reach = nim_game_reach(s->game);
    if (s->has_heap) return least(s->heap, period ? NIM_UNLIMITED : reach);
    return period ? preperiod + period - 1 : reach;
}

/* The first heap with the largest value. */
static uint64_t find_record(const study *s) {
    uint64_t preperiod = 0, period = 0, largest = 0, record = 0;
    nim_game_period(s->game, &preperiod, &period);
    const uint64_t last = period ? least(last_heap(s), preperiod + period) : last_heap(s);
    for (uint64_t heap = 1; heap <= last; heap++) {
        const uint64_t found = value(s->game, heap);
        if (found > largest) largest = found, record = heap;
    }
    return record;
}

static void report(const study *s, uint64_t record) {
    const uint64_t last = last_heap(s);
    fprintf(s->report, "values:");
    for (uint64_t heap = 0; heap < FIRST_VALUES && (heap <= last || !s->has_heap); heap++)
        fprintf(s->report, " %" PRIu64, value(s->game, heap));
    fprintf(s->report, " ...\nlargest: %" PRIu64 ", at heap %" PRIu64 "\n", value(s->game, record), record);

    uint64_t preperiod = 0, period = 0;
    nim_game_period(s->game, &preperiod, &period);
    if (period)
        fprintf(s->report, "period: %" PRIu64 ", from heap %" PRIu64 "\n", period, preperiod);
    else
        fprintf(s->report, "period: none proved up to heap %" PRIu64 "\n", last);
}

/* Past the reach each heap is searched, until one is too complex or the time is up. */
static void decide_heaps(study *s) {
    if (nim_game_reach(s->game) < least(s->heap, MISERE_HEAPS)) fprintf(stderr, "searching larger heaps; Ctrl-C stops\n");
    const uint64_t last = least(s->heap, MISERE_HEAPS);
    for (bool ready = false; !ready && may_go_on(s);)
        if (nim_game_prepare_lost_heaps(s->game, last, &ready) != NIM_OK) break;
    while (s->decided <= last && nim_game_lost_heaps(s->game, s->decided, 1, &s->lost[s->decided]) == NIM_OK) s->decided++;
}

static void report_misere(const study *s, bool has_ended) {
    fprintf(s->report, "lost heaps up to %" PRIu64 ":", s->decided - 1);
    for (uint64_t heap = 0; heap < s->decided; heap++)
        if (s->lost[heap]) fprintf(s->report, " %" PRIu64, heap);
    fputc('\n', s->report);
    if (!present_quotient(s->game, s->report)) fputs("study: no memory to print the quotient\n", stderr);
    if (s->values) fputs("values: they are those of normal play, and do not say who wins in misere play\n", s->report);

    nim_quotient quotient;
    nim_game_quotient(s->game, &quotient, NULL, 0);
    if (has_ended)
        fprintf(s->report, "the quotient stops here: with heap %" PRIu64 " it has too many classes, or takes too much work\n",
                quotient.reach + 1);
    if (quotient.reach == NIM_UNLIMITED)
        fputs("solved: every heap\n", s->report);
    else
        fprintf(s->report, "solved: up to heap %" PRIu64 "\n", quotient.reach);
}

static void print_values(const study *s) {
    const uint64_t last = last_heap(s);
    for (uint64_t heap = 0; heap <= last && !ferror(stdout); heap++)
        printf("%" PRIu64 " %" PRIu64 "\n", heap, value(s->game, heap));
}

static void refuse(const char *what, const char *why) {
    fprintf(stderr, "study: %s: %s\n", what, why);
    exit(2);
}

/* The argument of --name, given after a space or an equals sign. NULL if this is another option. */
static const char *argument(const char *name, char **argv, int *i) {
    if (strncmp(argv[*i], name, strlen(name)) != 0) return NULL;
    const char *rest = argv[*i] + strlen(name);
    if (*rest && *rest != '=') return NULL;
    const char *given = *rest ? rest + 1 : argv[++*i];
    if (!given || !*given || strncmp(given, "--", 2) == 0) refuse(name, "it needs an argument; see --help");
    return given;
}

static study read_arguments(char **argv) {
    study s = {.heap = 1 << 20, .seconds = UINT64_MAX};
    for (int i = 1; argv[i]; i++) {
        const char *given;
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            fputs(USAGE, stdout);
            exit(0);
        } else if (strcmp(argv[i], "--misere") == 0) {
            s.misere = true;
        } else if (strcmp(argv[i], "--values") == 0) {
            s.values = true;
        } else if ((given = argument("--save", argv, &i))) {
            s.file.path = given;
        } else if ((given = argument("--seconds", argv, &i))) {
            if (!parse_number(given, UINT32_MAX, &s.seconds)) refuse(given, "give whole seconds, in digits alone");
        } else if (!s.code && argv[i][0] != '-') {
            s.code = argv[i];
        } else if (s.code && !s.has_heap && strncmp(argv[i], "--", 2) != 0) {
            if (!parse_number(argv[i], NIM_MAX_TABLE, &s.heap))
                refuse(argv[i], "a heap is a whole number in digits alone, and at most 1073741824");
            s.has_heap = true;
        } else {
            refuse(argv[i], "not understood\n" USAGE);
        }
    }
    if (!s.code) refuse("no game is given", "\n" USAGE);
    if (!s.has_heap && s.seconds != UINT64_MAX) s.heap = NIM_MAX_TABLE;
    s.report = s.values ? stderr : stdout;
    return s;
}

int main(int argc, char **argv) {
    drop_carriage_return(&argc, argv);
    study s = read_arguments(argv);
    catch_signals();
    s.started = s.saved = now();

    nim_status status = is_word(s.code, "grundy")
                            ? (s.misere ? nim_game_new_grundy_misere : nim_game_new_grundy)(&s.game)
                            : (s.misere ? nim_game_new_octal_misere : nim_game_new_octal)(as_code(s.code), &s.game);
    if (status != NIM_OK) refuse(s.code, nim_status_message(status));
    /* This goes on from the file. One that cannot be written also shows now, and not after the work. */
    if (!save(&s)) {
        end_if_interrupted();
        exit(2);
    }

    status = hunt(&s);
    /* Most misere quotients end somewhere, so that is a result and no failure. */
    const bool has_ended = status == NIM_ERR_TOO_COMPLEX;
    if (has_ended) status = NIM_OK;
    const bool saved = save(&s);
    if (!saved) save_beside(&s);
    if (s.misere) decide_heaps(&s);
    const uint64_t record = s.misere ? 0 : find_record(&s);

    release_signals();
    fprintf(s.report, "game: %s, in %s play\n", s.code, s.misere ? "misere" : "normal");
    if (s.spare[0]) fprintf(s.report, "saved: in %s, and not in %s\n", s.spare, s.file.path);
    if (s.misere)
        report_misere(&s, has_ended);
    else
        report(&s, record);
    if (s.values && !interrupted) print_values(&s);
    const bool is_whole = fflush(stdout) == 0 && !ferror(stdout);
    end_if_interrupted();
    if (!is_whole) refuse("the output is not whole", strerror(errno));
    if (status != NIM_OK) fprintf(stderr, "study: %s: %s\n", s.code, nim_status_message(status));
    nim_game_free(s.game);
    return saved && status == NIM_OK ? 0 : 2;
}
