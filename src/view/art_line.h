/* One line of an art file, split at its spaces, and what is wrong with it. */
#ifndef WEASELS_VIEW_ART_LINE_H
#define WEASELS_VIEW_ART_LINE_H

#include "base/text.h"

enum { MOST_WORDS = 64 };

struct art_line {
    char *at[MOST_WORDS];
    int32_t count;
    char cause[160];
};

/* Each of these returns false after setting the cause. */
PRINTF_LIKE(2) bool art_line_refuse(struct art_line *words, const char *format, ...);

/* Splits the line in place, as far as a word that begins with a semicolon. */
bool art_line_split(struct art_line *words, char *line);
bool art_line_number(struct art_line *words, const char *word, int32_t low, int32_t high,
                     int32_t *number);
/* A colour of the palette from 16 up, or "clear". */
bool art_line_colour(struct art_line *words, int32_t index, uint8_t *colour);

#endif
