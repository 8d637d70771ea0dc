/* The classic game, statuses and the version, as a C caller meets them. */
#include <nim.h>
#include <string.h>

#include "check.h"

enum { MILLION = 1000000 };
static bool won[MILLION + 1];

/* A heap is won when some take leaves a lost one. */
static void first_million_heaps(void) {
    for (uint32_t n = 0; n <= MILLION; n++) {
        uint32_t winning = 0;
        for (uint32_t take = 1; take <= 3 && take <= n; take++)
            if (!won[n - take]) winning = take;
        won[n] = winning != 0;
        CHECK(nim_can_win(n) == won[n]);
        CHECK(nim_winning_take(n) == winning);
    }
}

/* The recurrence looks back three heaps, so once three answers recur, all later ones do. */
static bool won_by_recurrence(uint32_t n) {
    uint32_t cycle = 1;
    while (memcmp(won, won + cycle, 3)) cycle++;
    return won[n % cycle];
}

static void heaps_from(uint32_t first) {
    for (uint32_t i = 0; i < 1000; i++) {
        uint32_t n = first + i, take = nim_winning_take(n);
        CHECK(nim_can_win(n) == won_by_recurrence(n));
        CHECK(won_by_recurrence(n) ? take >= 1 && take <= 3 && !won_by_recurrence(n - take) : take == 0);
    }
}

static void batches(void) {
    enum { LONGEST = 130, SHIFTS = 33, ROOM = LONGEST + SHIFTS + 64, GUARD = 0xA5 };
    uint32_t heaps[ROOM], seed = 1;
    unsigned char expected[ROOM], wins[ROOM];
    for (size_t i = 0; i < ROOM; i++) {
        seed = seed * 1664525 + 1013904223;
        heaps[i] = seed ^ seed >> 16;
        expected[i] = won_by_recurrence(heaps[i]);
    }
    for (size_t count = 0; count <= LONGEST; count++)
        for (size_t in = 0; in < 17; in++)
            for (size_t out = 0; out < SHIFTS; out++) {
                memset(wins, GUARD, ROOM);
                CHECK(nim_can_win_many(heaps + in, count, (bool *)wins + out) == NIM_OK);
                for (size_t i = 0; i < ROOM; i++)
                    CHECK(wins[i] == (i >= out && i < out + count ? expected[in + i - out] : GUARD));
            }

    memset(wins, GUARD, ROOM);
    CHECK(nim_can_win_many(NULL, 0, NULL) == NIM_OK);
    CHECK(nim_can_win_many(NULL, 1, (bool *)wins) == NIM_ERR_NULL_POINTER);
    CHECK(nim_can_win_many(heaps, 1, NULL) == NIM_ERR_NULL_POINTER);
    CHECK(nim_can_win_many(heaps, SIZE_MAX, (bool *)wins) == NIM_ERR_TOO_LARGE);
    CHECK(wins[0] == GUARD);
}

static void messages_and_version(void) {
    const char *unknown = nim_status_message(-1);
    CHECK(strstr(unknown, "unknown"));
    CHECK(!strcmp(nim_status_message(INT32_MIN), unknown));
    CHECK(!strcmp(nim_status_message(INT32_MAX), unknown));
    for (nim_status status = NIM_OK; status <= NIM_ERR_TOO_COMPLEX; status++)
        for (nim_status other = -1; other < status; other++)
            CHECK(strcmp(nim_status_message(status), nim_status_message(other)));
    CHECK(strstr(nim_status_message(NIM_ERR_OUT_OF_REACH), "call nim_game_prepare"));

    char version[40];
    snprintf(version, sizeof version, "%d.%d.%d", NIM_VERSION_MAJOR, NIM_VERSION_MINOR, NIM_VERSION_PATCH);
    CHECK(!strcmp(nim_version(), version));
}

static void formulas(void) {
    const uint64_t heaps[] = {1, 1, 1, UINT64_MAX};
    uint64_t takes[4] = {9, 9, 9, 9};
    CHECK(nim_moore_move(heaps, 4, 0, takes) == NIM_ERR_BAD_TAKES && takes[0] == 9);
    CHECK(nim_moore_move(NULL, 4, 2, takes) == NIM_ERR_NULL_POINTER && nim_moore_move(NULL, 0, 2, NULL) == NIM_OK);
    CHECK(nim_moore_move(heaps, 4, 2, takes) == NIM_OK && takes[0] == 0 && takes[3] == UINT64_MAX);
    CHECK(nim_wythoff_move(6, 4, takes) == NIM_OK && takes[0] == 1 && takes[1] == 1);
    CHECK(nim_wythoff_move(8, 13, takes) == NIM_OK && takes[0] == 0 && takes[1] == 0);
    CHECK(nim_wythoff_move(1, 1, NULL) == NIM_ERR_NULL_POINTER);
    CHECK(nim_fibonacci_take(20, 19) == 2 && nim_fibonacci_take(21, 20) == 0);
}

int main(void) {
    formulas();
    first_million_heaps();
    heaps_from((UINT32_C(1) << 31) - 500);
    heaps_from(UINT32_MAX - 999);
    batches();
    messages_and_version();
    puts("ok");
    return 0;
}
