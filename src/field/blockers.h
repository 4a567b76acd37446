/* The blockers phase: a walker that faces a near blocker turns, at most once a tic. */
#ifndef WEASELS_FIELD_BLOCKERS_H
#define WEASELS_FIELD_BLOCKERS_H

#include "field/field.h"

void field_run_blockers(struct field *field);

#endif
