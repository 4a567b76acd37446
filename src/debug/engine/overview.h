/* What happens over a whole run, past and future, for the timeline's bar. It runs a simulation of
 * its own a slice at a time, and its size does not depend on the run's length. */
#ifndef WEASELS_DEBUG_ENGINE_OVERVIEW_H
#define WEASELS_DEBUG_ENGINE_OVERVIEW_H

#include "debug/engine/debugger_state.h"

enum { OVERVIEW_BINS = 4096, ENDING_KINDS = 4 };

/* An ending's mark is OVERVIEW_ENDING shifted left by its index in `endings`. */
enum overview_mark { OVERVIEW_HIT = 1, OVERVIEW_ENDING = 2 };

/* Start it zeroed. */
struct overview {
    struct sim *sim;
    int32_t run;
    uint64_t timeline_edition, breakpoints_edition;
    frame_count horizon;    /* how far it means to look */
    frame_count last_noted; /* the last input, mark or place visited */
    frame_count bin_frames;
    uint8_t bins[OVERVIEW_BINS];
    const char *endings[ENDING_KINDS + 1]; /* the final states that it has seen; ends with NULL */
};

void overview_free(struct overview *overview);

/* Starts again if the run or the breakpoints have changed. Says whether there is more to do. */
bool overview_update(struct overview *overview, const struct debugger *debugger);
void overview_work(struct overview *overview, struct debugger *debugger);

/* To the run's end, or as far as it means to look. */
frame_count overview_length(const struct overview *overview);

/* The frames that a bar should span: those, less any long stretch at the end that has nothing. */
frame_count overview_span(const struct overview *overview);

/* All the marks from `first` up to, but without, `end`. */
uint32_t overview_marks(const struct overview *overview, frame_count first, frame_count end);

#endif
