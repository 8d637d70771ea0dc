/* Drives every nim_custom and nim_scored export as a C caller does: random games against a search, and bad input. */
#include <nim.h>
#include <string.h>

#include "check.h"

#define OK(call) CHECK((call) == NIM_OK)

enum { HEAPS = 5, MOST_OPTIONS = 3, MOST_PARTS = 3, LIST = MOST_OPTIONS * (MOST_PARTS + 1) };
static uint64_t lists[HEAPS][LIST];
static size_t lengths[HEAPS];

static uint64_t random_below(uint64_t bound) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (state >> 33) % bound;
}

/* The search knows no theory. A position is how many it has of each heap, 12 bits for each. */
enum { SLOTS = 1 << 18 };
static struct {
    uint64_t position;
    enum { UNKNOWN, LOST, WON } outcome;
} memo[SLOTS];

static uint64_t one(uint64_t heap) { return (uint64_t)1 << 12 * heap; }

/* What the option of a heap that starts at *at leaves. Moves *at to the next option. */
static uint64_t after(uint64_t position, uint64_t heap, size_t *at) {
    position -= one(heap);
    for (; lists[heap][*at] != NIM_END; ++*at)
        if (lengths[lists[heap][*at]]) position += one(lists[heap][*at]);
    ++*at;
    return position;
}

static bool wins(uint64_t position, bool misere) {
    const size_t slot = (size_t)(position * 0x9e3779b97f4a7c15u >> 46);
    if (memo[slot].outcome != UNKNOWN && memo[slot].position == position) return memo[slot].outcome == WON;
    bool has_move = false, won = false;
    for (uint64_t heap = 0; heap < HEAPS; heap++)
        for (size_t at = 0; !won && position / one(heap) % 4096 && at < lengths[heap]; has_move = true)
            won = !wins(after(position, heap, &at), misere);
    if (!has_move) won = misere;
    memo[slot].position = position;
    memo[slot].outcome = won ? WON : LOST;
    return won;
}

/* A heap's list as nim_custom_define takes it: each count stands before its parts. */
static size_t counted_list(uint64_t heap, uint64_t *list) {
    uint64_t *count = list;
    for (size_t at = 0; at < lengths[heap]; at++) {
        if (lists[heap][at] == NIM_END) {
            *count = (uint64_t)(list + at - count);
            count = list + at + 1;
        } else {
            list[at + 1] = lists[heap][at];
        }
    }
    return lengths[heap];
}

/* Says whether the goal is met within so many calls. */
static bool work(nim_custom *game, const uint64_t heaps[2], nim_goal goal, uint64_t calls) {
    nim_next next = {0};
    while (calls-- > 0 && !next.ready) {
        OK(nim_custom_work(game, heaps, 2, goal, &next));
        if (!next.wants_options) continue;
        uint64_t list[LIST], kept[LIST];
        size_t length;
        OK(nim_custom_define(game, next.heap, list, counted_list(next.heap, list)));
        OK(nim_custom_options(game, next.heap, kept, LIST, &length));
        CHECK(length == lengths[next.heap] && memcmp(list, kept, length * sizeof *list) == 0);
    }
    return next.ready;
}

/* Any other question may have been begun, and left. */
static void solve(nim_custom *game, const uint64_t heaps[2]) {
    work(game, (uint64_t[]){random_below(HEAPS), random_below(HEAPS)}, (nim_goal)random_below(5), random_below(4));
    CHECK(work(game, heaps, NIM_GOAL_MOVES, 5000));
}

static void prepare(nim_custom *game, const uint64_t heaps[2]) {
    bool ready = false;
    for (int calls = 0; !ready; calls++) {
        CHECK(calls < 5000);
        OK(nim_custom_prepare(game, heaps, 2, &ready));
    }
}

static void agrees(const nim_custom *game, const uint64_t heaps[2], bool misere) {
    const uint64_t position = one(heaps[0]) + one(heaps[1]);
    bool won;
    OK(nim_custom_can_win(game, heaps, 2, &won));
    CHECK(won == wins(position, misere));

    nim_choice choice;
    const nim_choice *last = NULL;
    size_t written;
    for (uint64_t index = 0; index < 2; index++) {
        size_t at = 0;
        for (uint64_t option = 0; at < lengths[heaps[index]]; option++) {
            if (wins(after(position, heaps[index], &at), misere)) continue;
            OK(nim_custom_winning_moves(game, heaps, 2, last, &choice, 1, &written));
            CHECK(written == 1 && choice.heap == index && choice.option == option);
            last = &choice;
        }
    }
    OK(nim_custom_winning_moves(game, heaps, 2, last, &choice, 1, &written));
    CHECK(written == 0);
}

