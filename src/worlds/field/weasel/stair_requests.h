/* Calls for stairs, which a weasel posts at a wall that stands between it and the exit. */
#ifndef WEASELS_WORLDS_FIELD_WEASEL_STAIR_REQUESTS_H
#define WEASELS_WORLDS_FIELD_WEASEL_STAIR_REQUESTS_H

#include "worlds/field/weasel/weasel.h"

/* Sizes up the wall that the weasel faces, and posts a call if stairs could top it. */
void stair_request_post(struct field *field, const struct weasel *weasel);

/* Closes and returns the open call that the weasel stands at, or NULL. */
const struct stair_request *stair_request_take(struct field *field, const struct weasel *weasel);

#endif
