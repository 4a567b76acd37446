/* Puts what `why` has found into words and fields: the cause first, and the rest briefly. */
#ifndef WEASELS_DEBUG_COMMANDS_EXPLANATION_H
#define WEASELS_DEBUG_COMMANDS_EXPLANATION_H

#include "debug/engine/reply.h"
#include "debug/travel/journal.h"

/* `evidence` is all that the entity saw and did in that frame, up to and with the change. `earlier`
 * is the same for the frame where the cause lay, or is empty. Gives the deciding probe, whose type
 * is NULL if there is none. */
struct recorded_event explanation_give(const struct recorded_event *change,
                                       const struct journal *evidence,
                                       const struct journal *earlier, const struct moment *now,
                                       struct reply *answer);

#endif
