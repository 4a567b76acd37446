/* Every actor's route, over the editor's picture. */
#ifndef WEASELS_UI_EDIT_SCREEN_ROUTES_H
#define WEASELS_UI_EDIT_SCREEN_ROUTES_H

#include "ui/edit/state/editor.h"

/* The status row has the same colours, and so is their legend. */
uint8_t route_colour(enum live_run run);

void routes_draw(const struct editor *editor, struct canvas *canvas);

/* Says how each ends. In a picture of glyphs, this paints the routes too. */
void routes_annotate(const struct editor *editor, struct cells *cells);

#endif
