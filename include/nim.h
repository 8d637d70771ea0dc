// nim: perfect play for heap games. MIT licence. Link with -lnim.
// Generated from the library's src/ffi: edit it there.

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

#define NIM_VERSION_MINOR 3

#define NIM_VERSION_PATCH 0

// NIM_OK or a NIM_ERR_ value; later releases may add errors. For every call that returns one:
//
// - An array may be NULL if its count is 0. Other pointers are required, unless a call says
//   otherwise, and none is kept after the call.
// - Input and output arrays must not overlap.
// - On failure outputs are untouched, unless a call says otherwise. A constructor sets *game to
//   NULL, and nothing is promised of outputs after NIM_ERR_INTERNAL.
// - Nothing aborts or throws, and nothing prints but the report behind a NIM_ERR_INTERNAL.
typedef int32_t nim_status;

// Success.
#define NIM_OK 0

// a required pointer is NULL
#define NIM_ERR_NULL_POINTER 1

// bad takes: give at least one take, none of them 0, and a min_take no greater than max_take
#define NIM_ERR_BAD_TAKES 2

// not an octal code: write 0 or 4, a point, then digits from 0 to 7, as in 0.77
#define NIM_ERR_BAD_CODE 3

// bad play: use NIM_PLAY_NORMAL (0) or NIM_PLAY_MISERE (1)
#define NIM_ERR_BAD_PLAY 4

// a heap is above the game's reach: call nim_game_prepare first, which gets further than
// nim_game_extend in misere play. If that is what failed, the heap is above NIM_MAX_TABLE and no
// period is proved. A nim_custom needs nim_custom_work, or else the heap added and in misere play
// nim_custom_prepare
#define NIM_ERR_OUT_OF_REACH 5

// past a limit: tables end at heap 2^30, sets at 2^20 takes, octal codes at 255 digits, a heap's
// options at 2^25 numbers, heaps at 2^64 - 1, and arrays must fit in memory
#define NIM_ERR_TOO_LARGE 6

// illegal move: the rules do not allow it in this position
#define NIM_ERR_ILLEGAL_MOVE 7

// the game is over: no legal move is left
#define NIM_ERR_GAME_OVER 8

// out of memory: work done so far is kept, so free some memory or ask for less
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

// a heap can lead back to itself, so play need not end
#define NIM_ERR_CYCLE 14

// past a limit: play may last 2^21 moves, so perhaps this game never ends
#define NIM_ERR_ENDLESS 15

// this heap has its options already: define each heap once
#define NIM_ERR_DEFINED_TWICE 16

// bad goal: use one of the NIM_GOAL_ values
#define NIM_ERR_BAD_GOAL 17

// this call is for the other kind of nim_custom: nim_custom_add needs a game from nim_custom_new,
// and nim_custom_define and nim_custom_options need one from nim_custom_new_on_demand
#define NIM_ERR_WRONG_KIND 18

// this game has no misere quotient: only octal games and Grundy's game in misere play do. A set of
// small takes can be written as an octal code, such as 0.3033 for the takes 1, 3 and 4
#define NIM_ERR_NO_QUOTIENT 19

// no such class: a quotient's classes are numbered from 0 to its order less 1
#define NIM_ERR_BAD_CLASS 20

// What a status means, in English, with the remedy if there is one. For any integer it is a
// static string, never NULL: do not free it.
const char *nim_status_message(nim_status status);

// The version of the library that is linked, such as "1.3.0". Static: do not free it.
const char *nim_version(void);

// ==== The classic game, in bulk ====

// Answers count separate games: sets wins[i] to nim_can_win(heaps[i]). It allocates nothing,
// and runs at about the speed of reading heaps.
nim_status nim_can_win_many(const uint32_t *heaps, size_t count, bool *wins);

// ==== Any heap game: the rules ====

// No limit: on a take, or on the heaps that a game can answer for.
#define NIM_UNLIMITED UINT64_MAX

// The most takes that nim_game_new_set accepts, repeats included.
#define NIM_MAX_TAKES (1 << 20)

// The most digits after the point of an octal code, trailing zeros aside.
#define NIM_MAX_DIGITS 255

