/* The editor's rows of text: the status above the picture, and the cursor and hints below it. */
#ifndef WEASELS_UI_EDIT_SCREEN_EDIT_HUD_H
#define WEASELS_UI_EDIT_SCREEN_EDIT_HUD_H

#include "ui/edit/state/editor.h"

void edit_hud_paint(struct editor *editor, struct cells *cells);

#endif
