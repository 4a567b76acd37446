/* Picks out, from all that an entity saw in a frame, what decided its change. */
#ifndef WEASELS_DEBUG_TRAVEL_EVIDENCE_H
#define WEASELS_DEBUG_TRAVEL_EVIDENCE_H

#include "debug/travel/journal.h"

/* These look among the events that the changed entity had before `change`, in its phase. `change`
 * may be of any kind, and need not be in the journal. */

/* The last probe that found what the transition's cause needs, or NULL. */
const struct recorded_event *evidence_deciding_probe(const struct journal *journal,
                                                     const struct recorded_event *change);

/* Whom that probe or the facts name: an actor rather than anything else, and then the last. */
struct party evidence_other_party(const struct journal *journal,
                                  const struct recorded_event *change);

/* The earlier frame that the facts go back to, or 0. */
frame_count evidence_origin(const struct journal *journal, const struct recorded_event *change);

#endif
