/* The editor's modes for the two grid worlds. */
#ifndef WEASELS_UI_EDIT_GRID_GRID_EDITOR_H
#define WEASELS_UI_EDIT_GRID_GRID_EDITOR_H

#include "ui/edit/state/mode.h"

extern const struct edit_mode burrow_edit_mode, cc2_edit_mode;

#endif
