/* How near a run came to its goal. */
#ifndef WEASELS_SOLVE_FIELD_PROGRESS_H
#define WEASELS_SOLVE_FIELD_PROGRESS_H

#include "worlds/field/state/field.h"

enum { MILESTONE = 1000 };

/* A milestone is a weasel killed, or one kept in where that is the goal, or a new variant. Lesser
 * things, such as wounds and lunches, count for part of one. The field is at the run's end, which
 * may be after it was lost. */
int32_t field_progress(const struct field *field, int32_t lost_on_tic);

#endif