static void random_game(nim_play play) {
    nim_custom *game, *on_demand;
    OK(nim_custom_new(play, &game));
    OK(nim_custom_new_on_demand(play, &on_demand));
    memset(memo, 0, sizeof memo);
    for (uint64_t heap = 0; heap < HEAPS; heap++) {
        size_t length = 0;
        for (uint64_t options = random_below(MOST_OPTIONS + 1); options > 0; options--) {
            for (uint64_t parts = heap ? random_below(MOST_PARTS + 1) : 0; parts > 0; parts--)
                lists[heap][length++] = random_below(heap);
            lists[heap][length++] = NIM_END;
        }
        OK(nim_custom_add(game, lists[heap], lengths[heap] = length));
    }
    for (uint64_t pair = 0; pair < HEAPS * HEAPS; pair++) {
        const uint64_t heaps[] = {pair / HEAPS, pair % HEAPS}, others[] = {random_below(HEAPS), random_below(HEAPS)};
        prepare(game, heaps);
        agrees(game, heaps, play == NIM_PLAY_MISERE);
        solve(on_demand, others);
        agrees(on_demand, others, play == NIM_PLAY_MISERE);
    }
    nim_custom_free(game);
    nim_custom_free(on_demand);
}

static void bad_input(void) {
    const uint64_t list[] = {0, NIM_END}, heap = 1;
    nim_custom *game = (nim_custom *)&game;
    uint64_t value = 9;
    size_t written = 9;
    bool flag;
    CHECK(nim_custom_new(2, &game) == NIM_ERR_BAD_PLAY && game == NULL);
    CHECK(nim_custom_new(NIM_PLAY_NORMAL, NULL) == NIM_ERR_NULL_POINTER);
    nim_custom_free(NULL);

    OK(nim_custom_new(NIM_PLAY_NORMAL, &game));
    CHECK(nim_custom_add(game, list, 2) == NIM_ERR_BAD_OPTION);
    OK(nim_custom_add(game, NULL, 0));
    CHECK(nim_custom_add(game, list, 1) == NIM_ERR_BAD_OPTION);
    CHECK(nim_custom_add(game, NULL, 1) == NIM_ERR_NULL_POINTER);
    CHECK(nim_custom_add(NULL, list, 2) == NIM_ERR_NULL_POINTER);
    CHECK(nim_custom_prepare(game, &heap, 1, &flag) == NIM_ERR_OUT_OF_REACH);
    CHECK(nim_custom_value(game, &heap, 1, &value) == NIM_ERR_OUT_OF_REACH && value == 9);
    CHECK(nim_custom_winning_moves(game, &heap, 1, NULL, NULL, 0, &written) == NIM_ERR_OUT_OF_REACH && written == 9);

    OK(nim_custom_add(game, list, 2));
    CHECK(nim_custom_prepare(game, &heap, 1, NULL) == NIM_ERR_NULL_POINTER);
    CHECK(nim_custom_value(game, NULL, 1, &value) == NIM_ERR_NULL_POINTER);
    CHECK(nim_custom_can_win(NULL, &heap, 1, &flag) == NIM_ERR_NULL_POINTER);
    CHECK(nim_custom_winning_moves(game, &heap, 1, NULL, NULL, 1, &written) == NIM_ERR_NULL_POINTER);
    OK(nim_custom_value(game, &heap, 1, &value));
    CHECK(value == 1);
    nim_choice best = {9, 9}, random = {9, 9};
    CHECK(nim_custom_best_move(game, NULL, 0, &best) == NIM_ERR_GAME_OVER && best.heap == 9);
    CHECK(nim_custom_random_move(game, &heap, 1, 0, NULL) == NIM_ERR_NULL_POINTER);
    OK(nim_custom_best_move(game, (const uint64_t[]){0, 1, 1}, 3, &best));
    OK(nim_custom_random_move(game, (const uint64_t[]){0, 0, 1}, 3, 7, &random));
    CHECK(best.heap == 1 && best.option == 0 && random.heap == 2 && random.option == 0);
    CHECK(nim_custom_define(game, 2, NULL, 0) == NIM_ERR_WRONG_KIND);
    CHECK(nim_custom_options(game, 0, NULL, 0, &written) == NIM_ERR_WRONG_KIND);
    nim_custom_free(game);
}

