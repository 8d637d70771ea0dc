// nim: perfect play for heap games. MIT licence. Link with -lnim.
// A call that needs more than version 1.0 says so, as in "Since 1.2".
// docs/guide.md says which call to use. This file is generated from the library's src/ffi.

#ifndef NIM_H
#define NIM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// ==== The classic game ====

// One heap of n stones. A turn takes 1, 2 or 3, and whoever takes the last stone wins.
// Can the player to move force a win? False for 0.
//
// Constant time, no allocation, no state. The result is one byte: a binding that reads four
// may see false as true.
bool nim_can_win(uint32_t n);

// The take, from 1 to 3, that wins that game from n stones; 0 if none does.
uint32_t nim_winning_take(uint32_t n);

// ==== Status and version ====

// The version of this header. Releases with one major version only add to it.
#define NIM_VERSION_MAJOR 1
#define NIM_VERSION_MINOR 5
#define NIM_VERSION_PATCH 0

// NIM_OK, or one of the NIM_ERR_ values at the end of this file. Later releases may add errors.
// These rules hold for every call that returns one:
//
// - An array may be NULL if its count is 0. Every other pointer is required, unless the call says
//   otherwise. The library keeps no pointer after the call.
// - Input and output arrays must not overlap.
// - A call that fails leaves its outputs untouched, unless it says otherwise. A constructor that
//   fails sets *game to NULL. After NIM_ERR_INTERNAL, the outputs may hold anything.
// - No call aborts or throws. The library prints nothing, except the report of a NIM_ERR_INTERNAL.
typedef int32_t nim_status;

// Success.
#define NIM_OK 0

// What a status means, in English, with the remedy if there is one. For any integer it is a
// static string, never NULL: do not free it.
const char *nim_status_message(nim_status status);

// The version of the library that is linked, such as "1.5.0". Static: do not free it.
const char *nim_version(void);

// ==== The classic game, in bulk ====

// Answers count separate games: sets wins[i] to nim_can_win(heaps[i]). It allocates nothing.
nim_status nim_can_win_many(const uint32_t *heaps, size_t count, bool *wins);

// ==== Three games with a formula, exact for every heap ====

// Wythoff's game: a turn takes from one heap, or as many from both. Writes what a winning move takes
// from each to takes[0] and takes[1], or zeros if none wins. Since 1.4.
nim_status nim_wythoff_move(uint64_t a, uint64_t b, uint64_t *takes);

// Fibonacci Nim: this turn takes up to `most` of n stones, which is n - 1 at the start, and each later
// one up to twice the last take. The least take that wins, or 0 if none does. Since 1.4.
uint64_t nim_fibonacci_take(uint64_t n, uint64_t most);

// Moore's Nim: a turn takes from at least one heap and at most k. Writes what a winning move takes from
// each of the count heaps, or zeros if none wins. A k of 0 is NIM_ERR_BAD_TAKES. Since 1.4.
nim_status nim_moore_move(const uint64_t *heaps, size_t count, uint64_t k, uint64_t *takes);

// ==== Any heap game: the rules ====

// No limit: on a take, or on the heaps that a game can answer for.
#define NIM_UNLIMITED UINT64_MAX

// The most takes that nim_game_new_set accepts, repeats included.
#define NIM_MAX_TAKES (1 << 20)

// The most digits after the point of an octal code, not counting zeros at its end.
#define NIM_MAX_DIGITS 255

// A set of rules. Make one with a nim_game_new_ call, and free it with nim_game_free. A position is
// your own array of heap sizes, and a turn changes one heap. A heap may be 0, and a position empty.
//
// Calls that take a const game never compute a table or allocate, and many threads may make them at
// once. Any other call must have the game to itself. The library starts no threads.
typedef struct nim_game nim_game;

// Who wins at the end: NIM_PLAY_NORMAL or NIM_PLAY_MISERE.
typedef int32_t nim_play;

// Normal play: the player who cannot move loses, so taking the last stone wins.
#define NIM_PLAY_NORMAL 0

// Misere play: the player who cannot move wins, so taking the last stone loses.
#define NIM_PLAY_MISERE 1

