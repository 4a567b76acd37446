/* Every actor's route, over the picture of a field. */
#ifndef WEASELS_UI_EDIT_SCREEN_ROUTES_H
#define WEASELS_UI_EDIT_SCREEN_ROUTES_H

#include "ui/edit/state/editor.h"

void routes_draw(const struct editor *editor, struct canvas *canvas);

/* Says how each ends. */
void routes_annotate(const struct editor *editor, struct cells *cells);

#endif