// A set of rules. You own it: make one with a nim_game_new_ call, and free it with nim_game_free.
// A position is your own array of heap sizes. Two players take turns, and a turn changes one heap.
// Heaps of 0 and an empty position are valid.
//
// Most games answer from a table with an entry for each size of heap. A game's reach is the
// largest heap that it can answer for now, and nim_game_prepare does what a larger one needs.
// Once the entries are proved to repeat for ever (a period), every heap is in reach. A game from
// one of the two _misere constructors has a second table, which must be proved to repeat as well.
//
// nim_game_prepare, nim_game_extend, nim_game_step and nim_game_free must overlap no other call on
// that game. All other calls may run on one game from many threads at once, and never compute a
// table or allocate. The library starts no threads.
typedef struct nim_game nim_game;

// NIM_PLAY_NORMAL or NIM_PLAY_MISERE.
typedef int32_t nim_play;

// Normal play: the player who cannot move loses, so taking the last stone wins.
#define NIM_PLAY_NORMAL 0

// Misere play: the player who cannot move wins, so taking the last stone loses.
#define NIM_PLAY_MISERE 1

// A turn takes from min_take to max_take stones: (1, 3) is the classic game, and
// (1, NIM_UNLIMITED) takes any number, as in Nim proper.
// Every heap is in reach at once.
nim_status nim_game_new_range(uint64_t min_take, uint64_t max_take, nim_play play, nim_game **game);

// A turn takes one of the listed amounts, given in any order, repeats allowed. For an endless
// rule, such as "any square", list every take up to the largest heap that you will ask about.
nim_status nim_game_new_set(const uint64_t *takes, size_t count, nim_play play, nim_game **game);

// A game in which a turn takes stones and may split the rest of the heap in two, in normal play.
// Its rules are an octal code. Digit k after the point says what taking k stones may leave, as a
// sum: 1 for nothing, 2 for one heap, 4 for two heaps. A 4 before the point allows a split with
// no take. So "0.77" is Kayles, where one pin or two neighbours fall anywhere in a row.
//
// Pass the code as UTF-8 bytes: in UTF-16, "0.77" reads as the game "0". ".77", "0.770", "4.",
// "4" and "0" are valid too, as are a raised dot (U+00B7, U+22C5 and their look-alikes) for the
// point, and white space or invisible characters around the code. "77", "0.78", "1.7", "00.7",
// "." and "" are NIM_ERR_BAD_CODE.
//
// An endless code that is cut off at NIM_MAX_DIGITS is another game: "4.333..." is Lasker's Nim
// only below heap 257.
nim_status nim_game_new_octal(const char *code, nim_game **game);

// Grundy's game, in normal play: a turn splits a heap into two of unequal size, taking nothing.
// No period is known, so its reach is only as far as it is extended.
nim_status nim_game_new_grundy(nim_game **game);

// nim_game_new_octal, in misere play. Any number of heaps in reach is answered exactly, but the reach
// grows with far more work than in normal play, and for many games it stops at a small heap.
// Past it, nim_game_prepare searches one position at a time.
//
// The constructor does a fixed amount of that work, and succeeds however far it gets: for Kayles,
// to every heap. nim_game_extend and nim_game_step go on from there. Two limits end that: 1024
// classes of positions that play differently, and a count of work that comes to about 2 s and at
// most 200 MB. Past either, both calls keep the reach that they got to, and return
// NIM_ERR_TOO_COMPLEX for a larger heap, at once from then on. That reach (33 for "0.07") is the
// same on every machine, however it was extended. Later releases may raise it.
nim_status nim_game_new_octal_misere(const char *code, nim_game **game);

// nim_game_new_grundy, in misere play, with the limits of nim_game_new_octal_misere.
nim_status nim_game_new_grundy_misere(nim_game **game);

// Frees a game. NULL is fine.
void nim_game_free(nim_game *game);

// ==== Any heap game: who wins, and the moves ====

// One turn. Moves are ordered by heap, then take, then split. To play one, with a spare slot in
// the array:
//
//     heaps[m.heap] -= m.take + m.split;
//     if (m.split) heaps[count++] = m.split;
typedef struct nim_move {
  // An index into the position.
  uint64_t heap;
  // Stones removed.
  uint64_t take;
  // Stones set apart as a new heap, or 0. The library names the smaller part.
  uint64_t split;
} nim_move;

