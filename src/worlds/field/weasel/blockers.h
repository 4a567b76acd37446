/* The blockers phase: a walker that faces a near blocker turns, at most once a tic. */
#ifndef WEASELS_WORLDS_FIELD_WEASEL_BLOCKERS_H
#define WEASELS_WORLDS_FIELD_WEASEL_BLOCKERS_H

#include "worlds/field/state/field.h"

void field_run_blockers(struct field *field);

#endif
