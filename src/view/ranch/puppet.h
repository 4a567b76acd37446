/* One triceratops, drawn at any size: in the field, on its card and in the recipe book. */
#ifndef WEASELS_VIEW_RANCH_PUPPET_H
#define WEASELS_VIEW_RANCH_PUPPET_H

#include "screen/canvas.h"
#include "view/mesh/triceratops_rig.h"
#include "view/paint/art.h"
#include "worlds/field/level/traits.h"

struct puppet {
    struct pose pose;
    const struct variant *variant; /* NULL for a silhouette */
    struct point feet;             /* the canvas pixel in the middle of its bottom row */
    float scale;                   /* canvas pixels to a world pixel */
    bool plain;                    /* for a terminal with few colours */
    struct traits traits;          /* zero for one that is usual in every way */
    bool shadowing;                /* see struct raster_style */
};

/* It lasts until the next call. */
const struct skin *variant_skin(const struct art *art, const struct variant *variant);

/* How many times more room it needs than the usual triceratops; at least 1. */
float skin_oversize(const struct art *art, const struct skin *skin);

void puppet_draw(struct canvas *canvas, const struct skin *skin, const struct puppet *puppet);

/* The canvas pixel where a point of the unposed mesh goes, if it follows `bone`. */
struct point puppet_locate(const struct puppet *puppet, enum triceratops_bone bone,
                           struct vector rest);

#endif