// Can the player to move force a win? In a finished game, true in misere play alone. Takes time
// in proportion to count.
//
// In every call that does not say "at any size of heap", a heap above nim_game_reach is
// NIM_ERR_OUT_OF_REACH, never a guess, until nim_game_prepare has made the position ready.
nim_status nim_game_can_win(const nim_game *game, const uint64_t *heaps, size_t count, bool *wins);

// Writes the first winning move (one that leaves the opponent no forced win), or from a lost
// position the first legal move. A finished game is NIM_ERR_GAME_OVER.
nim_status nim_game_best_move(const nim_game *game,
                              const uint64_t *heaps,
                              size_t count,
                              nim_move *move);

// Writes one of the legal moves, each as likely as any other, at any size of heap. A seed gives
// the same move on every platform, and seeds 0, 1, 2 and so on give unrelated picks. A finished
// game is NIM_ERR_GAME_OVER. For an opponent of any strength, toss a coin each turn between this
// and nim_game_best_move.
nim_status nim_game_random_move(const nim_game *game,
                                const uint64_t *heaps,
                                size_t count,
                                uint64_t seed,
                                nim_move *move);

// NIM_OK if the rules allow the move. Otherwise, and for an index outside the position,
// NIM_ERR_ILLEGAL_MOVE. Works at any size of heap.
//
// If the move leaves two parts, split may name either. If not, split must be 0: from a heap of 5,
// take 1 with split 4 is illegal, since no other part is left.
nim_status nim_game_check_move(const nim_game *game,
                               const uint64_t *heaps,
                               size_t count,
                               const nim_move *move);

// Lists winning moves a page at a time, since a position can have 10^18. Writes up to capacity
// moves that are ordered after *after (from the start if after is NULL), and their number to
// *written. Fewer than capacity means that the list has ended; a capacity of 0 says nothing.
// after may point into moves, and need not be a legal move.
//
// Each call reads the whole position, so many heaps want large pages. Once reach is unlimited,
// the time is bounded by count, capacity, the rules and the figures from nim_game_period,
// whatever the heaps' sizes; for a range game, by count and capacity alone.
nim_status nim_game_winning_moves(const nim_game *game,
                                  const uint64_t *heaps,
                                  size_t count,
                                  const nim_move *after,
                                  nim_move *moves,
                                  size_t capacity,
                                  size_t *written);

// Lists legal moves, in pages as above. Works at any size of heap.
nim_status nim_game_legal_moves(const nim_game *game,
                                const uint64_t *heaps,
                                size_t count,
                                const nim_move *after,
                                nim_move *moves,
                                size_t capacity,
                                size_t *written);

// Lists, in pages as above, the moves after which the position's nim-value (see nim_game_values)
// is value, whatever the game's play. No move keeps a position's value, so that list is empty.
//
// To play several different games at once, in normal play, look in each for a move to the XOR of
// the others' values: those are the winning moves.
nim_status nim_game_moves_to(const nim_game *game,
                             const uint64_t *heaps,
                             size_t count,
                             uint64_t value,
                             const nim_move *after,
                             nim_move *moves,
                             size_t capacity,
                             size_t *written);

// ==== Any heap game: reach, values and periods ====

// The largest heap that a table is computed to. A larger heap needs a proved period, which may
// never come.
#define NIM_MAX_TABLE ((uint64_t)1 << 30)

// The largest heap that the game can answer for now; 0 for NULL. It is NIM_UNLIMITED for a range
// game, and for others once a period is proved. A constructor extends to heap 4096, which proves
// the period of most textbook games. The two _misere constructors may stop sooner, and their games
// need more than that period: misere "0.07" has one, but its reach ends at 33.
uint64_t nim_game_reach(const nim_game *game);

