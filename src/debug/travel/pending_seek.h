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

/* Start it zeroed. It must not be moved while it is pending. */
struct pending_seek {
    enum { PENDING_NONE, PENDING_GOTO, PENDING_STEP, PENDING_CONTINUE } kind;
    struct search search;     /* a goto uses only its state and where it has reached */
    frame_count target;       /* of a goto */
    struct step_request step; /* of a step, even one in time; otherwise its unit is NULL */
};

/* Each of these begins one. A frame is brought within bounds, and a step in time is a goto. */
void pending_seek_goto(struct pending_seek *seek, const struct cursor *cursor, int64_t frame);
void pending_seek_step(struct pending_seek *seek, const struct cursor *cursor,
                       struct step_request step);
void pending_seek_continue(struct pending_seek *seek, const struct cursor *cursor,
                           struct matcher breakpoints, enum time_direction direction,
                           bool unlimited);

/* Does one slice, and says whether the seek is ready to finish. */
bool pending_seek_advance(struct pending_seek *seek, const struct cursor *cursor);

/* Whether it is a step in search of something rare that found none, and so goes nowhere. */
bool pending_seek_is_fruitless(const struct pending_seek *seek);

/* Moves the cursor to where the seek has reached, ready or not. */
void pending_seek_move_cursor(const struct pending_seek *seek, struct cursor *cursor);

#endif
