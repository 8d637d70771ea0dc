/* The classic game: one heap, take 1 to 3, the last stone wins.
 *
 *   classic          checks the library's answers
 *   classic 4 21     also says who wins those heaps, and how
 */
#include <inttypes.h>
#include <nim.h>
#include <stdio.h>

#include "number.h"

static int check(const char *claim, bool holds) {
    if (!holds) fprintf(stderr, "classic: wrong answer: expected %s\n", claim);
    return !holds;
}

static void explain(uint32_t n) {
    if (nim_can_win(n))
        printf("%" PRIu32 ": the first player wins by taking %" PRIu32 "\n", n, nim_winning_take(n));
    else
        printf("%" PRIu32 ": the second player wins\n", n);
}

int main(int argc, char **argv) {
    int wrong = check("0 to be lost", !nim_can_win(0));
    wrong += check("1 to be won", nim_can_win(1));
    wrong += check("2 to be won", nim_can_win(2));
    wrong += check("4 to be lost", !nim_can_win(4));
    wrong += check("a take of 1 from 5", nim_winning_take(5) == 1);
    if (wrong) return 1;

    if (argc == 1) {
        for (uint32_t n = 0; n <= 5; n++) explain(n);
        printf("nim %s: all answers are right\n", nim_version());
    }

    int status = 0;
    for (int i = 1; i < argc; i++) {
        uint64_t n;
        if (parse_number(argv[i], UINT32_MAX, &n)) {
            explain((uint32_t)n);
        } else {
            fprintf(stderr, "classic: '%s' is not a number from 0 to 4294967295, in digits alone\n", argv[i]);
            status = 2;
        }
    }
    return status;
}
