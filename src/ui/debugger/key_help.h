/* What the screen says about the debugger's keys. */
#ifndef WEASELS_UI_DEBUGGER_KEY_HELP_H
#define WEASELS_UI_DEBUGGER_KEY_HELP_H

#include "ui/debugger/state/debugger_ui.h"

/* The commonest, on one row. */
void key_help_paint_hints(const struct debugger_ui *ui, struct strip *strip);

/* All of them, in a panel. */
void key_help_paint_panel(const struct debugger_ui *ui, struct cells *cells);

#endif
