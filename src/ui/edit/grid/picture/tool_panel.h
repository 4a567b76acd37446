/* The tools and brushes, on screen to be clicked. */
#ifndef WEASELS_UI_EDIT_GRID_PICTURE_TOOL_PANEL_H
#define WEASELS_UI_EDIT_GRID_PICTURE_TOOL_PANEL_H

#include "ui/edit/grid/tools/grid_tools.h"

/* These are the mode's. */
int32_t tool_panel_width(const struct editor *editor, int32_t room);
void tool_panel_paint(struct editor *editor, struct cells *cells, struct box box);
void tool_panel_click(struct editor *editor, int32_t item);

/* What is at the cursor; and where there is no panel, the tool and the recent brushes. */
void tool_panel_describe(struct editor *editor, struct strip *strip);

#endif
