/* The last thing that happened to an entity. */
#ifndef WEASELS_DEBUG_TURNING_POINT_H
#define WEASELS_DEBUG_TURNING_POINT_H

#include "debug/cursor.h"
#include "debug/search.h"

/* Its last transition at or before `at`; or its removal, unless a final state accounts for that;
 * or its creation. The tag is 0 if none is within `limit` frames. This moves the timeline. */
struct match turning_point_find(struct timeline *timeline, struct subject subject,
                                struct position at, frame_count limit);

/* The last death or escape of any actor, likewise. */
struct match turning_point_last_ending(struct timeline *timeline, struct position at,
                                       frame_count limit);

/* Remembers a search, so that a pane can show the answer after every step. Start it zeroed. */
struct turning_memo {
    int32_t run;
    uint64_t edition;
    struct subject subject;
    struct match found;
    struct position from, until; /* where the answer holds */
};

/* NULL if there has been none lately. `run` tells one timeline from the next. */
const struct happening *turning_memo_recall(struct turning_memo *memo, struct subject subject,
                                            const struct cursor *cursor, int32_t run);

/* "weasel 0 went from walking to falling at 22.2, because the ground was gone." */
struct happening_text turning_point_sentence(const struct happening *happening);

#endif