// Does one short piece of whatever work this position needs, and says whether it is all done:
//
//     for (bool ready = false; !ready && !cancelled;)
//         if (nim_game_prepare(game, heaps, count, &ready) != NIM_OK) break;
//
// Once it is ready, every question answers for that position, with its heaps in any order. On a
// position in reach it does nothing. A call is as short as a nim_game_step, plus one pass over the
// position. What a fresh game can be made ready for, so can any other.
//
// A heap up to NIM_MAX_TABLE is computed to, which in some games takes years: "0.007" needs
// a minute for heap 10^6, and a hundred times as long for each further digit. A larger heap starts
// a hunt for a period up to heap 2^20, and is NIM_ERR_OUT_OF_REACH if none is proved; in Grundy's
// game, at once. nim_game_step can hunt further.
//
// A game from a _misere constructor is first extended. If its reach ends below a heap, the
// position is searched, and stays ready until another is prepared. That answers every position of
// up to 50 stones for the codes 0.xyz and 4.xy, one heap of 100 in "0.07", and of 94 in Grundy's
// game. A game that never splits a heap gets much further: "0.3122" to one heap of 100000.
//
// The search's limit is a count of work, the same on every machine, that comes to about 10 s and
// at most 256 MB. Past it the call is NIM_ERR_TOO_COMPLEX, and the game stays usable. So is, with
// no search, a heap above 256 + 8 * (reach + digits of the code), or above 2^21 if no move splits.
// The game keeps the search's memory, for later positions, until it is freed.
nim_status nim_game_prepare(nim_game *game, const uint64_t *heaps, size_t count, bool *ready);

// As nim_game_prepare, but only for the nim-values of the heaps up to max_heap. Use it before
// nim_game_values, nim_game_value and nim_game_moves_to in a misere game, where it is far less work.
nim_status nim_game_prepare_values(nim_game *game, uint64_t max_heap, bool *ready);

// Computes until max_heap is in reach, and stops early on proving a period. If the values up to
// max_heap suffice for the proof, the period is proved by the time it returns. Work is kept, and
// after a failure the game is still whole. A max_heap out of reach and above NIM_MAX_TABLE is
// NIM_ERR_TOO_LARGE. For NIM_ERR_TOO_COMPLEX, see nim_game_new_octal_misere.
//
// It may run for a long time, and cannot be stopped: see nim_game_step. Each call may also scan
// the whole table, so do not extend by a few heaps at a time.
nim_status nim_game_extend(nim_game *game, uint64_t max_heap);

// Does one short piece of the work of nim_game_extend, so that you can show progress and stop:
//
//     while (nim_game_reach(game) < heap && !cancelled)
//         if (nim_game_step(game, heap) != NIM_OK) break;
//
// max_heap may be any size. A step never computes past it, and does nothing if it is in reach. It
// is NIM_ERR_TOO_LARGE only when the table stands at NIM_MAX_TABLE. One step need not raise the
// reach, but the loop ends, with the same answers as one nim_game_extend. The two calls may be
// mixed. Steps towards a larger heap can pass max_heap without looking for a period: to be sure
// of the one that its values prove, end with nim_game_extend.
//
// A step is a fixed amount of work, some hundredths of a second. Past 2^25 heaps it may grow with
// the table.
nim_status nim_game_step(nim_game *game, uint64_t max_heap);

// Writes the nim-values of count heaps, from first_heap on. A position's nim-value is the XOR of
// its heaps', and in normal play the player to move loses exactly when it is 0. The values are
// those of normal play whatever the game's: in misere play, use nim_game_lost_heaps. A last heap
// past 2^64 - 1 is NIM_ERR_TOO_LARGE.
nim_status nim_game_values(const nim_game *game, uint64_t first_heap, size_t count, uint64_t *values);

// Says which single heaps are lost for the player to move, in the game's own play. It sets lost[i]
// for the heap first_heap + i. Every heap must be in reach. Past the last reach of a misere game,
// prepare each heap in turn and ask nim_game_can_win.
nim_status nim_game_lost_heaps(const nim_game *game, uint64_t first_heap, size_t count, bool *lost);

// Writes the position's nim-value: the XOR of its heaps'. It is that of normal play whatever the
// game's, and so needs no search: a misere game may give it past its reach.
nim_status nim_game_value(const nim_game *game, const uint64_t *heaps, size_t count, uint64_t *value);

// Writes the least period, and for it the least preperiod, such that
// value(n + period) = value(n) for every n >= preperiod, counted from heap 0. Writes 0 and 0 when
// no period is proved, or none fits in 64 bits (Nim proper): nim_game_reach tells the two apart.
// Like the values, it is that of normal play. In misere play the lost heaps may repeat otherwise:
// "0.241" has the period 2, and its lost misere heaps repeat every 10.
nim_status nim_game_period(const nim_game *game, uint64_t *preperiod, uint64_t *period);

// ==== Misere quotients ====

// A misere quotient sorts positions into classes. Two positions are in one class if, whatever heaps
// are put beside them, the same player wins both. Classes are numbered from 0, which is the class
// of the empty position. The numbers may change whenever the game computes further.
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

