/* A state machine as a figure of boxes and arrows, drawn from the table that it obeys. */
#ifndef WEASELS_DEBUG_DIAGRAM_DIAGRAM_H
#define WEASELS_DEBUG_DIAGRAM_DIAGRAM_H

#include "debug/diagram/chart.h"
#include "debug/diagram/plan.h"
#include "sim/event.h"

struct diagram_highlight {
    int32_t state;           /* or NOBODY */
    struct transition taken; /* its edge may be NULL */
};

/* The drawing is larger than the room only if the machine cannot be made to fit. */
struct chart diagram_draw(const struct diagram_plan *plan, struct diagram_highlight highlight,
                          int32_t columns, int32_t rows);

#endif