// A turn takes from min_take to max_take stones. The classic game takes from 1 to 3, and Nim proper
// from 1 to NIM_UNLIMITED. Every position of a range game is ready at once.
nim_status nim_game_new_range(uint64_t min_take, uint64_t max_take, nim_play play, nim_game **game);

// A turn takes one of the listed amounts. They may come in any order, and may repeat.
nim_status nim_game_new_set(const uint64_t *takes, size_t count, nim_play play, nim_game **game);

// A turn takes stones, and may split the rest of the heap in two. The play is normal.
//
// The rules are an octal code in UTF-8, such as "0.77" for Kayles. Digit k after the point says what
// taking k stones may leave. Add 1 if it may leave nothing, 2 for one heap, and 4 for two heaps. A 4
// before the point allows a split with no take. Text that is no code is NIM_ERR_BAD_CODE.
nim_status nim_game_new_octal(const char *code, nim_game **game);

// Grundy's game, in normal play: a turn splits a heap into two of unequal size, and takes nothing.
nim_status nim_game_new_grundy(nim_game **game);

// As nim_game_new_octal, but in misere play. Many such games are solved only for small heaps, and
// nim_game_prepare has to search each position that has a larger one. Since 1.1.
nim_status nim_game_new_octal_misere(const char *code, nim_game **game);

// As nim_game_new_grundy, but in misere play. Large heaps are searched, as above. Since 1.1.
nim_status nim_game_new_grundy_misere(nim_game **game);

// Frees a game. NULL is fine.
void nim_game_free(nim_game *game);

// ==== Any heap game: getting ready ====

// The last heap of a table, which has an entry for each size of heap.
#define NIM_MAX_TABLE ((uint64_t)1 << 30)

// Does one short step of the work that a position needs, and writes whether the position is ready,
// with its heaps in any order. Call it until it is. You may stop between calls, and the work is kept.
//
// A heap above NIM_MAX_TABLE needs a period: a proof that the table repeats for ever. The steps look
// for one up to heap 2^20, and return NIM_ERR_OUT_OF_REACH if they prove none.
//
// A game from a _misere constructor may have to search the position, and keeps the latest 8 MB of such
// answers. Past the limits in docs/engine.md it returns NIM_ERR_TOO_COMPLEX, and stays usable.
//
// Earlier calls never change an answer or add a refusal. You may take turns between any number of
// unfinished positions, and each will end. Since 1.2.
nim_status nim_game_prepare(nim_game *game, const uint64_t *heaps, size_t count, bool *ready);

// As nim_game_prepare, but only for the winner and the winning moves. For one heap of a set game that is
// far less work, as at nim_game_prepare_lost_heaps. Since 1.5.
nim_status nim_game_prepare_winner(nim_game *game, const uint64_t *heaps, size_t count, bool *ready);

// The game's reach: every position of heaps up to this size is ready now. It is 0 for NULL. It starts
// at 4096, and is NIM_UNLIMITED for a range game and once a period is proved. In a game from a _misere
// constructor it may start lower, and stop for good at a heap that is the same on every machine.
uint64_t nim_game_reach(const nim_game *game);

// ==== Any heap game: who wins, and the moves ====

// One turn. Moves are ordered by heap, then take, then split. When a move leaves two parts, the
// library names the smaller one as split, and does not list the mirror image. To play a move m:
//
//     heaps[m.heap] -= m.take + m.split;
//     if (m.split) heaps[count++] = m.split;
typedef struct nim_move {
  // An index into the position.
  uint64_t heap;
  // Stones removed.
  uint64_t take;
  // Stones set apart as a new heap, or 0.
  uint64_t split;
} nim_move;

// Can the player to move force a win? If no move is left, that is false in normal play and true in
// misere play. If the position is not ready, this and the calls below return NIM_ERR_OUT_OF_REACH.
// Those that say "at any size of heap" need no preparing.
nim_status nim_game_can_win(const nim_game *game, const uint64_t *heaps, size_t count, bool *wins);

