/* Finds an entity's route by replaying the run, and chooses its turning points. */
#ifndef WEASELS_DEBUG_TRAVEL_TRACER_H
#define WEASELS_DEBUG_TRAVEL_TRACER_H

#include "debug/travel/earthworks.h"
#include "debug/travel/route.h"
#include "debug/travel/scan.h"

struct tracer {
    struct route *route; /* its own, unless this is set to NULL */
    struct scan scan;
    struct earthworks earthworks;
    bool is_complete; /* the entity has reached its end */
    bool was_turned;  /* by anything between that and its start */

    /* What it has learnt in this phase, which may belong to a transition still to come. Its `sort`
     * is the other party's type, or NULL. */
    struct turning_point fact;
    bool is_fact_routine;
    frame_count on_works_at; /* when it was last on or in what somebody had made; or 0 */
};

/* From the start up to frame `last`. It must not be moved until it is closed. */
void tracer_open(struct tracer *tracer, struct timeline *timeline, struct subject subject,
                 frame_count last);
void tracer_close(struct tracer *tracer);

/* Does one slice, and says whether that was the last. */
bool tracer_advance(struct tracer *tracer);

#endif
