/* Arranges a state machine for drawing. The busiest state is a tall hub, and the rest stand in a
 * column on each side of it, so that most arrows are straight. An edge with many sources becomes
 * one short stub, and states that only stubs lead to go in a row at the foot. */
#ifndef WEASELS_DEBUG_DIAGRAM_PLAN_H
#define WEASELS_DEBUG_DIAGRAM_PLAN_H

#include <stdbool.h>

#include "sim/machine.h"

enum { MOST_STATES = 32 };

enum state_group_name { GROUP_LEFT, GROUP_RIGHT, GROUP_FOOT, STATE_GROUP_COUNT };

/* From top to bottom, or from left to right. */
struct state_group {
    int32_t states[MOST_STATES];
    int32_t count;
};

struct diagram_plan {
    const struct machine *machine;
    int32_t state_count;
    int32_t hub;
    uint32_t arrows[MOST_STATES]; /* STATE_BITs: where each has an arrow of its own to */
    uint32_t stubs[MOST_STATES];  /* STATE_BITs: the sources of each one's stub */
    /* The only arrow from one column to the other joins their last states. */
    struct state_group groups[STATE_GROUP_COUNT];
};

void diagram_plan_make(struct diagram_plan *plan, const struct machine *machine);

/* Whether the edge, taken from that state, is drawn as a stub. */
bool diagram_plan_uses_stub(const struct diagram_plan *plan, const struct edge *edge, int32_t from);

/* Whether a set of sources is large enough to be called "any". */
bool diagram_plan_is_any(const struct diagram_plan *plan, uint32_t sources);

static inline bool diagram_plan_has_arrow(const struct diagram_plan *plan, int32_t from, int32_t to)
{
    return to >= 0 && plan->arrows[from] & STATE_BIT(to);
}

static inline bool diagram_plan_joins(const struct diagram_plan *plan, int32_t a, int32_t b)
{
    return diagram_plan_has_arrow(plan, a, b) || diagram_plan_has_arrow(plan, b, a);
}

#endif
