/* The colours and markings of a variant, as a function of the place on its body. */
#ifndef WEASELS_VIEW_RANCH_COAT_H
#define WEASELS_VIEW_RANCH_COAT_H

#include "view/mesh/mesh.h"
#include "worlds/field/level/variants.h"

/* `rest` is a point of the unposed mesh, so markings move with the skin. */
uint8_t coat_colour(const struct variant *variant, enum mesh_surface surface, struct vector rest);

/* The same coat for a terminal with few colours: bright, with black markings. */
struct variant coat_made_plain(const struct variant *variant);

#endif
