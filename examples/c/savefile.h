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

/* Only games that split heaps are studied, so a list of digits holds all their numbers. */
static bool is_same_game(const nim_game *ours, const nim_game *theirs) {
    nim_rules a, b;
    uint64_t digits_a[NIM_MAX_DIGITS + 1] = {0}, digits_b[NIM_MAX_DIGITS + 1] = {0};
    nim_game_rules(ours, &a, digits_a, NIM_MAX_DIGITS + 1);
    nim_game_rules(theirs, &b, digits_b, NIM_MAX_DIGITS + 1);
    return a.kind == b.kind && a.play == b.play && memcmp(digits_a, digits_b, sizeof digits_a) == 0;
}

/* Puts the game in the file, if there is one, in the place of a new *game with the same rules. Gives
 * NULL, or why not. */
static const char *read_game(nim_game **game, const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) return errno == ENOENT ? NULL : strerror(errno);
    size_t size;
    uint8_t *bytes = read_all(file, &size);
    const char *failure = bytes ? NULL : strerror(errno);
    fclose(file);

    nim_game *loaded = NULL;
    if (!failure) {
        nim_status status = nim_game_load(bytes, size, &loaded);
        if (status != NIM_OK)
            failure = nim_status_message(status);
        else if (!is_same_game(*game, loaded))
            failure = "it holds another game, or the other play";
    }
    nim_game_free(failure ? loaded : *game);
    if (!failure) *game = loaded;
    free(bytes);
    return failure;
}

#endif
