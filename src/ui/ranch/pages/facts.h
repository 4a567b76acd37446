/* An animal's name, traits and needs, a line to each, the most useful first. */
#ifndef WEASELS_UI_RANCH_PAGES_FACTS_H
#define WEASELS_UI_RANCH_PAGES_FACTS_H

#include "ui/widgets/pens.h"
#include "view/paint/camera.h"
#include "worlds/field/state/field.h"

/* What it takes to show them all. */
struct extent facts_size(const struct field *field);

void facts_paint(struct cells *cells, struct box box, const struct field *field,
                 const struct triceratops *animal);

#endif
