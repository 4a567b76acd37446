/* The mouse in the debugger. */
#ifndef WEASELS_UI_DEBUGGER_MOUSE_H
#define WEASELS_UI_DEBUGGER_MOUSE_H

#include "screen/input.h"
#include "ui/debugger/state/debugger_ui.h"

/* A press, drag, release or turn of the wheel, on the panes as they were last painted. */
void mouse_use(struct debugger_ui *ui, const struct input_event *event);

/* Says whether the picture must change, since the World pane shows where the mouse is. */
bool mouse_hover(struct debugger_ui *ui, struct point cell);

/* Ends any drag. */
void mouse_forget(struct debugger_ui *ui);

#endif
