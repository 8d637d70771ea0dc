/* Drives every nim_game export as a C caller does: good input, bad input, and several threads. */
#include <nim.h>
#include <pthread.h>
#include <string.h>

#include "check.h"

#define OK(call) CHECK((call) == NIM_OK)

static bool is(nim_move move, uint64_t heap, uint64_t take, uint64_t split) {
    return move.heap == heap && move.take == take && move.split == split;
}

#define REFUSED(call, status)                      \
    do {                                           \
        nim_game *game = (nim_game *)&game;        \
        CHECK((call) == (status) && game == NULL); \
    } while (0)

static void constructors(void) {
    const uint64_t takes[] = {2, 0};
    REFUSED(nim_game_new_range(0, 3, NIM_PLAY_NORMAL, &game), NIM_ERR_BAD_TAKES);
    REFUSED(nim_game_new_range(4, 3, NIM_PLAY_NORMAL, &game), NIM_ERR_BAD_TAKES);
    REFUSED(nim_game_new_range(1, 3, 2, &game), NIM_ERR_BAD_PLAY);
    REFUSED(nim_game_new_set(takes, 1, -1, &game), NIM_ERR_BAD_PLAY);
    REFUSED(nim_game_new_set(takes, 2, NIM_PLAY_NORMAL, &game), NIM_ERR_BAD_TAKES);
    REFUSED(nim_game_new_set(NULL, 0, NIM_PLAY_NORMAL, &game), NIM_ERR_BAD_TAKES);
    REFUSED(nim_game_new_set(NULL, 1, NIM_PLAY_NORMAL, &game), NIM_ERR_NULL_POINTER);
    static uint64_t too_many[NIM_MAX_TAKES + 1];
    REFUSED(nim_game_new_set(too_many, NIM_MAX_TAKES + 1, NIM_PLAY_NORMAL, &game), NIM_ERR_TOO_LARGE);
    REFUSED(nim_game_new_set(takes, SIZE_MAX, NIM_PLAY_NORMAL, &game), NIM_ERR_TOO_LARGE);
    REFUSED(nim_game_new_octal(NULL, &game), NIM_ERR_NULL_POINTER);
    REFUSED(nim_game_new_octal("0.78", &game), NIM_ERR_BAD_CODE);
    CHECK(nim_game_new_range(1, 3, NIM_PLAY_NORMAL, NULL) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_new_set(takes, 1, NIM_PLAY_NORMAL, NULL) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_new_octal("0.77", NULL) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_new_grundy(NULL) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_reach(NULL) == 0);
    nim_game_free(NULL);
}

typedef nim_status list(const nim_game *, const uint64_t *, size_t, const nim_move *, nim_move *, size_t, size_t *);
static nim_status moves_to_0(const nim_game *game, const uint64_t *heaps, size_t count, const nim_move *after,
                             nim_move *moves, size_t capacity, size_t *written) {
    return nim_game_moves_to(game, heaps, count, 0, after, moves, capacity, written);
}
enum { LISTS = 3 };
static list *const lists[LISTS] = {nim_game_winning_moves, nim_game_legal_moves, moves_to_0};

