/* What the layers of the pixel picture share. */
#ifndef WEASELS_VIEW_CC2_PIXELS_LAYERS_H
#define WEASELS_VIEW_CC2_PIXELS_LAYERS_H

#include "view/cc2/pixels/shades.h"
#include "view/cc2/sight.h"

/* A cell to be drawn. Layers know it only as it is seen, so none can give a secret away. */
struct spot {
    const struct grid_view *view;
    struct point cell;
    struct cc2_seen seen;
};

/* The cell is on the map. */
struct spot spot_at(const struct grid_view *view, struct point cell);

/* The terrain that is seen next door. Off the map it is the spot's own. */
enum cc2_terrain spot_neighbour(const struct spot *spot, enum direction side);

static inline bool spot_has_active_player(const struct spot *spot)
{
    return spot->seen.actor && spot->seen.actor == cc2_active_player(cc2_of(spot->view->sim));
}

static inline void paint_spot(const struct spot *spot, struct cell_sprite sprite)
{
    paint_cell(spot->view, spot->cell, sprite);
}

/* The same on each of those sides, for a sprite that is drawn on the right one. */
void paint_spot_sides(const struct spot *spot, direction_set sides, struct cell_sprite sprite);

/* From the bottom up. */
void cc2_terrain_draw(const struct spot *spot);
void cc2_item_draw(const struct spot *spot);
void cc2_actor_draw(const struct spot *spot);
void cc2_winner_draw(const struct grid_view *view);
void cc2_overhead_draw(const struct spot *spot);

/* The one colour of each, for a map that is too small for sprites. */
uint8_t cc2_terrain_speck(const struct spot *spot);
uint8_t cc2_item_speck(enum cc2_item item);
uint8_t cc2_actor_speck(const struct cc2_actor *actor);

#endif
