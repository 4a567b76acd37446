/* A row of a scene's listing, with the present image and the next action marked. */
#ifndef WEASELS_DEBUG_QUERY_SCENE_ROWS_H
#define WEASELS_DEBUG_QUERY_SCENE_ROWS_H

#include "base/text.h"
#include "sim/listing.h"

struct scene_row_text {
    char text[1024];
};

/* "▶   4-7  image 2", or "→        narrator say Hello" for an action. Safe to print. */
struct scene_row_text scene_row_format(const struct listing_row *row);

#endif
