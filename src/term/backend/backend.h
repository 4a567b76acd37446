/* What the presenter asks of a terminal library. Cells are reduced ones: see reduce/reduce.h. */
#ifndef WEASELS_TERM_BACKEND_BACKEND_H
#define WEASELS_TERM_BACKEND_BACKEND_H

#include <stddef.h>

#include "term/device/capabilities.h"
#include "term/reduce/changes.h"

/* Sizes are the bytes sent, or an estimate where the library does not tell. */
struct backend {
    /* Takes over the screen behind `fd`, or gives NULL. The capabilities outlive the result. */
    void *(*open)(const struct capabilities *capabilities, int fd);
    /* Only frees: the capabilities' `restore` gives the screen back. */
    void (*close)(void *screen);
    /* Comes before any drawing, and leaves the screen's contents unknown. */
    void (*resize)(void *screen, struct point size);
    /* Moves what whole rows show up and left. NULL if that would save nothing. */
    size_t (*shift)(void *screen, int32_t top, int32_t rows, struct point by);
    /* Sends the changed cells, after any shifts. */
    size_t (*draw)(void *screen, struct screen_change change);
    size_t pen_bytes; /* for row_estimate */
};

extern const struct backend curses_backend;
extern const struct backend tickit_backend;

#endif
