/* The text that lies over the World pane's picture. */
#ifndef WEASELS_UI_DEBUGGER_PANES_WORLD_LABELS_H
#define WEASELS_UI_DEBUGGER_PANES_WORLD_LABELS_H

#include "ui/debugger/panes/panes.h"

/* The featured probe's name, the dot's place, a route's numbers, and whatever is being said. */
void world_labels_paint(struct debugger_ui *ui, struct cells *cells, struct box box);

#endif