static void bad_input_on_demand(void) {
    const uint64_t full = UINT64_MAX, to_7[] = {1, 7}, back[] = {0, 1, UINT64_MAX};
    nim_custom *game = (nim_custom *)&game;
    nim_next next = {9, false, false};
    uint64_t list[2] = {9, 9};
    size_t length = 9;
    bool won;
    CHECK(nim_custom_new_on_demand(2, &game) == NIM_ERR_BAD_PLAY && game == NULL);
    OK(nim_custom_new_on_demand(NIM_PLAY_NORMAL, &game));
    CHECK(nim_custom_add(game, NULL, 0) == NIM_ERR_WRONG_KIND);
    CHECK(nim_custom_work(game, &full, 1, 99, &next) == NIM_ERR_BAD_GOAL && next.heap == 9);
    CHECK(nim_custom_work(game, &full, 1, NIM_GOAL_WINNER, NULL) == NIM_ERR_NULL_POINTER);
    CHECK(nim_custom_options(game, full, list, 2, &length) == NIM_ERR_OUT_OF_REACH && length == 9);
    CHECK(nim_custom_define(game, full, to_7, 1) == NIM_ERR_BAD_OPTION);
    CHECK(nim_custom_define(game, full, NULL, 1) == NIM_ERR_NULL_POINTER);

    OK(nim_custom_work(game, &full, 1, NIM_GOAL_WINNER, &next));
    CHECK(next.wants_options && !next.ready && next.heap == full);
    OK(nim_custom_define(game, full, to_7, 2));
    CHECK(nim_custom_define(game, full, to_7, 2) == NIM_ERR_DEFINED_TWICE);
    CHECK(nim_custom_can_win(game, &full, 1, &won) == NIM_ERR_OUT_OF_REACH);
    OK(nim_custom_define(game, 7, back, 3));
    OK(nim_custom_options(game, 7, list, 2, &length));
    CHECK(length == 3 && list[0] == 0 && list[1] == 1);

    /* Heap 7 wins by leaving nothing, so only a look at all that can follow meets the cycle. */
    OK(nim_custom_work(game, &full, 1, NIM_GOAL_WINNER, &next));
    OK(nim_custom_can_win(game, &full, 1, &won));
    CHECK(next.ready && !won);
    CHECK(nim_custom_work(game, &full, 1, NIM_GOAL_EVERYTHING, &next) == NIM_ERR_CYCLE && next.heap == full);

    nim_forecast forecast = {9, {9, 9}, 9};
    CHECK(nim_custom_forecast(game, &full, 1, &forecast) == NIM_ERR_OUT_OF_REACH && forecast.length == 9);
    OK(nim_custom_work(game, &full, 1, NIM_GOAL_FORECAST, &next));
    CHECK(nim_custom_forecast(game, &full, 1, NULL) == NIM_ERR_NULL_POINTER);
    OK(nim_custom_forecast(game, &full, 1, &forecast));
    CHECK(forecast.outcome == NIM_OUTCOME_LOSS && forecast.length == 2 && forecast.move.option == 0);
    nim_custom_free(game);
}

/* Heap n may become any smaller one, so only the move to 0 wins. */
static nim_status work_on_nim(nim_custom *game, uint64_t heap, nim_goal goal) {
    static uint64_t list[2 * 2000];
    nim_status status = NIM_OK;
    for (nim_next next = {0}; status == NIM_OK && !next.ready;) {
        status = nim_custom_work(game, &heap, 1, goal, &next);
        if (status != NIM_OK || !next.wants_options) continue;
        for (uint64_t i = 0; i < next.heap; i++) list[2 * i] = 1, list[2 * i + 1] = next.heap - 1 - i;
        status = nim_custom_define(game, next.heap, list, 2 * (size_t)next.heap);
    }
    return status;
}