// Writes the first winning move, which is one that leaves the opponent no forced win. From a lost
// position it writes the first legal move. If no move is left, it returns NIM_ERR_GAME_OVER.
nim_status nim_game_best_move(const nim_game *game,
                              const uint64_t *heaps,
                              size_t count,
                              nim_move *move);

// Writes one of the legal moves, each as likely as any other, at any size of heap. A seed gives the
// same move on every platform, and the seeds 0, 1, 2 and so on give unrelated moves. If no move is
// left, it returns NIM_ERR_GAME_OVER. Since 1.1.
nim_status nim_game_random_move(const nim_game *game,
                                const uint64_t *heaps,
                                size_t count,
                                uint64_t seed,
                                nim_move *move);

// Returns NIM_OK if the rules allow the move, at any size of heap, and otherwise NIM_ERR_ILLEGAL_MOVE.
// If the move leaves two parts, split may name either. If it leaves one or none, split must be 0.
nim_status nim_game_check_move(const nim_game *game,
                               const uint64_t *heaps,
                               size_t count,
                               const nim_move *move);

// Lists the winning moves a page at a time, since a position can have 10^18. It writes up to capacity
// moves, and their number to *written. A page that is not full is the last.
//
// For the first page, pass NULL as after. For the next, pass the last move that you got, which may
// still lie in moves. Any other move will do as well, legal or not: the page starts after it.
nim_status nim_game_winning_moves(const nim_game *game,
                                  const uint64_t *heaps,
                                  size_t count,
                                  const nim_move *after,
                                  nim_move *moves,
                                  size_t capacity,
                                  size_t *written);

// Lists the legal moves, in pages as above, at any size of heap.
nim_status nim_game_legal_moves(const nim_game *game,
                                const uint64_t *heaps,
                                size_t count,
                                const nim_move *after,
                                nim_move *moves,
                                size_t capacity,
                                size_t *written);

// Lists the moves that leave a position with the given nim-value, in pages as above. No move keeps a
// position's own value, so that list is empty. Since 1.1.
nim_status nim_game_moves_to(const nim_game *game,
                             const uint64_t *heaps,
                             size_t count,
                             uint64_t value,
                             const nim_move *after,
                             nim_move *moves,
                             size_t capacity,
                             size_t *written);

// ==== Any heap game: lost heaps and nim-values ====

// Says which heaps are lost for the player to move when they stand alone, in the game's own play.
// It sets lost[i] for the heap first_heap + i. Since 1.3.
nim_status nim_game_lost_heaps(const nim_game *game, uint64_t first_heap, size_t count, bool *lost);

// As nim_game_prepare, but for nim_game_lost_heaps up to max_heap. A misere game searches each heap
// past its quotient. A set game computes no nim-values, and is then also ready for the winner and the
// moves of each such heap alone. It looks for a period of its own as it goes, and for a heap above
// NIM_MAX_TABLE up to heap 2^24. The reach and nim_game_period do not show that work. Since 1.4.
nim_status nim_game_prepare_lost_heaps(nim_game *game, uint64_t max_heap, bool *ready);

// As nim_game_reach, but for nim_game_lost_heaps. Since 1.5.
uint64_t nim_game_lost_heaps_reach(const nim_game *game);

// Writes the nim-values of count heaps, from first_heap on. A heap's nim-value is the size of the heap
// in Nim proper that plays like it in normal play. For the losses of misere play, use
// nim_game_lost_heaps. If the last heap would pass 2^64 - 1, the call returns NIM_ERR_TOO_LARGE.
nim_status nim_game_values(const nim_game *game, uint64_t first_heap, size_t count, uint64_t *values);

// Writes the position's nim-value, which is the XOR of its heaps' values. Since 1.2.
nim_status nim_game_value(const nim_game *game, const uint64_t *heaps, size_t count, uint64_t *value);

// As nim_game_prepare, but only for the nim-values of the heaps up to max_heap. That is enough for
// nim_game_values, nim_game_value and nim_game_moves_to. In a misere game it is far less work, and
// goes past the reach. Since 1.3.
nim_status nim_game_prepare_values(nim_game *game, uint64_t max_heap, bool *ready);

// ==== Any heap game: hunting a period ====

