/* The colours and markings of a variant, as a function of the place on its body. */
#ifndef WEASELS_VIEW_RANCH_COAT_H
#define WEASELS_VIEW_RANCH_COAT_H

#include "view/mesh/mesh.h"
#include "worlds/field/level/variants.h"

struct animal_coat {
    const uint8_t *colours; /* one for each enum coat */
    enum pattern pattern;
    bool has_eyes; /* or else they are left as face, for dots to stand in */
    bool is_bold;  /* for a small picture: fewer and larger markings, and the far side darker */
    bool faces_left;
};

/* `rest` is a point of the unposed mesh, so markings move with the skin. */
uint8_t coat_colour(const struct animal_coat *coat, enum mesh_surface surface, struct vector rest);

/* Never 0, and the same for two coats only if they colour alike. */
uint64_t coat_identity(const struct animal_coat *coat);

/* The same coat for a terminal with few colours: bright, with black markings. */
struct variant coat_made_plain(const struct variant *variant);

#endif