static void failures_touch_nothing(void) {
    struct {
        bool wins;
        nim_move moves[2];
        size_t written;
        uint64_t values[2];
    } out, before;
    memset(&out, 0xA5, sizeof out);
    memset(&before, 0xA5, sizeof before);
    const uint64_t heaps[] = {5, 4097}, finished[] = {2, 1, 0}, huge = UINT64_MAX;
    const nim_move move = {0, 0, 1}, outside = {2, 0, 1};
    nim_game *game;
    OK(nim_game_new_grundy(&game));

    CHECK(nim_game_extend(NULL, 1) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_extend(game, NIM_MAX_TABLE + 1) == NIM_ERR_TOO_LARGE);
    CHECK(nim_game_values(NULL, 0, 2, out.values) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_values(game, 0, 2, NULL) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_values(game, 4096, 2, out.values) == NIM_ERR_OUT_OF_REACH);
    CHECK(nim_game_values(game, UINT64_MAX, 2, out.values) == NIM_ERR_TOO_LARGE);
    CHECK(nim_game_period(NULL, out.values, out.values + 1) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_period(game, NULL, out.values) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_period(game, out.values, NULL) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_can_win(NULL, heaps, 1, &out.wins) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_can_win(game, NULL, 1, &out.wins) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_can_win(game, heaps, 1, NULL) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_can_win(game, heaps, 2, &out.wins) == NIM_ERR_OUT_OF_REACH);
    CHECK(nim_game_can_win(game, heaps, SIZE_MAX, &out.wins) == NIM_ERR_TOO_LARGE);
    CHECK(nim_game_best_move(NULL, heaps, 1, out.moves) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_best_move(game, NULL, 1, out.moves) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_best_move(game, heaps, 1, NULL) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_best_move(game, heaps, 2, out.moves) == NIM_ERR_OUT_OF_REACH);
    CHECK(nim_game_best_move(game, finished, 3, out.moves) == NIM_ERR_GAME_OVER);
    CHECK(nim_game_prepare(NULL, heaps, 1, &out.wins) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_prepare(game, NULL, 1, &out.wins) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_prepare(game, heaps, 2, NULL) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_prepare(game, &huge, 1, &out.wins) == NIM_ERR_OUT_OF_REACH);
    CHECK(nim_game_value(NULL, heaps, 1, out.values) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_value(game, heaps, 1, NULL) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_value(game, heaps, 2, out.values) == NIM_ERR_OUT_OF_REACH);
    CHECK(nim_game_step(NULL, 1) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_random_move(NULL, heaps, 1, 0, out.moves) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_random_move(game, NULL, 1, 0, out.moves) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_random_move(game, heaps, 1, 0, NULL) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_random_move(game, finished, 3, 0, out.moves) == NIM_ERR_GAME_OVER);
    CHECK(moves_to_0(game, heaps, 2, NULL, out.moves, 2, &out.written) == NIM_ERR_OUT_OF_REACH);
    CHECK(nim_game_check_move(NULL, heaps, 2, &move) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_check_move(game, NULL, 2, &move) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_check_move(game, heaps, 2, NULL) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_check_move(game, heaps, 2, &outside) == NIM_ERR_ILLEGAL_MOVE);
    CHECK(nim_game_winning_moves(game, heaps, 2, NULL, out.moves, 2, &out.written) == NIM_ERR_OUT_OF_REACH);
    for (int i = 0; i < LISTS; i++) {
        CHECK(lists[i](NULL, heaps, 1, NULL, out.moves, 2, &out.written) == NIM_ERR_NULL_POINTER);
        CHECK(lists[i](game, NULL, 1, NULL, out.moves, 2, &out.written) == NIM_ERR_NULL_POINTER);
        CHECK(lists[i](game, heaps, 1, NULL, NULL, 2, &out.written) == NIM_ERR_NULL_POINTER);
        CHECK(lists[i](game, heaps, 1, NULL, out.moves, 2, NULL) == NIM_ERR_NULL_POINTER);
    }
    CHECK(memcmp(&out, &before, sizeof out) == 0);

    CHECK(nim_game_reach(game) == 4096);
    OK(nim_game_extend(game, 4097));
    OK(nim_game_can_win(game, heaps, 2, &out.wins));
    OK(nim_game_period(game, out.values, out.values + 1));
    CHECK(out.values[0] == 0 && out.values[1] == 0);
    nim_game_free(game);
}

static void empty_arrays_may_be_null(void) {
    const uint64_t heap = 2;
    for (nim_play play = NIM_PLAY_NORMAL; play <= NIM_PLAY_MISERE; play++) {
        nim_game *game;
        nim_move move;
        bool wins;
        OK(nim_game_new_range(1, 3, play, &game));
        OK(nim_game_values(game, UINT64_MAX, 0, NULL));
        OK(nim_game_can_win(game, NULL, 0, &wins));
        CHECK(wins == (play == NIM_PLAY_MISERE));
        CHECK(nim_game_best_move(game, NULL, 0, &move) == NIM_ERR_GAME_OVER);
        for (int i = 0; i < LISTS; i++) {
            size_t no_heaps = 9, no_room = 9;
            OK(lists[i](game, NULL, 0, NULL, &move, 1, &no_heaps));
            OK(lists[i](game, &heap, 1, NULL, NULL, 0, &no_room));
            CHECK(no_heaps == 0 && no_room == 0);
        }
        nim_game_free(game);
    }
}

