/* What a ranch adds to a field's HUD. */
#ifndef WEASELS_UI_RANCH_RANCH_HUD_H
#define WEASELS_UI_RANCH_RANCH_HUD_H

#include "ui/widgets/strip.h"
#include "worlds/field/state/field.h"

/* Tells of a triceratops, fruit or egg. False for anything else. */
bool ranch_describe(struct strip *strip, const struct field *field, const struct entity *entity);

/* Tells of whoever is nearest to starving. False if nobody is near it. */
bool ranch_warning(struct strip *strip, const struct field *field);

/* Says so if two that want a mate cannot reach each other. */
void ranch_advise(struct strip *strip, const struct field *field);

#endif
