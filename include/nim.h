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

#define NIM_VERSION_MINOR 0

#define NIM_VERSION_PATCH 0

// NIM_OK or a NIM_ERR_ value; later releases may add errors. For every call that returns one:
//
// - An array may be NULL if its count is 0. Other pointers are required, unless a call says
//   otherwise, and none is kept after the call.
// - Input and output arrays must not overlap.
// - On failure outputs are untouched, except that a constructor sets *game to NULL, and that
//   nothing is promised of them after NIM_ERR_INTERNAL.
// - Nothing aborts or throws, and nothing prints but the report behind a NIM_ERR_INTERNAL.
typedef int32_t nim_status;

// Success.
#define NIM_OK 0

// A required pointer is NULL.
#define NIM_ERR_NULL_POINTER 1

// No takes, a take of 0, or min_take above max_take.
#define NIM_ERR_BAD_TAKES 2

// Not an octal code.
#define NIM_ERR_BAD_CODE 3

// Neither NIM_PLAY_NORMAL nor NIM_PLAY_MISERE.
#define NIM_ERR_BAD_PLAY 4

// A heap is above nim_game_reach: call nim_game_extend in steps.
#define NIM_ERR_OUT_OF_REACH 5

// Past a stated limit, or a count that no array in memory could have.
#define NIM_ERR_TOO_LARGE 6

// The rules do not allow the move in this position.
#define NIM_ERR_ILLEGAL_MOVE 7

// No legal move is left.
#define NIM_ERR_GAME_OVER 8

// Memory ran out. Work done so far is kept.
#define NIM_ERR_NO_MEMORY 9

// A bug in the library, caught before it reached the caller.
#define NIM_ERR_INTERNAL 10

// What a status means, in English, with the remedy if there is one. For any integer it is a
// static string, never NULL: do not free it.
const char *nim_status_message(nim_status status);

// The version of the library that is linked, such as "1.0.0". Static: do not free it.
const char *nim_version(void);

// ==== The classic game, in bulk ====

// Answers count separate games: sets wins[i] to nim_can_win(heaps[i]). It allocates nothing,
// and runs at about the speed of reading heaps.
nim_status nim_can_win_many(const uint32_t *heaps, size_t count, bool *wins);

#ifdef __cplusplus
}
#endif

#endif  // NIM_H
