/* Turns the arguments of play.c into a game and a position. */
#ifndef SETUP_H
#define SETUP_H

#include <getopt.h>
#include <inttypes.h>
#include <nim.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "number.h"

#define USAGE                                                                                          \
    "usage: play [HEAP...] [--take TAKES | --octal CODE | --grundy] [--misere] [--second] [--skill N]\n" \
    "  HEAP          the stones in a heap; one heap of 21 if none is given\n"                          \
    "  --take TAKES  a range (1-3, the default), a list (1,3,4) or any\n"                              \
    "  --octal CODE  an octal game, such as 0.77 (Kayles)\n"                                           \
    "  --grundy      split a heap into two of unequal size\n"                                          \
    "  --misere      whoever cannot move wins\n"                                                       \
    "  --second      the computer starts\n"                                                            \
    "  --skill N     the computer's best moves in 100, the default; its others are random\n"           \
    "Marienbad is: play 1 3 5 7 --take any --misere\n"

typedef enum { TAKE_AWAY = 't', OCTAL = 'o', GRUNDY = 'g' } game_kind;

typedef struct {
    nim_game *game;
    game_kind kind;
    const char *rules;
    bool misere, computer_starts;
    uint64_t skill;
    uint64_t *heaps;
    size_t count;
} match;

static void refuse(const char *what, const char *why) {
    fprintf(stderr, "play: %s: %s\n", what, why);
    exit(2);
}

static void append(uint64_t **array, size_t *count, uint64_t number) {
    uint64_t *longer = realloc(*array, (*count + 1) * sizeof number);
    if (!longer) refuse("stopping", "out of memory");
    *array = longer;
    longer[(*count)++] = number;
}

static nim_status new_take_away(const char *text, nim_play play, nim_game **game) {
    uint64_t min = 0, max, take, *takes = NULL;
    if (is_word(text, "any")) return nim_game_new_range(1, NIM_UNLIMITED, play, game);

    const char *rest = read_number(text, &min);
    size_t dash = !rest ? 0 : *rest == '-' ? 1 : strncmp(rest, "..", 2) == 0 ? 2 : 0;
    if (dash && parse_number(rest + dash, UINT64_MAX, &max)) return nim_game_new_range(min, max, play, game);

    size_t count = 0;
    for (rest = text; *rest; rest += *rest == ',') {
        rest = read_number(rest, &take);
        if (!rest) refuse(text, "write the takes as a range (1-3), a list (1,3,4) or any");
        /* The shell has given what followed the comma to the heaps. */
        if (*rest == ',' && !*skip_space(rest + 1)) refuse(text, "this list ends in a comma: write it with no spaces, as in 1,3");
        append(&takes, &count, take);
    }
    nim_status status = nim_game_new_set(takes, count, play, game);
    free(takes);
    return status;
}

/* Gets the game ready for the position, and says so if that takes long. */
static nim_status prepare(const match *m) {
    const time_t start = time(NULL);
    nim_status status = NIM_OK;
    for (bool ready = false, told = false; status == NIM_OK && !ready;) {
        status = nim_game_prepare(m->game, m->heaps, m->count, &ready);
        if (!told && difftime(time(NULL), start) > 3)
            told = printf("Still thinking, with heaps up to %" PRIu64 " solved. Ctrl-C stops.\n", nim_game_reach(m->game));
    }
    return status;
}

static void prepare_first_position(const match *m) {
    nim_status status = prepare(m);
    /* The table of a list of takes is so quick that a longer hunt for its period is worth the wait. */
    if (status == NIM_ERR_OUT_OF_REACH && m->kind == TAKE_AWAY && nim_game_extend(m->game, 1 << 24) == NIM_OK)
        status = prepare(m);
    if (status == NIM_ERR_OUT_OF_REACH) refuse(m->rules, "a heap is too large for a table, and no period was found");
    if (status == NIM_ERR_TOO_COMPLEX) refuse(m->rules, "misere play of this position is too complex: try fewer stones");
    if (status != NIM_OK) refuse(m->rules, nim_status_message(status));
}

static void read_options(int argc, char **argv, match *m) {
    static const struct option options[] = {
        {"take", required_argument, NULL, TAKE_AWAY}, {"octal", required_argument, NULL, OCTAL},
        {"grundy", no_argument, NULL, GRUNDY},        {"misere", no_argument, NULL, 'm'},
        {"second", no_argument, NULL, 's'},           {"help", no_argument, NULL, 'h'},
        {"skill", required_argument, NULL, 'k'},      {NULL, 0, NULL, 0}};
    int choices = 0;
    for (int option; (option = getopt_long(argc, argv, "h", options, NULL)) != -1;) {
        if (option == 'h' || option == '?') {
            fputs(USAGE, option == 'h' ? stdout : stderr);
            exit(option == 'h' ? 0 : 2);
        } else if (option == 'm') {
            m->misere = true;
        } else if (option == 's') {
            m->computer_starts = true;
        } else if (option == 'k') {
            const char *rest = read_number(optarg, &m->skill);
            if (!rest || *skip_space(rest + (*rest == '%')) || m->skill > 100)
                refuse(optarg, "a skill is a whole number from 0 to 100");
        } else {
            if (++choices > 1) refuse("too many rules", "give one of --take, --octal and --grundy");
            m->kind = (game_kind)option;
            m->rules = option == GRUNDY ? "grundy" : optarg;
        }
    }
}

/* Exits with a message unless the arguments make a match. */
static match set_up(int argc, char **argv) {
    match m = {NULL, TAKE_AWAY, "1-3", false, false, 100, NULL, 0};
    drop_carriage_return(&argc, argv);
    read_options(argc, argv, &m);
    for (int i = optind; i < argc; i++) {
        uint64_t heap;
        if (!parse_number(argv[i], UINT64_MAX, &heap)) refuse(argv[i], "a heap is a number below 2^64, in digits alone");
        append(&m.heaps, &m.count, heap);
    }
    if (m.count == 0) append(&m.heaps, &m.count, 21);

    nim_play play = m.misere ? NIM_PLAY_MISERE : NIM_PLAY_NORMAL;
    if (m.kind == OCTAL) m.rules = as_code(m.rules);
    nim_status status = m.kind == GRUNDY  ? (m.misere ? nim_game_new_grundy_misere : nim_game_new_grundy)(&m.game)
                        : m.kind == OCTAL ? (m.misere ? nim_game_new_octal_misere : nim_game_new_octal)(m.rules, &m.game)
                                          : new_take_away(m.rules, play, &m.game);
    if (status != NIM_OK) refuse(m.rules, nim_status_message(status));
    prepare_first_position(&m);
    return m;
}

#endif
