/* Calls for stairs, which a weasel posts at a wall that stands between it and the exit. */
#ifndef WEASELS_WORLDS_FIELD_WEASEL_STAIR_REQUESTS_H
#define WEASELS_WORLDS_FIELD_WEASEL_STAIR_REQUESTS_H

#include "worlds/field/weasel/weasel.h"

/* When this many are remembered, a new one takes the place of the oldest. */
enum { MOST_STAIR_REQUESTS = 128, REQUEST_REACH_X = 2, REQUEST_REACH_Y = 5 };

struct stair_request {
    struct point spot;
    int32_t dir; /* toward the wall */
    int32_t duration;
    int32_t posted_at; /* a tic */
    bool open;
};

struct stair_requests {
    struct stair_request items[MOST_STAIR_REQUESTS];
    int32_t count, open_count;
};

/* Sizes up the wall that the weasel faces, and posts a call if stairs could top it. */
void stair_request_post(struct field *field, const struct weasel *weasel);

/* Closes and returns the open call that the weasel stands at, or NULL. */
const struct stair_request *stair_request_take(struct field *field, const struct weasel *weasel);

#endif
