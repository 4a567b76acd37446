/* What `step` and `back` count. */
#ifndef WEASELS_DEBUG_TRAVEL_STEP_UNIT_H
#define WEASELS_DEBUG_TRAVEL_STEP_UNIT_H

#include "sim/sim.h"

enum step_unit {
    UNIT_PROBE,
    UNIT_PHASE,
    UNIT_FRAME,
    UNIT_TIC,
    UNIT_TRANSITION,
    UNIT_ENDING,
    STEP_UNIT_COUNT
};

struct step_unit_type {
    const char *name, *plural;
    /* A unit is either a kind of event or a length of time. */
    bool (*matches)(const struct sim *sim, const struct event *event);
    frame_count frames;
    bool takes_subject; /* a step may count only one entity's */
    /* A step that finds none stays where it was: always, or only if it gave up looking. */
    bool stays_if_none, stays_at_limit;
};

extern const struct step_unit_type step_units[STEP_UNIT_COUNT];

#endif
