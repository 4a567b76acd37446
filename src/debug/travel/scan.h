/* Runs frames under observation, and tells the position of every event. */
#ifndef WEASELS_DEBUG_TRAVEL_SCAN_H
#define WEASELS_DEBUG_TRAVEL_SCAN_H

#include "debug/query/moment.h"
#include "history/timeline.h"

struct scanner {
    /* Optional: sees the state that the first frame starts from. */
    void (*prime)(void *context, const struct moment *moment);
    void (*notice)(void *context, const struct moment *moment, const struct event *event);
    void *context;
};

/* Runs `first` to `last`, or until the level is over, and leaves the timeline there. */
void scan_frames(struct timeline *timeline, frame_count first, frame_count last,
                 const struct scanner *scanner);

#endif
