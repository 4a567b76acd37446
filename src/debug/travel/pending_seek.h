/* A move of the cursor that may take a while, and so is made a slice at a time. */
#ifndef WEASELS_DEBUG_TRAVEL_PENDING_SEEK_H
#define WEASELS_DEBUG_TRAVEL_PENDING_SEEK_H

#include "debug/travel/cursor.h"
#include "debug/travel/search.h"
#include "debug/travel/step_unit.h"

/* How far `continue` and `step` look before they give up. */
enum { SEARCH_TICS = 100000 };

enum time_direction { TIME_FORWARD, TIME_BACKWARD };

struct step_request {
    const struct step_unit_type *unit;
    int32_t count;
    struct subject only; /* whose events count, or NO_SUBJECT */
    enum time_direction direction;
};

/* It searches for its target, unless it is a goto, and then travels there. It must not be moved. */
struct pending_seek {
    enum { PENDING_GOTO, PENDING_STEP, PENDING_CONTINUE } kind;
    struct search search;     /* a goto's has ended from the start */
    struct step_request step; /* of a step, even one in time; otherwise its unit is NULL */
    bool arrived;
};

/* Each of these begins one. A frame is brought within bounds, and a step in time is a goto. */
void pending_seek_goto(struct pending_seek *seek, int64_t frame);
void pending_seek_return(struct pending_seek *seek, struct position position);
void pending_seek_step(struct pending_seek *seek, const struct cursor *cursor,
                       struct step_request step);
void pending_seek_continue(struct pending_seek *seek, const struct cursor *cursor,
                           struct matcher breakpoints, enum time_direction direction,
                           bool unlimited);

/* Begins a `continue` again, from the hit that the cursor has been moved to. */
void pending_seek_go_on(struct pending_seek *seek, const struct cursor *cursor);

/* Does one slice, and says whether the seek is ready to finish. */
bool pending_seek_advance(struct pending_seek *seek, const struct cursor *cursor);

/* Whether it is a step in search of something rare that found none, and so goes nowhere. */
bool pending_seek_is_fruitless(const struct pending_seek *seek);

/* Moves the cursor to where the seek has reached, ready or not. */
void pending_seek_move_cursor(const struct pending_seek *seek, struct cursor *cursor);

/* How it ended, or SEARCH_RUNNING if it is not ready. */
enum search_state pending_seek_state(const struct pending_seek *seek);

/* The frame that it has got to. */
frame_count pending_seek_progress(const struct pending_seek *seek, const struct cursor *cursor);

void pending_seek_close(struct pending_seek *seek);

#endif