// Describes the game's quotient, as far as it has been computed. It also writes the lost classes
// to lost in ascending order, as many as fit in capacity. Only a game from one of the two _misere
// constructors has a quotient. Any other is NIM_ERR_NO_QUOTIENT.
nim_status nim_game_quotient(const nim_game *game,
                             nim_quotient *quotient,
                             uint64_t *lost,
                             size_t capacity);

// Writes the class of some heaps side by side with positions of some classes. Give only heaps for
// a position's class, and only two classes for their product.
//
// A heap past the quotient's reach is NIM_ERR_OUT_OF_REACH, even after a search. A class that is
// not below the order is NIM_ERR_BAD_CLASS.
nim_status nim_game_class_of(const nim_game *game,
                             const uint64_t *heaps,
                             size_t heap_count,
                             const uint64_t *classes,
                             size_t class_count,
                             uint64_t *product);

// ==== Any heap game: saving and loading ====

// Writes the size of the saved game to *size, and the game to bytes only if that is at most
// capacity. Either way it succeeds, so call it with NULL and 0 first. Like any question it
// allocates nothing, and may run beside others.
//
// A save holds the rules and the table, at 1, 2 or 4 bytes a heap, and under 60 bytes more. It is
// the same on every platform, and every later release loads it.
nim_status nim_game_save(const nim_game *game, uint8_t *bytes, size_t capacity, size_t *size);

// Makes a game with the rules, play, reach, period and answers of a saved one, which goes on as
// that would. What a search found is not kept. A game from a _misere constructor works its misere
// table out again, which may take as long as it first did: about 2 s at most.
//
// Bytes that are cut short, damaged or from a later release are NIM_ERR_BAD_SAVE. The values are
// trusted once the checksum holds, so a forged save can give wrong answers, but no crash or hang.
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
  // No period is proved so far, but a longer table could prove one. This is false for Grundy's
  // game, and for a set with a take that no table can hold.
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

// Writes a game's rules, and as many of their numbers as fit in capacity. Use it to learn what a
// loaded game is.
nim_status nim_game_rules(const nim_game *game, nim_rules *rules, uint64_t *numbers, size_t capacity);

// ==== Your own rules: the questions ====

// Any game in which both players have the same moves, from your own rules. Here a heap is a number
// that stands for any state of the game, such as a board. An option is what one move leaves in a
// heap's place: any number of heaps, which are its parts. A position is your own array of heaps,
// and a turn changes one. You list, check and play the moves, and the library judges them.
//
// You own the game. Make one with nim_custom_new_on_demand or nim_custom_new, and free it with
// nim_custom_free. The library looks for no period in these games.
//
// Calls that take a const game never compute or allocate, and may run on many threads at once. If
// the answer is not known yet, they return NIM_ERR_OUT_OF_REACH. Any other call must have the game
// to itself.
typedef struct nim_custom nim_custom;

// One turn. Choices are ordered by heap, then option.
typedef struct nim_choice {
  // An index into the position.
  uint64_t heap;
  // The number of that heap's option, from 0, in the order in which they were given.
  uint64_t option;
} nim_choice;

// Frees a game. NULL is fine.
void nim_custom_free(nim_custom *game);

// Writes the position's nim-value in normal play, whatever the game's play.
nim_status nim_custom_value(const nim_custom *game,
                            const uint64_t *heaps,
                            size_t count,
                            uint64_t *value);

// Can the player to move force a win?
nim_status nim_custom_can_win(const nim_custom *game, const uint64_t *heaps, size_t count, bool *wins);

// Lists the winning moves, in pages as nim_game_winning_moves does. Only the moves up to the end
// of the page need be known, so after NIM_GOAL_MOVE ask for a page of 1. A page takes time in
// proportion to the options of the heaps that it passes.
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

// Who wins, and the first of nim_custom_winning_moves.
#define NIM_GOAL_MOVE 1

// Who wins, and all of nim_custom_winning_moves.
#define NIM_GOAL_MOVES 2

// The nim-value, for nim_custom_value.
#define NIM_GOAL_VALUE 3

// All of these, by listing every heap that can follow. That finds any cycle, and no position that
// play leads to will need more options.
#define NIM_GOAL_EVERYTHING 4

