/* A scene's images and actions, in the Machine pane. */
#ifndef WEASELS_UI_DEBUGGER_PANES_SCENE_LISTING_H
#define WEASELS_UI_DEBUGGER_PANES_SCENE_LISTING_H

#include "ui/debugger/panes/panes.h"

/* It keeps the present image in view, and scrolls from there. */
void scene_listing_paint(struct debugger_ui *ui, const struct entity *scene, struct strip *heading,
                         struct box box);

#endif
