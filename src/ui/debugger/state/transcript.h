/* The latest commands and their replies. */
#ifndef WEASELS_UI_DEBUGGER_STATE_TRANSCRIPT_H
#define WEASELS_UI_DEBUGGER_STATE_TRANSCRIPT_H

#include "screen/cells.h"

enum { TRANSCRIPT_LINES = 1000 };

enum line_tone { TONE_COMMAND, TONE_ANSWER, TONE_ERROR };

/* Start it zeroed. */
struct transcript {
    struct transcript_line {
        char *text;
        enum line_tone tone;
    } lines[TRANSCRIPT_LINES]; /* a ring */
    size_t count;              /* of all that were ever added */
    size_t last_command;       /* its index */
};

void transcript_free(struct transcript *transcript);

/* The text may have several lines. */
void transcript_add(struct transcript *transcript, enum line_tone tone, const char *text);

/* Shows the end, but from the last command if its reply is longer than the box. `scroll` counts
 * rows down from there, and is kept within bounds. Returns the rows left below the box. */
int32_t transcript_paint(const struct transcript *transcript, struct cells *cells, struct box box,
                         int32_t *scroll);

#endif