// Writes how the nim-values repeat: value(n + period) = value(n) for every heap n >= preperiod. It
// gives the least such period, and the least preperiod for it. It writes 0 and 0 if none is proved, or
// if the period does not fit in 64 bits, as in Nim proper. Misere play may repeat differently.
nim_status nim_game_period(const nim_game *game, uint64_t *preperiod, uint64_t *period);

// Computes until max_heap is in reach, and stops early at a period. If the values up to max_heap are
// enough for a proof, the period is proved when it returns. Each call may scan the whole table.
//
// It returns NIM_ERR_TOO_LARGE if max_heap is above both the reach and NIM_MAX_TABLE, and
// NIM_ERR_TOO_COMPLEX if the reach of a misere game stops below max_heap. The work is kept.
nim_status nim_game_extend(nim_game *game, uint64_t max_heap);

// Does one short step of the work of nim_game_extend. Call it while the reach is below max_heap, which
// may be any size. A step need not raise the reach, and never computes past max_heap. It returns
// NIM_ERR_TOO_LARGE only once the table has reached NIM_MAX_TABLE. Steps look for a period only now
// and then, so if you stop early, call nim_game_extend with the reach. Since 1.1.
nim_status nim_game_step(nim_game *game, uint64_t max_heap);

// ==== Misere quotients ====

// A misere quotient puts two positions in one class if, whatever heaps you put beside them, the same
// player wins both. Classes are numbered from 0, which is the class of the empty position. The numbers
// may change whenever the game computes further.
typedef struct nim_quotient {
  // The number of classes.
  uint64_t order;
  // How many of them are lost for the player to move.
  uint64_t lost_count;
  // It is proved for all positions of heaps up to this, which may be NIM_UNLIMITED.
  uint64_t reach;
  // From heap preperiod on, the classes of single heaps repeat every period heaps. Both are 0 if
  // that is not proved.
  uint64_t preperiod;
  uint64_t period;
} nim_quotient;

// Describes the game's quotient, as far as it has been computed. It also writes the lost classes to
// lost in ascending order, as many as fit in capacity. Only a game from a _misere constructor has a
// quotient. For any other it returns NIM_ERR_NO_QUOTIENT. Since 1.3.
nim_status nim_game_quotient(const nim_game *game,
                             nim_quotient *quotient,
                             uint64_t *lost,
                             size_t capacity);

// Multiplies the classes of the given heaps and the given classes, and writes the product. That is the
// class of all those side by side. A heap past the quotient's reach is NIM_ERR_OUT_OF_REACH, even
// after a search. A class that is not below the order is NIM_ERR_BAD_CLASS. Since 1.3.
nim_status nim_game_class_of(const nim_game *game,
                             const uint64_t *heaps,
                             size_t heap_count,
                             const uint64_t *classes,
                             size_t class_count,
                             uint64_t *product);

// ==== Any heap game: saving and loading ====

// Writes the size of the saved game to *size. If that is at most capacity, it also writes the game to
// bytes. It succeeds either way, so call it first with NULL and 0 to learn the size. A save is the
// same on every platform, and every later release loads it. Since 1.2.
nim_status nim_game_save(const nim_game *game, uint8_t *bytes, size_t capacity, size_t *size);

// Makes a game with the rules, play, tables and periods of a saved one. A misere quotient is worked out
// again, which may take seconds. Bytes that are cut short, damaged or from a later release are
// NIM_ERR_BAD_SAVE. A forged save can give wrong answers, but no crash or hang. Since 1.2.
nim_status nim_game_load(const uint8_t *bytes, size_t size, nim_game **game);

// ==== Any heap game: reading its rules ====

// A kind of rules: one of the NIM_KIND_ values. Later releases may add kinds.
typedef int32_t nim_kind;

// What a game was made from.
typedef struct nim_rules {
  nim_kind kind;
  nim_play play;
  // How many numbers the rules have.
  size_t count;
  // True if no period is proved so far, but a longer table could prove one. It is false for
  // Grundy's game, and for a set with a take that no table can hold.
  bool may_prove_period;
} nim_rules;

// Its numbers are min_take and max_take.
#define NIM_KIND_RANGE 0

