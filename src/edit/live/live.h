/* Plays a level while it is edited: once with no input, and once with its solution. */
#ifndef WEASELS_EDIT_LIVE_LIVE_H
#define WEASELS_EDIT_LIVE_LIVE_H

#include "edit/live/reading.h"
#include "edit/live/rehearsal.h"

enum live_run { RUN_IDLE, RUN_SOLUTION, LIVE_RUN_COUNT };

/* Start it zeroed. */
struct live {
    struct reading reading;
    uint64_t edition, stamp; /* of the draft and of the files that it names, when it was read */
    struct rehearsal runs[LIVE_RUN_COUNT];
    /* What the runs of an earlier edition gave. It stands in, so that nothing flickers. */
    struct rehearsal_result earlier[LIVE_RUN_COUNT];
    int32_t slices; /* done since the draft was read */

    struct sim *shown; /* the level at `moment` of one run, or on its way there; NULL if none */
    enum live_run shown_run;
    frame_count moment;
};

void live_free(struct live *live);

bool live_is_behind(const struct live *live, const struct draft *draft);

/* Reads the draft, and starts the runs again. */
void live_read(struct live *live, const struct draft *draft, text_patcher *patch);

bool live_has_work(const struct live *live);

/* Does one slice, and says whether there is anything new to show. */
bool live_advance(struct live *live);

/* Whether the routes are complete, and each outcome is known for as long as they last. */
bool live_is_ready(const struct live *live);

/* NULL if there is no such run. */
const struct rehearsal_result *live_result(const struct live *live, enum live_run run);

/* The inputs of that run; the idle one has none. */
struct input_span live_inputs(const struct live *live, enum live_run run);

/* Shows that frame of that run, and goes on doing so after edits. */
void live_show(struct live *live, enum live_run run, frame_count moment);

#endif
