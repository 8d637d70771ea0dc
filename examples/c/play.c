/* Play the computer in the terminal. `play --help` lists the games. */
#include "setup.h"

static void draw(const match *m) {
    enum { WIDEST = 50 };
    putchar('\n');
    for (size_t i = 0; i < m->count; i++) {
        printf("  heap %zu: ", i + 1);
        for (uint64_t stone = 0; stone < m->heaps[i] && stone < WIDEST; stone++) putchar('o');
        printf("%s (%" PRIu64 ")\n", m->heaps[i] > WIDEST ? "..." : "", m->heaps[i]);
    }
}

/* With one heap for the whole game, a move need not name it. */
static bool one_heap(const match *m) { return m->kind == TAKE_AWAY && m->count == 1; }

static const char *format(const match *m) {
    if (m->kind == GRUNDY) return "heap, stones to split off";
    if (m->kind == OCTAL) return "heap, stones to take, stones to split off if any";
    return one_heap(m) ? "stones to take" : "heap, stones to take";
}

static bool parse_move(const match *m, const char *text, nim_move *move) {
    uint64_t n[3] = {0, 0, 0};
    size_t given = 0;
    while (*(text = skip_space(text))) {
        if (given == 3 || !(text = read_number(text, &n[given++]))) return false;
        text += *text == ',';
    }
    if (given == 1 && one_heap(m))
        *move = (nim_move){0, n[0], 0};
    else if (m->kind == GRUNDY)
        *move = (nim_move){n[0] - 1, 0, n[1]};
    else
        *move = (nim_move){n[0] - 1, n[1], n[2]};
    return given == 2 || (given == 1 && one_heap(m)) || (given == 3 && m->kind == OCTAL);
}

/* Lists a heap's first moves, as they would be typed. */
static void suggest(const match *m, uint64_t heap) {
    enum { SHOWN = 6 };
    nim_move moves[SHOWN + 1];
    size_t written = 0;
    nim_game_legal_moves(m->game, &m->heaps[heap], 1, NULL, moves, SHOWN + 1, &written);
    printf("The rules do not allow that. %s", written ? "You may play" : "That heap has no move");
    for (size_t i = 0; i < written && i < SHOWN; i++) {
        printf(i ? ";" : ":");
        if (!one_heap(m)) printf(" %" PRIu64, heap + 1);
        if (m->kind != GRUNDY) printf(" %" PRIu64, moves[i].take);
        if (moves[i].split) printf(" %" PRIu64, moves[i].split);
    }
    puts(written > SHOWN ? "; ..." : ".");
}

/* Removes the commas that may group digits, as in 1,500. */
static void ungroup(char *line) {
    const char *digits = "0123456789";
    char *to = line;
    for (const char *from = line; *from; from++)
        if (*from != ',' || to == line || !isdigit((unsigned char)to[-1]) || strspn(from + 1, digits) != 3) *to++ = *from;
    *to = '\0';
}

static bool is_legal(const match *m, const nim_move *move) {
    return nim_game_check_move(m->game, m->heaps, m->count, move) == NIM_OK;
}

/* Explains a move that it does not accept. A comma may part two numbers or group one, so it tries both. */
static bool accept(const match *m, char *line, nim_move *move) {
    nim_move grouped;
    const bool is_read = parse_move(m, line, move);
    ungroup(line);
    if (parse_move(m, line, &grouped) && is_legal(m, &grouped)) {
        if (is_read && is_legal(m, move) && memcmp(move, &grouped, sizeof grouped) != 0) {
            puts("Is that comma inside a number, or between two? Please put spaces between numbers, and nothing inside one.");
            return false;
        }
        *move = grouped;
        return true;
    }

    if (!is_read)
        printf("Please type whole numbers: %s.\n", format(m));
    else if (is_legal(m, move))
        return true;
    else if (move->heap >= m->count)
        printf("There is no heap %" PRIu64 ": the heaps run from 1 to %zu.\n", move->heap + 1, m->count);
    else if (move->take > m->heaps[move->heap] || move->split > m->heaps[move->heap] - move->take)
        printf("That is more than the heap's %" PRIu64 ".\n", m->heaps[move->heap]);
    else
        suggest(m, move->heap);
    return false;
}

/* Asks until it has a legal move. False if the player stops. */
static bool ask(const match *m, nim_move *move) {
    for (bool accepted = false; !accepted;) {
        printf("Your move (%s): ", format(m));
        fflush(stdout);
        char *line = read_line();
        if (!line) return false;
        accepted = accept(m, line, move);
        free(line);
    }
    return true;
}

static void make(match *m, const char *player, nim_move move) {
    printf("%s", player);
    if (move.take) printf(" take %" PRIu64 "%s", move.take, move.split ? " and" : "");
    if (move.split) printf(" split off %" PRIu64, move.split);
    printf(" from heap %" PRIu64 ".\n", move.heap + 1);
    m->heaps[move.heap] -= move.take + move.split;
    if (move.split) append(&m->heaps, &m->count, move.split);
}

/* A list of takes gets a space after each comma, so that 1,500 shows as the two that it is. */
static void announce(const char *kind, const char *rules) {
    printf("%s ", kind);
    for (; *rules; rules++) printf("%c%s", *rules, rules[0] == ',' && rules[1] != ' ' ? " " : "");
    putchar('.');
}

int main(int argc, char **argv) {
    match m = set_up(argc, argv);
    srand((unsigned)time(NULL));
    if (m.kind == GRUNDY)
        printf("Split a heap into two of unequal size.");
    else
        announce(m.kind == OCTAL ? "Octal game" : "Take", m.rules);
    printf(" Whoever cannot move %s. Type q to stop.\n", m.misere ? "wins" : "loses");

    for (bool yours = !m.computer_starts;; yours = !yours) {
        nim_move move;
        draw(&m);
        /* On your turn any move will do: it only shows whether the game is over. */
        bool plays_best = !yours && (uint64_t)(rand() % 100) < m.skill;
        if (plays_best && prepare(&m) != NIM_OK) {
            puts("This position is too much for me, so I guess.");
            plays_best = false;
        }
        nim_status status = plays_best ? nim_game_best_move(m.game, m.heaps, m.count, &move)
                                       : nim_game_random_move(m.game, m.heaps, m.count, (uint64_t)rand(), &move);
        if (status == NIM_ERR_GAME_OVER) {
            printf("No move is left. %s win.\n", yours == m.misere ? "You" : "I");
            break;
        }
        if (status != NIM_OK) refuse("stopping", nim_status_message(status));
        if (yours && !ask(&m, &move)) {
            puts("\nGoodbye.");
            break;
        }
        make(&m, yours ? "You" : "I", move);
    }
    nim_game_free(m.game);
    free(m.heaps);
    return 0;
}
