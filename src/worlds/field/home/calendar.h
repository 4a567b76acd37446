/* A home's slow time: what comes of days, whether or not the player is there. */
#ifndef WEASELS_WORLDS_FIELD_HOME_CALENDAR_H
#define WEASELS_WORLDS_FIELD_HOME_CALENDAR_H

#include "worlds/field/state/field.h"

/* From 1. */
static inline int32_t calendar_day(const struct homestead *home)
{
    return home->age / DAY + 1;
}

/* Up to a YEAR, at one go. Call it before the herd is aged by as much. */
void calendar_dig(struct field *field, int32_t seconds);

/* And this one after. */
void calendar_pass(struct field *field, int32_t seconds);

/* Once a tic. */
void calendar_take_turn(struct field *field);

#endif