/* The textbook game {1, 3, 4} has the values 0 1 0 1 2 3 2, over and over. */
static void *ask_everything(void *game) {
    static const uint64_t cycle[] = {0, 1, 0, 1, 2, 3, 2};
    for (uint64_t base = 0; base < 7000000000000000000u; base += 7000000000000000u) {
        const uint64_t heaps[] = {base + 7, base + 4};
        uint64_t values[7], preperiod, period;
        nim_move moves[8];
        size_t written;
        bool wins;
        CHECK(nim_game_reach(game) == NIM_UNLIMITED);
        OK(nim_game_period(game, &preperiod, &period));
        CHECK(preperiod == 0 && period == 7);
        OK(nim_game_values(game, base, 7, values));
        CHECK(memcmp(values, cycle, sizeof cycle) == 0);
        OK(nim_game_can_win(game, heaps, 2, &wins));
        CHECK(wins);
        OK(nim_game_value(game, heaps, 2, values));
        CHECK(values[0] == 2);
        OK(nim_game_best_move(game, heaps, 2, moves));
        CHECK(is(moves[0], 0, 1, 0));
        OK(nim_game_check_move(game, heaps, 2, moves));
        OK(nim_game_winning_moves(game, heaps, 2, moves, moves, 8, &written));
        CHECK(written == 2 && is(moves[0], 0, 3, 0) && is(moves[1], 1, 4, 0));
        OK(nim_game_legal_moves(game, heaps, 2, NULL, moves, 8, &written));
        CHECK(written == 6 && is(moves[3], 1, 1, 0));
    }
    return NULL;
}

static void threads_share_a_game(void) {
    const uint64_t takes[] = {4, 1, 3, 1};
    pthread_t threads[4];
    nim_game *game;
    OK(nim_game_new_set(takes, 4, NIM_PLAY_NORMAL, &game));
    OK(nim_game_extend(game, UINT64_MAX));
    for (int i = 0; i < 4; i++) CHECK(pthread_create(&threads[i], NULL, ask_everything, game) == 0);
    for (int i = 0; i < 4; i++) CHECK(pthread_join(threads[i], NULL) == 0);
    nim_game_free(game);
}

/* Flammenkamp's figures for 0.156, by the header's loop. */
static void hunt_a_period(void) {
    uint64_t preperiod, period;
    nim_game *game;
    OK(nim_game_new_octal("0.156", &game));
    for (int steps = 0; nim_game_reach(game) < UINT64_MAX; steps++) {
        CHECK(steps < 100);
        OK(nim_game_step(game, UINT64_MAX));
    }
    OK(nim_game_period(game, &preperiod, &period));
    CHECK(preperiod == 3479 && period == 349);
    OK(nim_game_period(game, &period, &period));
    CHECK(period == 349);
    nim_game_free(game);
}

static void save_and_load(void) {
    uint8_t bytes[200];
    size_t size = 0, needed = 0;
    uint64_t preperiod, period;
    nim_game *kayles, *loaded;
    memset(bytes, 0xA5, sizeof bytes);
    OK(nim_game_new_octal("0.77", &kayles));
    OK(nim_game_save(kayles, NULL, 0, &needed));
    OK(nim_game_save(kayles, bytes, needed - 1, &size));
    CHECK(size == needed && bytes[0] == 0xA5);
    CHECK(nim_game_save(NULL, bytes, sizeof bytes, &size) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_save(kayles, NULL, 1, &size) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_save(kayles, bytes, sizeof bytes, NULL) == NIM_ERR_NULL_POINTER);
    OK(nim_game_save(kayles, bytes, sizeof bytes, &size));
    CHECK(size == needed && bytes[size] == 0xA5);

    REFUSED(nim_game_load(bytes, size - 1, &game), NIM_ERR_BAD_SAVE);
    REFUSED(nim_game_load(NULL, 0, &game), NIM_ERR_BAD_SAVE);
    REFUSED(nim_game_load(NULL, size, &game), NIM_ERR_NULL_POINTER);
    OK(nim_game_load(bytes, size, &loaded));
    OK(nim_game_period(loaded, &preperiod, &period));
    CHECK(preperiod == 71 && period == 12);
    nim_game_free(loaded);
    nim_game_free(kayles);
}

