/* The keys of the editor of grids. */
#ifndef WEASELS_UI_EDIT_GRID_GRID_COMMANDS_H
#define WEASELS_UI_EDIT_GRID_GRID_COMMANDS_H

#include "ui/edit/state/editor.h"

extern const struct edit_command grid_commands[];

/* The keys of the tools and of the recent brushes. */
bool grid_press(struct editor *editor, uint32_t key);

#endif
