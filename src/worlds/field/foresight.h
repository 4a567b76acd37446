/* Whether a breeding goal can still be met, for all that the ground and the future show. */
#ifndef WEASELS_WORLDS_FIELD_FORESIGHT_H
#define WEASELS_WORLDS_FIELD_FORESIGHT_H

#include "worlds/field/prospects.h"

/* It knows all that breeding_prospect does, and likewise errs only toward hope. It may run a copy
 * of the field on for minutes of play, so it is not for every picture. */
enum prospect breeding_foresight(const struct field *field);

/* A scene can move or make anything, and the player can set some off. Then only counting holds. */
bool scenes_may_interfere(const struct field *field);

#endif
