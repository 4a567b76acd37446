/* The last thing that happened to an entity. */
#ifndef WEASELS_DEBUG_TRAVEL_LAST_CHANGE_H
#define WEASELS_DEBUG_TRAVEL_LAST_CHANGE_H

#include "debug/travel/cursor.h"
#include "debug/travel/search.h"

/* Matches its transitions and its creation; and its removal, unless a final state accounts for
 * that. The subject is borrowed. */
struct matcher last_change_matcher(struct subject *subject);

/* The last death or escape of any actor, as search_lately finds it. */
struct match last_ending_find(struct timeline *timeline, struct position at, frame_count limit);

/* Remembers a search, so that a pane can show the answer after every step. Start it zeroed. */
struct last_change_cache {
    int32_t run;
    uint64_t edition;
    struct subject subject;
    struct match found;
    struct position from, until; /* where the answer holds */
};

/* NULL if there has been none lately. `run` tells one timeline from the next. */
const struct recorded_event *last_change_recall(struct last_change_cache *cache,
                                                struct subject subject, const struct cursor *cursor,
                                                int32_t run);

/* "weasel 0 went from walking to falling at 22.2, in the critters phase, because ..." */
struct recorded_event_text last_change_sentence(const struct recorded_event *recorded,
                                                bool names_phase);

#endif