// Its numbers are the takes, ascending and without repeats.
#define NIM_KIND_SET 1

// Its numbers are the code's digits, from the one before the point to the last that is not 0.
#define NIM_KIND_OCTAL 2

// It has no numbers.
#define NIM_KIND_GRUNDY 3

// Writes a game's rules, and as many of their numbers as fit in capacity. Since 1.3.
nim_status nim_game_rules(const nim_game *game, nim_rules *rules, uint64_t *numbers, size_t capacity);

// ==== Your own rules: the questions ====

// A game with your own rules, from nim_custom_new_on_demand or nim_custom_new.
//
// Here a heap is a number that stands for any state of the game, such as a board. An option is what
// one move leaves in a heap's place: one heap, several or none. Those heaps are the option's parts. A
// position is your own array of heaps, and a turn changes one.
//
// Calls that take a const game never compute or allocate, and many threads may make them at once. If
// the answer is not known yet, they return NIM_ERR_OUT_OF_REACH. Any other call must have the game to
// itself.
typedef struct nim_custom nim_custom;

// One turn. Choices are ordered by heap, then option.
typedef struct nim_choice {
  // An index into the position.
  uint64_t heap;
  // The number of that heap's option, from 0, in the order in which they were given.
  uint64_t option;
} nim_choice;

// Frees a game. NULL is fine. Since 1.2.
void nim_custom_free(nim_custom *game);

// Writes the position's nim-value, which always describes normal play. Since 1.2.
nim_status nim_custom_value(const nim_custom *game,
                            const uint64_t *heaps,
                            size_t count,
                            uint64_t *value);

// Can the player to move force a win? Since 1.2.
nim_status nim_custom_can_win(const nim_custom *game, const uint64_t *heaps, size_t count, bool *wins);

// As nim_game_best_move, after work for NIM_GOAL_MOVE. For an opponent, use the forecast. Since 1.4.
nim_status nim_custom_best_move(const nim_custom *game,
                                const uint64_t *heaps,
                                size_t count,
                                nim_choice *move);

// As nim_game_random_move. It needs only the options of the position's own heaps. Since 1.4.
nim_status nim_custom_random_move(const nim_custom *game,
                                  const uint64_t *heaps,
                                  size_t count,
                                  uint64_t seed,
                                  nim_choice *move);

// Lists the winning moves, in pages as nim_game_winning_moves does. It needs to know only the moves
// up to the end of the page, so after NIM_GOAL_MOVE ask for a page of 1. Since 1.2.
nim_status nim_custom_winning_moves(const nim_custom *game,
                                    const uint64_t *heaps,
                                    size_t count,
                                    const nim_choice *after,
                                    nim_choice *moves,
                                    size_t capacity,
                                    size_t *written);

// ==== Your own rules: listed on demand ====

// The most numbers in the list that nim_custom_define is given.
#define NIM_MAX_LIST (1 << 25)

// What you want to know about a position: one of the NIM_GOAL_ values.
typedef int32_t nim_goal;

// What a question needs next. If neither flag is set, call nim_custom_work again.
typedef struct nim_next {
  // The heap whose options are wanted.
  uint64_t heap;
  // Call nim_custom_define for that heap, and then nim_custom_work again.
  bool wants_options;
  // The goal is met, so ask your question.
  bool ready;
} nim_next;

// Who wins, for nim_custom_can_win.
#define NIM_GOAL_WINNER 0

// Who wins, nim_custom_best_move, and the first of nim_custom_winning_moves.
#define NIM_GOAL_MOVE 1

// Who wins, and all of nim_custom_winning_moves.
#define NIM_GOAL_MOVES 2

// The nim-value, for nim_custom_value.
#define NIM_GOAL_VALUE 3

// All of these. It asks for the options of every heap that can follow, and so finds any cycle.
#define NIM_GOAL_EVERYTHING 4

// The forecast, for nim_custom_forecast. No cycle stops it. Since 1.4.
#define NIM_GOAL_FORECAST 5

// The grades of all the moves, for nim_custom_grades, and so the forecast too. Since 1.5.
#define NIM_GOAL_GRADES 6

