/* What each kind of world gives the view. view/picture.c lists them. */
#ifndef WEASELS_VIEW_PAINT_WORLD_PICTURE_H
#define WEASELS_VIEW_PAINT_WORLD_PICTURE_H

#include "sim/sim.h"
#include "view/mesh/skeleton_sink.h"
#include "view/paint/painter.h"

struct world_picture {
    const struct world *world;
    int32_t unit_pixels; /* world pixels to each unit of a level's width and height */
    /* The canvas is already the size of the camera's view. */
    void (*draw)(const struct painter *painter, const struct sim *sim);
    /* Optional: see picture_glyph_zoom. The origin is in characters. */
    int32_t glyph_zoom;
    void (*paint_glyphs)(struct cells *cells, struct box area, const struct sim *sim,
                         struct point origin, bool shows_secrets);
    /* NULL if nothing in the world has a skeleton. */
    void (*report_skeleton)(const struct art *art, const struct sim *sim,
                            const struct entity *entity, const struct skeleton_sink *sink);
    /* Optional. The pixels that its rules let the player see; otherwise all may be seen. */
    struct box (*in_view)(const struct sim *sim);
};

#endif
