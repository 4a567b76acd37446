/* The picture of a running world: a pure function of its state and of the painter. */
#ifndef WEASELS_VIEW_PICTURE_H
#define WEASELS_VIEW_PICTURE_H

#include "sim/sim.h"
#include "view/mesh/skeleton_sink.h"
#include "view/paint/painter.h"

/* The world's size in pixels, for its camera. */
struct extent picture_extent(const struct sim *sim);

/* The part of that which the player may be shown now. */
struct box picture_in_view(const struct sim *sim);

/* Sizes the canvas to the camera's view, and draws every pixel of it. */
void picture_draw(const struct painter *painter, const struct sim *sim);

/* Further off than this, glyphs tell more than pixels do. */
enum { FURTHEST_CLEAR_ZOOM = 3 };

/* A world whose cells are too many kinds for a few pixels also has a picture in glyphs, which
 * takes as much room as pixels do at this zoom. 0 if it has none. */
int32_t picture_glyph_zoom(const struct sim *sim);

/* Paints that picture, for a camera at that zoom. */
void picture_paint_glyphs(struct cells *cells, struct box area, const struct sim *sim,
                          const struct camera *camera, bool shows_secrets);

/* Reports nothing for an entity that has no skeleton. */
void picture_report_skeleton(const struct art *art, const struct sim *sim,
                             const struct entity *entity, const struct skeleton_sink *sink);

#endif
