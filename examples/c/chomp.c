/* Play Chomp against the computer. A turn eats a square, and all that lies below and right of it. The
 * square at the top left is poisoned, so whoever is left with it loses. */
#include <nim.h>
#include <stdio.h>
#include <stdlib.h>

#include "number.h"

enum { ROWS = 4, COLUMNS = 7, SQUARES = ROWS * COLUMNS };

/* A bar has a bit for each square that is left, row by row. The poisoned square is bit 0. */
static const uint64_t POISON = 1;
static nim_custom *game;

static bool has(uint64_t bar, int square) { return bar >> square & 1; }

static uint64_t eat(uint64_t bar, int square) {
    for (int other = square; other < SQUARES; other++)
        if (other % COLUMNS >= square % COLUMNS) bar &= ~((uint64_t)1 << other);
    return bar;
}

/* The rules. Each option leaves one bar, so it is a 1 and then that bar. */
static size_t list_options(uint64_t bar, uint64_t *list) {
    size_t length = 0;
    for (int square = 1; square < SQUARES; square++) {
        if (!has(bar, square)) continue;
        list[length++] = 1;
        list[length++] = eat(bar, square);
    }
    return length;
}

static void check(nim_status status) {
    if (status == NIM_OK) return;
    fprintf(stderr, "chomp: %s\n", nim_status_message(status));
    exit(2);
}

/* The forecast wins as soon as it can, and when lost it holds out. Its option counts the squares that are left. */
static int choose(uint64_t bar) {
    uint64_t list[2 * SQUARES];
    for (nim_next next = {0}; !next.ready;) {
        check(nim_custom_work(game, &bar, 1, NIM_GOAL_FORECAST, &next));
        if (next.wants_options) check(nim_custom_define(game, next.heap, list, list_options(next.heap, list)));
    }
    nim_forecast forecast;
    check(nim_custom_forecast(game, &bar, 1, &forecast));
    int square = 0;
    for (uint64_t passed = 0; passed <= forecast.move.option;) passed += has(bar, ++square);
    return square;
}

static void draw(uint64_t bar) {
    printf("\n ");
    for (int column = 0; column < COLUMNS; column++) printf(" %c", 'a' + column);
    for (int square = 0; square < SQUARES; square++) {
        if (square % COLUMNS == 0) printf("\n%d", square / COLUMNS + 1);
        printf(" %c", square == 0 ? 'X' : has(bar, square) ? 'o' : '.');
    }
    putchar('\n');
}

/* Asks until it has a square that may be eaten. Gives 0 if the player stops. */
static int ask(uint64_t bar) {
    for (;;) {
        printf("Your square, such as c2 (q stops): ");
        fflush(stdout);
        char *line = read_line();
        if (!line) return 0;
        int row = -1, column = -1, symbols = 0;
        for (const char *at = line; *at; at++) {
            const int next = tolower((unsigned char)*at);
            if (next >= '1' && next < '1' + ROWS) row = next - '1';
            if (next >= 'a' && next < 'a' + COLUMNS) column = next - 'a';
            symbols += !isspace(next) && next != ',';
        }
        free(line);
        const int square = row * COLUMNS + column;
        if (symbols == 2 && row >= 0 && column >= 0 && square > 0 && has(bar, square)) return square;
        puts("Give the letter and the number of a square that shows an o.");
    }
}

int main(void) {
    check(nim_custom_new_on_demand(NIM_PLAY_NORMAL, &game));
    puts("Eat a square, and all below and right of it. Whoever is left with the X loses.");
    uint64_t bar = ((uint64_t)1 << SQUARES) - 1;
    for (bool yours = true; bar != POISON; yours = !yours) {
        if (yours) draw(bar);
        const int square = yours ? ask(bar) : choose(bar);
        if (square == 0) break;
        if (!yours) printf("I eat %c%d.\n", 'a' + square % COLUMNS, square / COLUMNS + 1);
        bar = eat(bar, square);
        if (bar == POISON) puts(yours ? "You win." : "I win.");
    }
    nim_custom_free(game);
    return 0;
}
