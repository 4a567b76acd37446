/* What counts as an actor's end: a death or an escape. */
#ifndef WEASELS_DEBUG_QUERY_ENDING_H
#define WEASELS_DEBUG_QUERY_ENDING_H

#include "sim/sim.h"

/* Whether no edge leads out of the state. */
bool state_is_final(const struct machine *machine, int32_t state);

/* Whether the event is an actor's end: it entered a final state, or was removed from another. */
bool event_is_ending(const struct sim *sim, const struct event *event);

#endif
