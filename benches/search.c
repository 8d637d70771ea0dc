/* The misere search, beside a plain memoised one that judges every move of the same heap. */
#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"

static const char *code; /* NULL for Grundy's game */
static uint64_t heap;
static size_t our_moves, plain_moves;
static double longest;

/* Prepares one position, and gives the status. */
static nim_status prepare(nim_game *game, const uint64_t *heaps, size_t count) {
    nim_status status = NIM_OK;
    for (bool ready = false; !ready && status == NIM_OK;) {
        double start = now();
        status = nim_game_prepare(game, heaps, count, &ready);
        longest = fmax(longest, now() - start);
    }
    return status;
}

static nim_game *new_game(void) {
    nim_game *game;
    must(code ? nim_game_new_octal_misere(code, &game) : nim_game_new_grundy_misere(&game));
    return game;
}

static void ours(void) {
    nim_move moves[1000];
    nim_game *game = new_game();
    must(prepare(game, &heap, 1));
    must(nim_game_winning_moves(game, &heap, 1, NULL, moves, 1000, &our_moves));
    nim_game_free(game);
}

/* A position is a string of its heaps, largest first. The memo is a hash table of such strings, each
 * stored after its outcome. */
enum { SLOTS = 1 << 24, LONGEST = 128 };
static uint32_t *slots;
static char *strings;
static size_t strings_used;

static int digit(int take) {
    if (!code) return take == 0 ? 4 : 0;
    return take == 0 ? code[0] - '0' : code[take + 1] - '0';
}

static void insert(char *position, int stones) {
    size_t end = strlen(position);
    position[end + 1] = 0;
    for (; end > 0 && position[end - 1] < stones; end--) position[end] = position[end - 1];
    position[end] = (char)stones;
}

static bool wins(const char *position);

/* Counts the winning moves, and stops at `enough`. Gives -1 if there is no move. */
static int winning_moves(const char *position, int enough) {
    const int most_take = code ? (int)strlen(code) - 2 : 0;
    int found = -1;
    for (size_t i = 0; position[i]; i++) {
        if (i > 0 && position[i] == position[i - 1]) continue;
        for (int take = 0; take <= most_take && take <= position[i]; take++) {
            for (int left = position[i] - take, split = 0; 2 * split <= left; split++) {
                if (!(digit(take) & (split ? 4 : left ? 2 : 1)) || (!code && 2 * split == left)) continue;
                char after[LONGEST];
                memcpy(after, position, i);
                strcpy(after + i, position + i + 1);
                insert(after, left - split);
                insert(after, split);
                found = (found < 0 ? 0 : found) + !wins(after);
                if (found == enough) return found;
            }
        }
    }
    return found;
}

static bool wins(const char *position) {
    uint32_t hash = 2166136261u;
    for (const char *at = position; *at; at++) hash = (hash ^ (uint32_t)*at) * 16777619u;
    hash = (hash ^ hash >> 15) * 2654435761u >> 8;
    for (; slots[hash % SLOTS]; hash++)
        if (strcmp(strings + slots[hash % SLOTS], position) == 0) return strings[slots[hash % SLOTS] - 1];

    bool result = winning_moves(position, 1) != 0;
    while (slots[hash % SLOTS]) hash++;
    strings[strings_used++] = result;
    slots[hash % SLOTS] = (uint32_t)strings_used;
    strings_used += strlen(strcpy(strings + strings_used, position)) + 1;
    return result;
}

static void plain(void) {
    const char position[] = {(char)heap, 0};
    slots = allocate(SLOTS, sizeof *slots);
    strings = allocate(SLOTS, 32);
    strings_used = 0;
    plain_moves = (size_t)winning_moves(position, -1);
    free(slots);
    free(strings);
}

static double compare(const char *its_code, uint64_t its_heap) {
    char what[100];
    code = its_code, heap = its_heap;
    times best = race(3, ours, plain);
    require(our_moves == plain_moves, "the winning moves differ");
    snprintf(what, sizeof what, "misere %s at %" PRIu64 ", speed / plain search (%.3f s, %.3f s)",
             code ? code : "Grundy", heap, best.ours, best.baseline);
    at_least(what, best.baseline / best.ours, 1);
    return best.baseline / best.ours;
}

/* A position past the limit. In a process of its own, since a peak of memory never falls. */
static void refusal(const char *its_code, const uint64_t *heaps, size_t count) {
    int status;
    if (fork() == 0) {
        char what[100];
        code = its_code;
        double start = now();
        require(prepare(new_game(), heaps, count) == NIM_ERR_TOO_COMPLEX, "the position is not past the limit");
        int length = snprintf(what, sizeof what, "refusing %s at %zu x %" PRIu64 ", ", code, count, heaps[0]);
        strcpy(what + length, "seconds");
        at_most(what, now() - start, 15);
        strcpy(what + length, "longest call in ms");
        at_most(what, 1000 * longest, 100);
        strcpy(what + length, "peak of memory in MB");
        at_most(what, peak_bytes() / 1e6, 256);
        exit(0);
    }
    require(wait(&status) > 0 && status == 0, "no measure of a refusal");
}

int main(void) {
    refusal("0.07", (uint64_t[]){200}, 1);
    refusal("4.77", (uint64_t[]){250}, 1);
    refusal("0.3122", (uint64_t[]){700000, 700000}, 2);
    double product = compare("0.07", 80);
    product *= compare(NULL, 70);
    product *= compare("4.77", 48);
    product *= compare("0.354", 64);
    at_least("geometric mean of these", pow(product, 1.0 / 4), 5);
    return 0;
}
