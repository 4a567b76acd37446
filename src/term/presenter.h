/* Brings the terminal up to date with a painted grid: the HUD first, only what has changed, and by
 * shifting rows where a camera has panned. */
#ifndef WEASELS_TERM_PRESENTER_H
#define WEASELS_TERM_PRESENTER_H

#include <stdbool.h>
#include <stddef.h>

#include "term/backend/backend.h"
#include "term/reduce/reduce.h"

struct presenter {
    const struct backend *backend;
    void *screen;
    struct reducer reducer;
    struct cells painted;  /* the caller paints here */
    struct cells shown;    /* reduced, as the terminal has it */
    int32_t *row_origins;  /* the camera's column when each shown row was drawn */
    struct cell *wanted;   /* all of `painted`, reduced */
    struct cell *shifted;  /* room for one row */
    int32_t next_band_row; /* where a picture that was cut short goes on */
};

struct presented {
    size_t bytes; /* 0 if nothing had changed */
    bool whole;
};

/* The capabilities outlive the presenter. Resize before presenting. */
bool presenter_open(struct presenter *presenter, const struct capabilities *capabilities, int fd);
void presenter_close(struct presenter *presenter);
/* Blanks `painted`, and forgets what the terminal shows. */
void presenter_resize(struct presenter *presenter, struct point size);
/* Stops at the first row of the band that takes it past the budget. */
struct presented presenter_present(struct presenter *presenter, size_t budget);

#endif