// A game that asks for a heap's options only when a question needs them. A heap is any 64-bit
// number that you like, such as a board's mask. This is usually the kind that you want.
nim_status nim_custom_new_on_demand(nim_play play, nim_custom **game);

// Does one short piece of the work towards a goal, and writes what it needs next. Call it in a
// loop, which you may leave at any time:
//
//     while (nim_custom_work(game, heaps, count, NIM_GOAL_MOVE, &next) == NIM_OK && !next.ready)
//         if (next.wants_options)
//             if (nim_custom_define(game, next.heap, list, your_options(next.heap, list)) != NIM_OK) break;
//
// The search stops as soon as it knows the answer, and keeps all that it has found for later
// questions. It tries options in your order, so put the likeliest wins first. Among the parts of
// an option, and the heaps of a position, put the hardest last: that one is searched least.
//
// If it meets a heap that can lead back to itself, it returns NIM_ERR_CYCLE and writes that heap
// to next->heap. If play passes 2^21 moves, it returns NIM_ERR_ENDLESS. The game stays usable.
//
// In misere play, a position that splits into several heaps with moves needs every heap that can
// follow. It is then solved as nim_custom_prepare describes, and may be NIM_ERR_TOO_COMPLEX.
//
// You may take turns between two questions, and neither loses its place. On a game from
// nim_custom_new, this call does what nim_custom_prepare does, whatever the goal.
nim_status nim_custom_work(nim_custom *game,
                           const uint64_t *heaps,
                           size_t count,
                           nim_goal goal,
                           nim_next *next);

// Gives the game a heap's options. Write each option as its number of parts, and then the parts.
// So {1, 7, 2, 3, 4, 0} is three options: a 7, a 3 beside a 4, or nothing. A length of 0 is a
// heap with no move. There is no end mark, so a heap may be any number, UINT64_MAX included.
//
// You may define a heap that was not asked for, but none twice: that is NIM_ERR_DEFINED_TWICE. A
// count that passes the end of the list is NIM_ERR_BAD_OPTION. Past NIM_MAX_LIST numbers or
// NIM_MAX_TABLE heaps, it returns NIM_ERR_TOO_LARGE. A call that fails defines nothing.
nim_status nim_custom_define(nim_custom *game, uint64_t heap, const uint64_t *list, size_t length);

// Gives back the list that a heap was defined with, so that you need not keep it. It writes the
// list's length to *length, and as much of the list as fits in capacity. A heap that is not
// defined is NIM_ERR_OUT_OF_REACH.
nim_status nim_custom_options(const nim_custom *game,
                              uint64_t heap,
                              uint64_t *list,
                              size_t capacity,
                              size_t *length);

// ==== Your own rules: added in turn ====

// Ends each option in the list that nim_custom_add is given.
#define NIM_END UINT64_MAX

// A game whose heaps you number from 0, and add in that order. Each gets its nim-value as it is
// added, which is the quickest way to get them all.
nim_status nim_custom_new(nim_play play, nim_custom **game);

// Defines the next heap, numbered from 0, by what a turn may leave in its place. Each option is
// any number of earlier heaps, then NIM_END. So {2, NIM_END, 1, 1, NIM_END, NIM_END} is three
// options: a 2, two 1s, or nothing. A length of 0 is a heap with no move. The parts need not sum
// to less than the heap, and options may repeat.
//
// In normal play equal heaps cancel in pairs, so a split into k equal heaps need list only one of
// them if k is odd, and none if it is even. In misere play list them all.
//
// It takes time in proportion to length, and keeps about 5 bytes for each number at most. Past
// NIM_MAX_TABLE heaps, or about 2^32 options or parts in all, it is NIM_ERR_TOO_LARGE. A call that
// fails adds nothing.
nim_status nim_custom_add(nim_custom *game, const uint64_t *options, size_t length);

// As nim_game_prepare. In normal play every position is ready at once, and in misere play so is a
// single heap from which play never leaves two that have moves.
//
// Otherwise it extends a quotient, heap by heap, which answers for any number of heaps. Past that
// it searches, within the limits of nim_game_prepare plus a copy of the options. A call also takes
// time for the whole list of any heap that it works on. Prepare again after nim_custom_add.
nim_status nim_custom_prepare(nim_custom *game, const uint64_t *heaps, size_t count, bool *ready);

#ifdef __cplusplus
}
#endif

#endif  // NIM_H