static void grades_and_the_limit(void) {
    const uint64_t five = 5;
    nim_custom *game;
    nim_forecast grades[6];
    size_t written = 9;
    OK(nim_custom_new_on_demand(NIM_PLAY_NORMAL, &game));
    CHECK(nim_custom_grades(game, &five, 1, grades, 6, &written) == NIM_ERR_OUT_OF_REACH && written == 9);
    OK(work_on_nim(game, five, NIM_GOAL_OPTIONS));
    OK(nim_custom_grades(game, &five, 1, grades, 6, &written));
    CHECK(written == 5 && grades[4].outcome == NIM_OUTCOME_UNKNOWN && grades[4].length == NIM_UNLIMITED);
    OK(work_on_nim(game, five, NIM_GOAL_GRADES));
    OK(nim_custom_grades(game, &five, 1, grades, 2, &written));
    CHECK(written == 2 && grades[0].outcome == NIM_OUTCOME_WIN && grades[0].move.option == 4);
    CHECK(grades[1].outcome == NIM_OUTCOME_LOSS && grades[1].length == 2 && grades[1].move.option == 0);

    OK(nim_custom_limit_memory(game, 100000));
    OK(work_on_nim(game, 2000, NIM_GOAL_GRADES + NIM_GOAL_IN_TIME));
    CHECK(work_on_nim(game, five, NIM_GOAL_WINNER + NIM_GOAL_IN_TIME) == NIM_ERR_BAD_GOAL);
    CHECK(work_on_nim(game, 2000, NIM_GOAL_GRADES) == NIM_ERR_MEMORY_LIMIT);
    CHECK(nim_custom_options(game, 2000, NULL, 0, &written) == NIM_ERR_OUT_OF_REACH);
    OK(work_on_nim(game, five, NIM_GOAL_FORECAST));
    OK(nim_custom_give_up(game));
    CHECK(nim_custom_forecast(game, &five, 1, grades) == NIM_ERR_OUT_OF_REACH);
    CHECK(nim_custom_give_up(NULL) == NIM_ERR_NULL_POINTER);
    nim_custom_free(game);
}

/* From state 2, taking 3 points and moving again beats taking 4. */
static void points(void) {
    const nim_turn turns[3][2] = {{{0, 0, false}}, {{0, 2, false}}, {{1, 4, false}, {1, 3, true}}};
    nim_scored *game;
    nim_grade grades[3];
    nim_next next = {0};
    int64_t margin = 9;
    size_t written;
    OK(nim_scored_new(&game));
    OK(nim_scored_limit_memory(game, NIM_UNLIMITED));
    CHECK(nim_scored_margin(game, 2, &margin) == NIM_ERR_OUT_OF_REACH && margin == 9);
    CHECK(nim_scored_work(game, 2, NIM_GOAL_WINNER, &next) == NIM_ERR_BAD_GOAL);
    CHECK(nim_scored_define(game, 2, NULL, 1) == NIM_ERR_NULL_POINTER);
    while (!next.ready) {
        OK(nim_scored_work(game, 2, NIM_GOAL_GRADES, &next));
        if (next.wants_options) OK(nim_scored_define(game, next.heap, turns[next.heap], (size_t)next.heap));
    }
    OK(nim_scored_margin(game, 2, &margin));
    OK(nim_scored_best_move(game, 2, grades));
    CHECK(margin == 5 && grades[0].option == 1 && grades[0].turn.points == 3 && grades[0].turn.again);
    OK(nim_scored_grades(game, 2, grades, 3, &written));
    CHECK(written == 2 && grades[1].option == 0 && grades[1].margin == 2 && grades[1].turn.state == 1);
    OK(nim_scored_grades(game, 2, grades, 1, &written));
    CHECK(written == 1 && grades[0].margin == 5);
    CHECK(nim_scored_best_move(game, 0, grades) == NIM_ERR_GAME_OVER);
    nim_scored_free(game);
    nim_scored_free(NULL);
}

int main(void) {
    points();
    grades_and_the_limit();
    bad_input();
    bad_input_on_demand();
    for (int i = 0; i < 40; i++) random_game(i % 2);
    puts("ok");
    return 0;
}
