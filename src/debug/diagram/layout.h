/* Gives each state of a plan its box, as generously as the room allows. */
#ifndef WEASELS_DEBUG_DIAGRAM_LAYOUT_H
#define WEASELS_DEBUG_DIAGRAM_LAYOUT_H

#include "base/geometry.h"
#include "debug/diagram/plan.h"

struct diagram_layout {
    const struct diagram_plan *plan;
    bool framed;        /* states have borders; if not, each is one row */
    int32_t stub_width; /* with its word */
    struct box boxes[MOST_STATES];
    int32_t underpass_row; /* of the arrow between the two columns */
    int32_t foot_row;      /* of the line that feeds the states at the foot */
    int32_t columns, rows; /* more than the room, if even the smallest layout does not fit */
};

void diagram_layout_make(struct diagram_layout *layout, const struct diagram_plan *plan,
                         int32_t columns, int32_t rows);

/* How far beyond its column the arrow between two of its states runs, or 0 if it goes straight or
 * there is none. Both index the group. */
int32_t diagram_layout_detour(const struct diagram_layout *layout, const struct state_group *group,
                              int32_t upper, int32_t lower);

/* Whether an arrow passes under the hub, from one column to the other. */
bool diagram_has_underpass(const struct diagram_plan *plan);

#endif
