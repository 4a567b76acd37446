/* The land round a field, which is only a picture: what meets the level's edge runs on. */
#ifndef WEASELS_VIEW_FIELD_SCENERY_OUTSKIRTS_H
#define WEASELS_VIEW_FIELD_SCENERY_OUTSKIRTS_H

#include "view/field/scenery/patch_grid.h"

/* Fills the patches outside the level, once those inside it are there. */
void outskirts_fill(const struct patch_grid *grid, const struct field *field, int32_t zoom);

#endif
