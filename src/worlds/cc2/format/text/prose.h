/* Any text as INI values: a line for each of its lines, with a backslash before what a value would
 * lose. */
#ifndef WEASELS_WORLDS_CC2_FORMAT_TEXT_PROSE_H
#define WEASELS_WORLDS_CC2_FORMAT_TEXT_PROSE_H

#include <stdbool.h>
#include <stdio.h>

/* Start it zeroed. */
struct prose {
    char *text; /* the caller's to free; NULL until it has a line */
    size_t length, capacity;
};

/* False if memory runs out. */
bool prose_add_line(struct prose *prose, const char *value);

/* Undoes the backslashes, in place. \n gives `line_end`. */
void prose_unescape(char *value, char line_end);

/* At least one line, even for empty text. */
void prose_put(FILE *stream, const char *key, const char *text);

#endif