// Only the options of the position's own heaps. Since 1.5.
#define NIM_GOAL_OPTIONS 7

// Add this to NIM_GOAL_FORECAST or _GRADES if you will stop at some time, and take the grades so far. A limit
// then ends the work as if the goal were met. To have room, the game may forget as such a question begins,
// but never once the position is known to be won. Work for NIM_GOAL_OPTIONS before you ask. Since 1.5.
#define NIM_GOAL_IN_TIME 256

// Makes a game that asks for a heap's options only when a question needs them. A heap is any 64-bit
// number that you like, such as a board's mask. This is usually the kind that you want. Since 1.3.
nim_status nim_custom_new_on_demand(nim_play play, nim_custom **game);

// Does one short step of the work towards a goal, and writes what it needs next. Call it until the
// goal is met. You may stop at any time, and take turns between any number of questions.
//
// If heaps can lead back to themselves, a goal other than the forecast and the grades gets either the
// right answer or NIM_ERR_CYCLE, with such a heap in next->heap. Which it gets may depend on earlier
// questions. NIM_GOAL_MOVE also reports a winner who would go round in circles. A question that follows
// play for 2^21 moves past what the game knows returns NIM_ERR_ENDLESS. In misere play, once two heaps with
// moves stand side by side, it asks for every heap that can follow, and may return NIM_ERR_TOO_COMPLEX.
//
// The game stays usable after any error. After NIM_ERR_ENDLESS, _MEMORY_LIMIT or _NO_MEMORY it is empty.
// A game from nim_custom_new has no forecast, and there this call acts as nim_custom_prepare. Since 1.3.
nim_status nim_custom_work(nim_custom *game,
                           const uint64_t *heaps,
                           size_t count,
                           nim_goal goal,
                           nim_next *next);

// Gives the game a heap's options. Write each option as its number of parts, and then the parts. So
// {1, 7, 2, 3, 4, 0} is three options: a 7, a 3 beside a 4, or nothing. A length of 0 means that
// the heap has no move. There is no end mark, so a heap may be any number, even UINT64_MAX.
//
// You may define a heap that was not asked for, but defining one twice is NIM_ERR_DEFINED_TWICE. A
// count that passes the end of the list is NIM_ERR_BAD_OPTION. More than NIM_MAX_LIST numbers, or
// NIM_MAX_TABLE heaps, is NIM_ERR_TOO_LARGE. A call that fails defines nothing. Since 1.3.
nim_status nim_custom_define(nim_custom *game, uint64_t heap, const uint64_t *list, size_t length);

// Gives back the list that a heap was defined with, so that you need not keep it. It writes the
// list's length to *length, and as much of the list as fits in capacity. A heap that is not defined
// is NIM_ERR_OUT_OF_REACH. Since 1.3.
nim_status nim_custom_options(const nim_custom *game,
                              uint64_t heap,
                              uint64_t *list,
                              size_t capacity,
                              size_t *length);

// Sets how many bytes the game may hold, by a count of its own. It starts at 2 GiB, and NIM_UNLIMITED lifts
// it. If earlier work is in a question's way, the game forgets everything and goes on. So it may want a heap
// again, and a position that was ready may need work again. A question that does not fit alone returns
// NIM_ERR_MEMORY_LIMIT. Since 1.5.
nim_status nim_custom_limit_memory(nim_custom *game, uint64_t bytes);

// Empties the game, and frees its memory. Call it if your own code runs out. Since 1.5.
nim_status nim_custom_give_up(nim_custom *game);

// ==== Your own rules: the forecast ====

// How best play ends for the player to move.
#define NIM_OUTCOME_LOSS 0
#define NIM_OUTCOME_WIN 1
#define NIM_OUTCOME_DRAW 2

// Only in a grade that is not certain yet. Since 1.5.
#define NIM_OUTCOME_UNKNOWN 3

// Best play, in which the winner hurries and the loser holds out. In a draw it never ends.
typedef struct nim_forecast {
  // The moves of both players: 0 in a finished game, and NIM_UNLIMITED in a draw or if not certain.
  uint64_t length;
  // Unless length is 0, the first move that wins soonest, or else draws, or else loses latest.
  nim_choice move;
  // One of the NIM_OUTCOME_ values.
  int32_t outcome;
} nim_forecast;

