/* Reads lines, numbers and words as a person types them. strtoull alone would take "-1" and "12abc". */
#ifndef NUMBER_H
#define NUMBER_H

#include <ctype.h>
#include <errno.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline const char *skip_space(const char *text) {
    while (isspace((unsigned char)*text)) text++;
    return text;
}

/* Reads a decimal number and the white space around it. Returns the rest of the text, or NULL. */
static inline const char *read_number(const char *text, uint64_t *number) {
    char *end;
    text = skip_space(text);
    if (*text == '+') text++;
    if (!isdigit((unsigned char)*text)) return NULL;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return errno ? NULL : skip_space(end);
}

/* Is the whole text one number from 0 to max? */
static inline bool parse_number(const char *text, uint64_t max, uint64_t *number) {
    const char *rest = read_number(text, number);
    return rest && !*rest && *number <= max;
}

/* Is the text this word, in any case and with any white space around it? */
static inline bool is_word(const char *text, const char *lower_case) {
    for (text = skip_space(text); *lower_case; text++, lower_case++)
        if (tolower((unsigned char)*text) != *lower_case) return false;
    return !*skip_space(text);
}

/* The library takes no code of one character, since that is what UTF-16 looks like. An argument is never that. */
static inline const char *as_code(const char *text) { return is_word(text, "0") ? "0." : is_word(text, "4") ? "4." : text; }

/* Reads a line of any length, which the caller frees. NULL at the end of input, or for the word q or quit. */
static inline char *read_line(void) {
    char *line = NULL;
    for (size_t length = 0, size = 0;; length++) {
        const int next = getchar();
        if (next == EOF && length == 0) return NULL;
        if (length == size) {
            char *longer = (char *)realloc(line, size = 2 * size + 80);
            if (!longer) break;
            line = longer;
        }
        /* A NUL would hide the rest of the line, so it becomes a character that no move has. */
        line[length] = next == '\0' ? '?' : (char)next;
        if (next != EOF && next != '\n') continue;
        line[length] = '\0';
        if (is_word(line, "q") || is_word(line, "quit")) break;
        return line;
    }
    free(line);
    return NULL;
}

/* A script with Windows line ends leaves a carriage return on its last argument, or as one more. */
static inline void drop_carriage_return(int *argc, char **argv) {
    if (*argc < 2) return;
    char *last = argv[*argc - 1];
    const size_t length = strlen(last);
    if (length == 0 || last[length - 1] != '\r') return;
    last[length - 1] = '\0';
    if (length == 1) argv[--*argc] = NULL;
}

#endif
