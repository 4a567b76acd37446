/* The shotgun, which bursts balloons, tears umbrellas and lights fuses. */
#ifndef WEASELS_WORLDS_FIELD_TOOLS_SHOTGUN_H
#define WEASELS_WORLDS_FIELD_TOOLS_SHOTGUN_H

#include "worlds/field/state/field.h"

/* `tic` is the one on which the shot takes effect. */
void shotgun_fire(struct field *field, struct point aim, int32_t tic);

#endif