// Writes the forecast, after work for NIM_GOAL_FORECAST. Play may go round in circles, and a tie is a
// heap whose only option is itself. Several heaps are judged as one whole position, which may have 64
// different heaps with moves. Since 1.4.
nim_status nim_custom_forecast(const nim_custom *game,
                               const uint64_t *heaps,
                               size_t count,
                               nim_forecast *forecast);

// Writes the grades of as many of the best moves as fit in capacity, and their number to *written. A move's
// grade is the forecast, given that it is played. Wins come first, from the soonest, then draws, unknown
// moves, and losses from the latest. A length that is not certain counts as the longest that it may be, and
// moves that tie keep their order. It says what is certain so far, and needs only the options of the
// position's own heaps. After work for NIM_GOAL_GRADES, everything is certain. Since 1.5.
nim_status nim_custom_grades(const nim_custom *game,
                             const uint64_t *heaps,
                             size_t count,
                             nim_forecast *grades,
                             size_t capacity,
                             size_t *written);

// ==== Your own rules: added in turn ====

// Ends each option in the list that nim_custom_add is given.
#define NIM_END UINT64_MAX

// Makes a game whose heaps you number from 0, and add in that order. Each gets its nim-value as it
// is added, which is the quickest way to get them all. Since 1.2.
nim_status nim_custom_new(nim_play play, nim_custom **game);

// Adds the next heap, by listing its options. Write each option as its parts, which must be earlier
// heaps, and then NIM_END. So {2, NIM_END, 1, 1, NIM_END, NIM_END} is three options: a 2, two 1s, or
// nothing. A length of 0 means that the heap has no move. Options may repeat.
//
// More than NIM_MAX_TABLE heaps, about 2^32 options or parts in all, or in misere play NIM_MAX_LIST
// numbers for one heap, is NIM_ERR_TOO_LARGE. A call that fails adds nothing. Since 1.2.
nim_status nim_custom_add(nim_custom *game, const uint64_t *options, size_t length);

// As nim_game_prepare, for heaps that you have added. Only misere play needs it, and only if two
// heaps with moves can ever stand side by side. It may return NIM_ERR_TOO_COMPLEX. Prepare again
// after nim_custom_add. Since 1.2.
nim_status nim_custom_prepare(nim_custom *game, const uint64_t *heaps, size_t count, bool *ready);

// ==== Your own rules: games with points ====

// A game with points, whose calls follow those of a nim_custom that lists on demand. A state is any 64-bit
// number. It is seen from the player to move, and holds no score. A state with no turns ends the game. The
// margin is the mover's points from here on, less the other player's, when each makes their own as large as
// possible. One that does not fit 64 bits is NIM_ERR_TOO_LARGE. All of this section is since 1.5.
typedef struct nim_scored nim_scored;

// The mover gains the points, and the state follows. The other player moves next, unless again is set.
typedef struct nim_turn {
  uint64_t state;
  int64_t points;
  bool again;
} nim_turn;

// A turn, its place among those of its state, and the margin of that state if it is played.
typedef struct nim_grade {
  uint64_t option;
  int64_t margin;
  nim_turn turn;
} nim_grade;

nim_status nim_scored_new(nim_scored **game);

void nim_scored_free(nim_scored *game);

nim_status nim_scored_limit_memory(nim_scored *game, uint64_t bytes);

// The goal is NIM_GOAL_VALUE for the margin, NIM_GOAL_MOVE for the best move too, or NIM_GOAL_GRADES for all
// three. Play must end: if a state can lead back to itself, a goal gets the right answer or NIM_ERR_CYCLE.
nim_status nim_scored_work(nim_scored *game, uint64_t state, nim_goal goal, nim_next *next);

// Gives the game up to NIM_MAX_LIST turns of a state. It tries them in this order.
nim_status nim_scored_define(nim_scored *game,
                             uint64_t state,
                             const nim_turn *turns,
                             size_t count);

nim_status nim_scored_margin(const nim_scored *game, uint64_t state, int64_t *margin);