/* The first output of SplitMix64 from seed 0 picks this one of the 2^64 - 1 takes. */
static void a_seed_picks_one_move_on_every_platform(void) {
    const uint64_t heap = UINT64_MAX;
    nim_game *game;
    nim_move move;
    OK(nim_game_new_range(1, NIM_UNLIMITED, NIM_PLAY_NORMAL, &game));
    OK(nim_game_random_move(game, &heap, 1, 0, &move));
    CHECK(is(move, 0, 1 + 0xe220a8397b1dcdafu, 0));
    nim_game_free(game);
}

static void prepare(nim_game *game, uint64_t heap) {
    bool ready = false;
    for (int calls = 0; !ready; calls++) {
        CHECK(calls < 1000);
        OK(nim_game_prepare(game, &heap, 1, &ready));
    }
}

/* Figures: CGSuite's tests, and Plambeck and Siegel. */
static void *misere_games(void *unused) {
    const uint64_t lost = 17, beyond = 34, searched = 50, deep = 20000, huge = 1000000000000000000u;
    nim_game *dawson, *other;
    nim_move move;
    bool wins = true;
    REFUSED(nim_game_new_octal_misere("0.78", &game), NIM_ERR_BAD_CODE);
    REFUSED(nim_game_new_octal_misere("0\0.\0" "7\0", &game), NIM_ERR_BAD_CODE);
    CHECK(strstr(nim_status_message(NIM_ERR_BAD_CODE), "UTF-16") != NULL);
    REFUSED(nim_game_new_octal_misere(NULL, &game), NIM_ERR_NULL_POINTER);
    CHECK(nim_game_new_grundy_misere(NULL) == NIM_ERR_NULL_POINTER);

    OK(nim_game_new_octal_misere("0.07", &dawson));
    CHECK(nim_game_extend(dawson, 100) == NIM_ERR_TOO_COMPLEX && nim_game_reach(dawson) == 33);
    CHECK(strstr(nim_status_message(NIM_ERR_TOO_COMPLEX), "nim_game_reach"));
    CHECK(nim_game_can_win(dawson, &beyond, 1, &wins) == NIM_ERR_OUT_OF_REACH);
    OK(nim_game_can_win(dawson, &lost, 1, &wins));
    CHECK(!wins);
    prepare(dawson, searched);
    OK(nim_game_can_win(dawson, &searched, 1, &wins));
    CHECK(!wins && nim_game_reach(dawson) == 33);
    CHECK(nim_game_prepare(dawson, &huge, 1, &wins) == NIM_ERR_TOO_COMPLEX);
    nim_game_free(dawson);

    /* This search is thousands of moves deep. */
    OK(nim_game_new_octal_misere("0.3122", &other));
    prepare(other, deep);
    OK(nim_game_best_move(other, &deep, 1, &move));
    nim_game_free(other);

    OK(nim_game_new_octal_misere("0.644", &other));
    OK(nim_game_extend(other, 8192));
    OK(nim_game_best_move(other, &huge, 1, &move));
    nim_game_free(other);
    return unused;
}

static void rules_and_values(void) {
    const uint64_t takes[] = {4, 1, 4, 3}, heap = 5000;
    uint64_t numbers[3] = {9, 9, 9}, value;
    nim_rules rules;
    nim_game *game;
    OK(nim_game_new_set(takes, 4, NIM_PLAY_MISERE, &game));
    OK(nim_game_rules(game, &rules, numbers, 2));
    CHECK(rules.kind == NIM_KIND_SET && rules.play == NIM_PLAY_MISERE && rules.count == 3 && !rules.may_prove_period);
    CHECK(numbers[0] == 1 && numbers[1] == 3 && numbers[2] == 9);
    CHECK(nim_game_rules(game, NULL, numbers, 2) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_rules(game, &rules, NULL, 2) == NIM_ERR_NULL_POINTER);
    nim_game_free(game);

    OK(nim_game_new_octal_misere(".60", &game));
    OK(nim_game_rules(game, &rules, numbers, 3));
    CHECK(rules.kind == NIM_KIND_OCTAL && rules.count == 2 && numbers[1] == 6 && rules.may_prove_period);
    CHECK(nim_game_value(game, &heap, 1, &value) == NIM_ERR_OUT_OF_REACH);
    CHECK(nim_game_prepare_values(game, heap, NULL) == NIM_ERR_NULL_POINTER);
    bool ready = false;
    for (int calls = 0; calls < 100 && !ready; calls++) OK(nim_game_prepare_values(game, heap, &ready));
    OK(nim_game_value(game, &heap, 1, &value));
    CHECK(nim_game_reach(game) < heap);
    nim_game_free(game);
}

