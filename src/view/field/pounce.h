/* The marks that show what a cat will do. Each differs in shape, and so needs no colour. */
#ifndef WEASELS_VIEW_FIELD_POUNCE_H
#define WEASELS_VIEW_FIELD_POUNCE_H

#include "view/paint/painter.h"
#include "worlds/field/forecast.h"

/* A ring within which the cat pounces on the dot. */
void pounce_draw_reach(const struct painter *painter, const struct field *field,
                       const struct cat *cat);

/* Its walk as specks, its leap as a line that fills in while it shimmies, a tray where it lands or
 * a cross where it is stopped, and brackets round its prey. */
void pounce_draw(const struct painter *painter, const struct field *field,
                 const struct cat_forecast *forecast);

/* A snore over a dot that has gone stale. */
void pounce_draw_stale_dot(const struct painter *painter, struct point dot);

#endif
