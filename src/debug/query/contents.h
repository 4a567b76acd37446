/* What is at a point of the map, in words: "floor", or "floor with item red_key, no_sign". */
#ifndef WEASELS_DEBUG_QUERY_CONTENTS_H
#define WEASELS_DEBUG_QUERY_CONTENTS_H

#include "sim/sim.h"

struct contents {
    char text[160];
};

/* Its terrain, and whatever other layers the trace gives. */
struct contents contents_at(const struct sim *sim, struct point point);

#endif