/* Figures: Plambeck and Siegel, and CGSuite's tests. */
static void lost_heaps_and_quotient(void) {
    const uint64_t heaps[] = {5, 7}, far = 5000;
    uint64_t lost_classes[10] = {0}, classes[2], both, product = 99;
    bool lost[4] = {false};
    nim_quotient quotient;
    nim_game *game;
    OK(nim_game_new_octal_misere("0.77", &game));
    OK(nim_game_lost_heaps(game, 9, 4, lost));
    CHECK(lost[0] && !lost[1] && !lost[2] && lost[3]);
    OK(nim_game_lost_heaps(game, UINT64_MAX, 1, lost));
    CHECK(nim_game_lost_heaps(game, UINT64_MAX, 2, lost) == NIM_ERR_TOO_LARGE);
    CHECK(nim_game_lost_heaps(game, 0, 1, NULL) == NIM_ERR_NULL_POINTER);
    bool is_ready = false;
    CHECK(nim_game_prepare_lost_heaps(game, 9, NULL) == NIM_ERR_NULL_POINTER);
    CHECK(nim_game_prepare_lost_heaps(game, UINT64_MAX, &is_ready) == NIM_OK && is_ready);

    OK(nim_game_quotient(game, &quotient, lost_classes, 10));
    CHECK(quotient.order == 40 && quotient.lost_count == 9 && quotient.reach == NIM_UNLIMITED);
    CHECK(quotient.preperiod == 71 && quotient.period == 12 && lost_classes[8] > 0 && lost_classes[9] == 0);
    CHECK(nim_game_class_of(game, NULL, 0, &quotient.order, 1, &product) == NIM_ERR_BAD_CLASS);
    CHECK(nim_game_class_of(game, NULL, 0, (uint64_t[]){(uint64_t)1 << 32}, 1, &product) == NIM_ERR_BAD_CLASS);
    CHECK(product == 99);
    for (int i = 0; i < 2; i++) OK(nim_game_class_of(game, &heaps[i], 1, NULL, 0, &classes[i]));
    OK(nim_game_class_of(game, heaps, 2, NULL, 0, &both));
    OK(nim_game_class_of(game, NULL, 0, classes, 2, &product));
    CHECK(product == both);
    OK(nim_game_class_of(game, heaps, 1, &classes[1], 1, &product));
    CHECK(product == both);
    nim_game_free(game);

    OK(nim_game_new_grundy_misere(&game));
    CHECK(nim_game_class_of(game, &far, 1, NULL, 0, &product) == NIM_ERR_OUT_OF_REACH);
    CHECK(nim_game_lost_heaps(game, 1000, 1, lost) == NIM_ERR_OUT_OF_REACH);
    OK(nim_game_lost_heaps(game, far, 0, NULL));
    nim_game_free(game);
    OK(nim_game_new_range(1, 3, NIM_PLAY_MISERE, &game));
    CHECK(nim_game_quotient(game, &quotient, NULL, 0) == NIM_ERR_NO_QUOTIENT);
    CHECK(nim_game_class_of(game, NULL, 0, NULL, 0, &product) == NIM_ERR_NO_QUOTIENT);
    nim_game_free(game);
}

static void on_a_small_stack(void *(*test)(void *)) {
    pthread_attr_t small;
    pthread_t thread;
    CHECK(pthread_attr_init(&small) == 0 && pthread_attr_setstacksize(&small, 128 << 10) == 0);
    CHECK(pthread_create(&thread, &small, test, NULL) == 0 && pthread_join(thread, NULL) == 0);
    pthread_attr_destroy(&small);
}

int main(void) {
    constructors();
    failures_touch_nothing();
    empty_arrays_may_be_null();
    threads_share_a_game();
    hunt_a_period();
    save_and_load();
    rules_and_values();
    lost_heaps_and_quotient();
    on_a_small_stack(misere_games);
    a_seed_picks_one_move_on_every_platform();
    puts("ok");
    return 0;
}
