/* Keeps a game in a file, so that a kill or a full disk at any moment leaves the last good one. */
#ifndef SAVEFILE_H
#define SAVEFILE_H

#include <errno.h>
#include <nim.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
static bool reach_disk(FILE *file) { return _commit(_fileno(file)) == 0; }
static bool replace(const char *from, const char *to) {
    errno = EACCES; /* Windows does not set it. */
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING);
}
#else
#include <unistd.h>
static bool reach_disk(FILE *file) { return fsync(fileno(file)) == 0; }
static bool replace(const char *from, const char *to) { return rename(from, to) == 0; }
#endif

/* The saved game, which the caller frees. NULL if memory ran out. */
static uint8_t *to_bytes(const nim_game *game, size_t *size) {
    nim_game_save(game, NULL, 0, size);
    uint8_t *bytes = malloc(*size);
    if (bytes) nim_game_save(game, bytes, *size, size);
    return bytes;
}

/* Writes a new file beside the old, and only then puts it in its place. Gives NULL, or why not. */
static const char *write_game(const nim_game *game, const char *path) {
    size_t size, room = strlen(path) + sizeof ".part";
    uint8_t *bytes = to_bytes(game, &size);
    char *part = malloc(room);
    const char *failure = bytes && part ? NULL : "out of memory";
    if (!failure) {
        snprintf(part, room, "%s.part", path);
        FILE *file = fopen(part, "wb");
        bool written = file && fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && reach_disk(file);
        if (!written) failure = strerror(errno);
        if (file && fclose(file) != 0) failure = strerror(errno);
        if (!failure && !replace(part, path)) failure = strerror(errno);
        if (failure && file) remove(part);
    }
    free(bytes);
    free(part);
    return failure;
}

/* All of a file, which the caller frees. NULL if that fails. */
static uint8_t *read_all(FILE *file, size_t *size) {
    uint8_t *bytes = NULL;
    *size = 0;
    for (size_t room = 4096;; room += room / 2) {
        uint8_t *longer = realloc(bytes, room);
        if (!longer) break;
        bytes = longer;
        *size += fread(bytes + *size, 1, room - *size, file);
        if (ferror(file)) break;
        if (*size < room) return bytes;
    }
    free(bytes);
    return NULL;
}

/* A save starts with 18 bytes that end in the length of the rules, and then the rules: see
 * docs/format.md. That much names the game and its play. A code's length fits two bytes. */
static bool is_same_game(const uint8_t *ours, const uint8_t *theirs, size_t their_size) {
    const size_t length = 18 + ours[14] + 256 * (size_t)ours[15];
    return their_size >= length && memcmp(ours + 12, theirs + 12, length - 12) == 0;
}

/* Puts the game in the file, if there is one, in the place of a new *game with the same rules. Gives
 * NULL, or why not. */
static const char *read_game(nim_game **game, const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) return errno == ENOENT ? NULL : strerror(errno);
    size_t our_size, their_size;
    uint8_t *ours = to_bytes(*game, &our_size), *theirs = read_all(file, &their_size);
    const char *failure = ours && theirs ? NULL : strerror(errno);
    fclose(file);

    nim_game *loaded = NULL;
    if (!failure) {
        nim_status status = nim_game_load(theirs, their_size, &loaded);
        if (status != NIM_OK)
            failure = nim_status_message(status);
        else if (!is_same_game(ours, theirs, their_size))
            failure = "it holds another game, or the other play";
    }
    nim_game_free(failure ? loaded : *game);
    if (!failure) *game = loaded;
    free(ours);
    free(theirs);
    return failure;
}

#endif
