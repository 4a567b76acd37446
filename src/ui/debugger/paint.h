/* Puts the panes together, with the rows above and below them. */
#ifndef WEASELS_UI_DEBUGGER_PAINT_H
#define WEASELS_UI_DEBUGGER_PAINT_H

#include "ui/debugger/state/debugger_ui.h"

void debugger_ui_paint(struct debugger_ui *ui, struct cells *cells);

#endif
