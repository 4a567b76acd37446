/* Particles. Each is a function of an effect in the state and of that effect's age. */
#ifndef WEASELS_VIEW_FIELD_EFFECTS_H
#define WEASELS_VIEW_FIELD_EFFECTS_H

#include "view/paint/painter.h"
#include "worlds/field/state/field.h"

void effects_draw(const struct painter *painter, const struct field *field);

#endif
