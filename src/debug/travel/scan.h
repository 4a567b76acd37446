/* Runs frames under observation, and tells the position of every event. Whatever may take long is
 * done a slice at a time, so that it can be interrupted. */
#ifndef WEASELS_DEBUG_TRAVEL_SCAN_H
#define WEASELS_DEBUG_TRAVEL_SCAN_H

#include "history/timeline.h"
#include "naming/moment.h"

/* The frames in a slice: fewer, the more is going on, but at least a tic's. */
frame_count slice_frames(const struct sim *sim);

/* Seeks by one slice, and says whether it is now at that frame, or where the level is over. */
bool timeline_approach(struct timeline *timeline, frame_count frame);

struct scanner {
    /* Optional: sees the state that each slice starts from. */
    void (*prime)(void *context, const struct moment *moment);
    void (*notice)(void *context, const struct moment *moment, const struct event *event);
    void *context;
};

/* Of the frames from `first` to `last`, or until the level is over. `last` may be moved on. */
struct scan {
    struct timeline *timeline;
    struct sim *scout; /* which runs in the timeline's place; or NULL */
    frame_count first, last;
    const struct subject *asked_about; /* whose hindrances are wanted, or NULL */
};

/* One that leaves the timeline where it is, and so has no way back to make if it is given up. */
struct scan scan_aside(struct timeline *timeline);
void scan_close(struct scan *scan);

/* A scout starts from the last keyframe, however far back that is. */
void scan_aim(struct scan *scan, frame_count first, frame_count last);

/* Whether a scout would reach `first` soon enough for a pane to wait. */
bool scan_starts_soon(const struct timeline *timeline, frame_count first);

/* The first does one slice, and says whether that was the last. The scanner may be NULL. */
bool scan_advance(struct scan *scan, const struct scanner *scanner);
void scan_finish(struct scan *scan, const struct scanner *scanner);

const struct sim *scan_sim(const struct scan *scan);

/* A whole scan on the timeline itself, which is left at its end. */
void scan_frames(struct timeline *timeline, frame_count first, frame_count last,
                 const struct scanner *scanner);

#endif
