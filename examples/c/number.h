/* Reads a number as a person types it. strtoull alone would take "-1" and "12abc". */
#ifndef NUMBER_H
#define NUMBER_H

#include <ctype.h>
#include <errno.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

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

#endif
