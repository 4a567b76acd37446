/* Lines over a grid: routes and wires. They cross open ground, and pass under all else. */
#ifndef WEASELS_UI_EDIT_GRID_PICTURE_STRANDS_H
#define WEASELS_UI_EDIT_GRID_PICTURE_STRANDS_H

#include "ui/edit/grid/tools/grid_tools.h"

/* One painting of the level. It goes on the view's canvas unless the view is in glyphs. */
struct grid_scene {
    struct editor *editor;
    const struct sim *sim;
    struct cells *cells;
    struct box seen; /* the cells of the map that show */
};

struct square scene_square(const struct grid_scene *scene, struct point cell);
struct swatch scene_swatch(const struct grid_scene *scene, struct point cell);

/* The sides by which a line leaves each cell that is seen. */
struct strand {
    const struct grid_scene *scene;
    uint8_t *sides;
};

struct strand strand_start(const struct grid_scene *scene);

/* Along the row, and then along the column. */
void strand_join(struct strand *strand, struct point from, struct point to);

struct strand_style {
    uint8_t colour;
    bool is_wire;  /* it is heavy in glyphs, and crosses plain walls too */
    int32_t aside; /* in pixels: how far up and left of the middle it runs */
};

/* It is then freed. */
void strand_paint(struct strand *strand, struct strand_style style);

#endif
