/* Draws a skinned mesh as pixel art: flat shades, a depth buffer and dark edges. */
#ifndef WEASELS_VIEW_MESH_RASTER_H
#define WEASELS_VIEW_MESH_RASTER_H

#include "screen/canvas.h"
#include "view/mesh/skin.h"

struct raster_style {
    /* The unshaded colour of the point that lies at `rest` in the unposed mesh. */
    uint8_t (*colour)(const void *context, enum mesh_surface surface, struct vector rest);
    const void *context;
    /* If not 0, the picture is kept for the next time. It must differ wherever colours would. */
    uint64_t look;
    /* Added to the vote of each of a surface's samples, so that a horn that is thinner than a pixel
     * does not vanish. A surface that has any is thin. */
    uint8_t extra_votes[SURFACE_COUNT];
    float crease; /* a step in depth that draws an edge, in canvas pixels; 0 draws none */
    uint8_t matt; /* a colour that takes no highlight, or 0 */
    bool outline;
    bool flat; /* no shades, which in a small picture would be taken for markings */
    /* It casts a shadow on what is already there. For a canvas that began as STAMP_CLEAR. */
    bool shadowing;
    bool unlit; /* no shades, and black edges: for a terminal with few colours */
};

/* The stance's origin is the top left corner of the pixel `origin`. */
void raster_draw(struct canvas *canvas, struct point origin, const struct skin *skin,
                 const struct stance *stance, const struct raster_style *style);

/* The pixel that a point of a stance falls on. */
static inline struct point raster_project(struct point origin, struct vector seen)
{
    return (struct point){origin.x + (int32_t)floorf(seen.x), origin.y + (int32_t)floorf(-seen.y)};
}

#endif
