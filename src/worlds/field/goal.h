/* Winning and losing a field. */
#ifndef WEASELS_WORLDS_FIELD_GOAL_H
#define WEASELS_WORLDS_FIELD_GOAL_H

#include "worlds/field/state/field.h"

/* Those that the level begins with or releases, and those that scenes have made so far. */
int32_t field_weasel_total(const struct field *field);

/* Weasels in the field that have not escaped or been counted as killed. */
int32_t field_weasels_alive(const struct field *field);

/* How many more may escape before the level is lost; -1 if there is no such number. */
int32_t field_escapes_allowed(const struct field *field);

/* -1 in an untimed level. */
int32_t field_tics_left(const struct field *field);

/* The outcome phase. */
void field_judge(struct field *field);
const char *field_verdict(const struct sim *sim);

#endif
