/* Where the debugger stands in a run. Stepping is replaying: every move restores a keyframe, runs
 * on, and copies the state at the wanted event. */
#ifndef WEASELS_DEBUG_TRAVEL_CURSOR_H
#define WEASELS_DEBUG_TRAVEL_CURSOR_H

#include "debug/travel/journal.h"
#include "history/timeline.h"

struct cursor {
    struct timeline *timeline; /* borrowed; at rest, it is at the end of the cursor's frame */
    struct moment now;
    bool between_phases;
    bool giving;          /* the next frame's inputs were given since it last moved */
    struct sim *shown;    /* what `now` points to */
    struct sim *before;   /* the state at the stop before this one */
    struct journal tic;   /* this tic's events so far */
    frame_count furthest; /* that the run has been to since it was last edited */
    uint64_t edition;     /* the timeline's, as of `furthest` */
};

/* At the timeline's present. */
void cursor_open(struct cursor *cursor, struct timeline *timeline);
void cursor_close(struct cursor *cursor);

/* Takes the timeline one slice nearer to the target, and says whether cursor_go would now be quick.
 * Either way, it is quick to where the timeline then is. */
bool cursor_approach(const struct cursor *cursor, struct position target);

/* Goes no further than where the level is over. */
void cursor_go(struct cursor *cursor, struct position target);

/* The event that it stands just after, or NULL at a phase's beginning or end. */
const struct recorded_event *cursor_event(const struct cursor *cursor);

/* Makes `before` the state as the present phase began. */
void cursor_recall_phase_start(struct cursor *cursor);

/* Brings the timeline back after a scan. */
void cursor_restore_timeline(const struct cursor *cursor);

#endif
