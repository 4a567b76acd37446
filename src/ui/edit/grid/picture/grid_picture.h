/* The editor's picture of a grid: the level, its routes and wires, and what is being done to it. */
#ifndef WEASELS_UI_EDIT_GRID_PICTURE_GRID_PICTURE_H
#define WEASELS_UI_EDIT_GRID_PICTURE_GRID_PICTURE_H

#include "ui/edit/grid/tools/grid_tools.h"

void grid_picture_paint(struct editor *editor, struct cells *cells);

/* The cells that are linked with the one at the cursor. To be freed. */
struct cell_list grid_links(const struct editor *editor);

#endif
