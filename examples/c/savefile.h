/* Keeps a game in a file, which other runs may share. The file never goes back to less than it held. */
#ifndef SAVEFILE_H
#define SAVEFILE_H

#include <errno.h>
#include <nim.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "replace.h"

enum { CHECKSUM_BYTES = 4 };

typedef struct {
    const char *path;
    /* How the file ended when this run last read or wrote it. Loading it again could take seconds. */
    bool is_seen;
    uint8_t checksum[CHECKSUM_BYTES];
} save_file;

static void note_seen(save_file *save, const uint8_t *bytes, size_t size) {
    memcpy(save->checksum, bytes + size - CHECKSUM_BYTES, CHECKSUM_BYTES);
    save->is_seen = true;
}

static bool is_as_seen(const save_file *save, FILE *file) {
    uint8_t end[CHECKSUM_BYTES];
    return save->is_seen && fseek(file, -CHECKSUM_BYTES, SEEK_END) == 0 && fread(end, sizeof end, 1, file) == 1 &&
           memcmp(end, save->checksum, sizeof end) == 0;
}

static size_t saved_size(const nim_game *game) {
    size_t size = 0;
    nim_game_save(game, NULL, 0, &size);
    return size;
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

/* In misere play the values may go further than the reach. Of two tables with no period, the longer has more. */
static bool holds_more(const nim_game *theirs, const nim_game *ours) {
    uint64_t preperiod, their_period, our_period;
    nim_game_period(theirs, &preperiod, &their_period);
    nim_game_period(ours, &preperiod, &our_period);
    const bool has_more_values = !our_period && (their_period || saved_size(theirs) > saved_size(ours));
    return has_more_values || nim_game_reach(theirs) > nim_game_reach(ours);
}

/* If the file's game has got further than *game, it takes its place. Gives NULL, or why the file is of no use. */
static const char *read_game(nim_game **game, save_file *save) {
    FILE *file = fopen(save->path, "rb");
    if (!file) return errno == ENOENT ? NULL : strerror(errno);
    if (is_as_seen(save, file)) {
        fclose(file);
        return NULL;
    }
    rewind(file);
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
    if (!failure) note_seen(save, bytes, size);
    const bool is_taken = !failure && holds_more(loaded, *game);
    nim_game_free(is_taken ? *game : loaded);
    if (is_taken) *game = loaded;
    free(bytes);
    return failure;
}

static const char *write_game(const nim_game *game, save_file *save, const locked_file *locked) {
    size_t size = saved_size(game);
    uint8_t *bytes = malloc(size);
    if (!bytes) return "out of memory";
    nim_game_save(game, bytes, size, &size);
    const char *failure = replace_file(locked, bytes, size) ? NULL : strerror(errno);
    if (!failure) note_seen(save, bytes, size);
    free(bytes);
    return failure;
}

/* Leaves both *game and the file with whichever has got further. Gives NULL, or why the file is not written. */
static const char *save_game(nim_game **game, save_file *save, const locked_file *locked) {
    const char *failure = read_game(game, save);
    return failure ? failure : write_game(*game, save, locked);
}

#endif
