/* Weasels and cats. The ranch draws the triceratops. */
#ifndef WEASELS_VIEW_FIELD_ACTORS_H
#define WEASELS_VIEW_FIELD_ACTORS_H

#include "view/paint/painter.h"
#include "worlds/field/state/field.h"

/* Each of these draws the weasel only if it is of that sort. */
void weasel_draw_if_walking(const struct painter *painter, const struct field *field,
                            const union actor_slot *slot);
void weasel_draw_if_busy(const struct painter *painter, const struct field *field,
                         const union actor_slot *slot);

void cat_draw(const struct painter *painter, const struct field *field,
              const union actor_slot *slot);

/* The count over weasels that hide one another. */
void crowds_draw(const struct painter *painter, const struct field *field);

#endif
