/* Calls for stairs, which a weasel posts at a wall that stands between it and the exit. */
#ifndef WEASELS_FIELD_CALLS_H
#define WEASELS_FIELD_CALLS_H

#include "field/weasel.h"

/* When this many are remembered, a new one takes the place of the oldest. */
enum { MOST_CALLS = 128, CALL_REACH_X = 2, CALL_REACH_Y = 5 };

struct call {
    struct point spot;
    int32_t dir; /* toward the wall */
    int32_t duration;
    int32_t posted_at; /* a tic */
    bool open;
};

struct calls {
    struct call items[MOST_CALLS];
    int32_t count, open_count;
};

/* Sizes up the wall that the weasel faces, and posts a call if stairs could top it. */
void calls_post(struct field *field, const struct weasel *weasel);

/* Closes and returns the open call that the weasel stands at, or NULL. */
const struct call *calls_take(struct field *field, const struct weasel *weasel);

#endif
