/* Finds events in either direction, a slice at a time so that it can be interrupted. */
#ifndef WEASELS_DEBUG_TRAVEL_SEARCH_H
#define WEASELS_DEBUG_TRAVEL_SEARCH_H

#include "debug/travel/journal.h"
#include "debug/travel/scan.h"

/* A matcher that has nothing more to say of a match gives MATCHED. */
enum { NO_MATCH = 0, MATCHED = 1 };

/* `match` gives a positive tag of its own choosing, or NO_MATCH. It sees events in order of time,
 * and is primed before each slice. */
struct matcher {
    void (*prime)(void *context, const struct moment *moment); /* optional */
    int32_t (*match)(void *context, const struct moment *moment, const struct event *event);
    void *context;
};

struct match {
    int32_t tag;
    struct recorded_event event;
};

enum search_state {
    SEARCH_RUNNING,
    SEARCH_FOUND,
    SEARCH_AT_START,
    SEARCH_AT_END,
    SEARCH_AT_LIMIT,
    SEARCH_STATE_COUNT,
};

struct search {
    struct matcher matcher; /* without `match`, it only runs */
    struct position from;   /* itself never matches */
    bool backward;
    int32_t count;     /* matches still to pass; the last is the one wanted */
    frame_count limit; /* the most frames to look through */
    struct scan scan;  /* not yet aimed; going backward, it must have a scout */

    /* Start the rest zeroed. */
    enum search_state state;
    struct match found;
    struct position reached; /* the match, or a place that it has looked as far as */
    frame_count covered;

    /* Backward, it looks through one window of frames after another, each from its start. */
    bool in_window;
    int64_t seen; /* matches so far in the window, or since `from` */
    int64_t pick; /* which of them to keep; 0 for the last */
};

/* For the last match at or before a position. It leaves the timeline where it is. */
struct search search_for_latest(struct timeline *timeline, struct matcher matcher,
                                struct position at);
void search_advance(struct search *search);
void search_close(struct search *search);

/* The same at once, within `limit` frames, and no further than keyframes make quick. The tag may be
 * NO_MATCH. */
struct match search_lately(struct timeline *timeline, struct matcher matcher, struct position at,
                           frame_count limit);

#endif
