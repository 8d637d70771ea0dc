/* Keeps a game in a file. */
#ifndef SAVEFILE_H
#define SAVEFILE_H

#include <errno.h>
#include <nim.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "replace.h"

/* Gives NULL, or why the file is not written. */
static const char *write_game(const nim_game *game, const char *path) {
    size_t size = 0;
    nim_game_save(game, NULL, 0, &size);
    uint8_t *bytes = malloc(size);
    if (!bytes) return "out of memory";
    nim_game_save(game, bytes, size, &size);
    const char *failure = replace_file(path, bytes, size) ? NULL : strerror(errno);
    free(bytes);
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
