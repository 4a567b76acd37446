/* Finds events in either direction, a slice at a time so that it can be interrupted. */
#ifndef WEASELS_DEBUG_TRAVEL_SEARCH_H
#define WEASELS_DEBUG_TRAVEL_SEARCH_H

#include "debug/travel/journal.h"
#include "history/timeline.h"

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

    /* Start the rest zeroed. */
    enum search_state state;
    struct match found;
    struct position reached; /* the match, or how far it has looked */
    frame_count covered;
};

void search_advance(struct search *search, struct timeline *timeline);

/* The last match at or before a position and within `limit` frames. Its tag may be NO_MATCH. */
struct match search_latest(struct timeline *timeline, struct matcher matcher, struct position at,
                           frame_count limit);

#endif
