/* The winner of one heap in a set game, from the constructor on, beside the sieve that a user would write. */
#include <math.h>

#include "sets.h"

static set_game set;
static nim_play play;
static nim_game *game;
static bool *sieved, our_answer;
static double bits_a_heap;

static void ours(void) {
    nim_game_free(game);
    must(nim_game_new_set(set.takes, set.count, play, &game));
    const size_t before = bytes_allocated();
    for (bool ready = false; !ready;) must(nim_game_prepare_lost_heaps(game, set.heap, &ready));
    must(nim_game_can_win(game, &set.heap, 1, &our_answer));
    bits_a_heap = 8.0 * (double)(bytes_allocated() - before) / (double)set.heap;
}

static void sieve(void) {
    const uint64_t last = set.heap, *takes = set.takes;
    const size_t count = set.count;
    free(sieved);
    bool *won = sieved = allocate(last + 1, 1);
    if (play == NIM_PLAY_MISERE) memset(won, true, takes[0]);
    for (uint64_t heap = 0; heap <= last; heap++)
        if (!won[heap])
            for (size_t i = 0; i < count && heap + takes[i] <= last; i++) won[heap + takes[i]] = true;
}

static void compare_every_heap(void) {
    bool lost[1000];
    for (uint64_t first = 1; first < set.heap; first += 1000) {
        must(nim_game_lost_heaps(game, first, 1000, lost));
        for (size_t i = 0; i < 1000; i++) require(lost[i] != sieved[first + i], "the lost heaps differ");
    }
    require(our_answer == sieved[set.heap], "the winners differ");
}

int main(void) {
    double products[2] = {1, 1};
    for (int number = 0; number < SETS; number++) {
        set = make_set(number);
        for (play = NIM_PLAY_NORMAL; play <= NIM_PLAY_MISERE; play++) {
            const times best = race(5, ours, sieve);
            compare_every_heap();
            char what[100];
            snprintf(what, sizeof what, "%s%s, %.1f bits a heap, speed / sieve", set.name, play ? ", misere" : "", bits_a_heap);
            at_least(what, best.baseline / best.ours, 1);
            products[play] *= best.baseline / best.ours;
        }
        free(set.takes);
    }
    at_least("one heap, geometric mean, speed / sieve", pow(products[0], 1.0 / SETS), 5);
    at_least("one heap, misere, geometric mean, speed / sieve", pow(products[1], 1.0 / SETS), 5);
    return 0;
}