// Writes the first turn that gives the margin. If there is no turn, it returns NIM_ERR_GAME_OVER.
nim_status nim_scored_best_move(const nim_scored *game, uint64_t state, nim_grade *move);

// Writes as many of the best turns as fit, the best first. Turns that tie keep their order.
nim_status nim_scored_grades(const nim_scored *game,
                             uint64_t state,
                             nim_grade *grades,
                             size_t capacity,
                             size_t *written);

// ==== The errors ====

// a required pointer is NULL
#define NIM_ERR_NULL_POINTER 1

// bad takes: give at least one take, none of them 0, and a min_take no greater than max_take. In
// Moore's Nim, k must be at least 1
#define NIM_ERR_BAD_TAKES 2

// not an octal code: write 0 or 4, a point, then digits from 0 to 7, as in 0.77. If only one
// character arrived, either its point is missing, or it was passed as UTF-16 and not as UTF-8
#define NIM_ERR_BAD_CODE 3

// bad play: use NIM_PLAY_NORMAL (0) or NIM_PLAY_MISERE (1)
#define NIM_ERR_BAD_PLAY 4

// the position is not ready: call nim_game_prepare or nim_custom_work until it is. If that call
// itself failed, a heap was not added, or is above NIM_MAX_TABLE and no period is proved. For one
// heap of a set game, nim_game_prepare_lost_heaps with NIM_MAX_TABLE hunts further
#define NIM_ERR_OUT_OF_REACH 5

// past a limit: tables end at heap 2^30, sets at 2^20 takes, octal codes at 255 digits, a heap's
// options at 2^25 numbers, heaps at 2^64 - 1, margins at 64 bits, and the forecast of a sum at 64
// different heaps
#define NIM_ERR_TOO_LARGE 6

// illegal move: the rules do not allow it in this position
#define NIM_ERR_ILLEGAL_MOVE 7

// the game is over: no legal move is left
#define NIM_ERR_GAME_OVER 8

// out of memory: the game stays usable, so free some memory or ask for less
#define NIM_ERR_NO_MEMORY 9

// a bug in the nim library: please report the call that met it
#define NIM_ERR_INTERNAL 10

// misere play of heaps this large is too complex: the game still answers for heaps up to its reach
// (nim_game_reach), and for positions that are small enough for nim_game_prepare to search
#define NIM_ERR_TOO_COMPLEX 11

// bad option: for nim_custom_add each is earlier heaps and then NIM_END, and for nim_custom_define
// each is a count and then that many heaps
#define NIM_ERR_BAD_OPTION 12

// not a saved game: the bytes are something else, or cut short, damaged, or from a later release
#define NIM_ERR_BAD_SAVE 13

// a heap can lead back to itself, so play need not end: nim_custom_forecast knows draws
#define NIM_ERR_CYCLE 14

// past a limit: play may last 2^21 moves, so perhaps this game never ends
#define NIM_ERR_ENDLESS 15

// this heap has its options already: define each heap once
#define NIM_ERR_DEFINED_TWICE 16

// bad goal: use one of the NIM_GOAL_ values that this call takes
#define NIM_ERR_BAD_GOAL 17

// this call is for the other kind of nim_custom: nim_custom_add needs a game from nim_custom_new,
// and nim_custom_define, _options, _forecast, _grades and _limit_memory need one from
// nim_custom_new_on_demand
#define NIM_ERR_WRONG_KIND 18

// this game has no misere quotient: only octal games and Grundy's game in misere play do. A set of
// small takes can be written as an octal code, such as 0.3033 for the takes 1, 3 and 4
#define NIM_ERR_NO_QUOTIENT 19

// no such class: a quotient's classes are numbered from 0 to its order less 1
#define NIM_ERR_BAD_CLASS 20

// this question does not fit the game's limit of memory, and the game is now empty: raise the limit
// with nim_custom_limit_memory. For a sum of heaps, nim_custom_can_win needs no whole positions,
// and so far less than a forecast
#define NIM_ERR_MEMORY_LIMIT 21

#ifdef __cplusplus
}
#endif

#endif  // NIM_H
