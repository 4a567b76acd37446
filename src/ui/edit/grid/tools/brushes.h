/* The ways in which a brush is come by. */
#ifndef WEASELS_UI_EDIT_GRID_TOOLS_BRUSHES_H
#define WEASELS_UI_EDIT_GRID_TOOLS_BRUSHES_H

#include "ui/edit/grid/tools/grid_tools.h"

/* Lists the world's brushes, and makes the commonest the recent ones. */
void brushes_start(struct editor *editor);

/* A searchable list of them all. */
void brushes_open(struct editor *editor);

/* The top layer of the cell at the cursor; then each layer below it, and then the whole cell. */
void brush_pick(struct editor *editor);

/* Turns or varies it, in its place among the recent ones. False if it has no other form. */
bool brush_change(struct editor *editor, square_change *change);

/* "Water: drowns you; a block fills it." */
struct square_words brush_about(const struct grid_look *look, const struct grid_brush *brush);

#endif
