/* The debugger's single keys. */
#ifndef WEASELS_UI_DEBUGGER_KEYS_H
#define WEASELS_UI_DEBUGGER_KEYS_H

#include "ui/debugger/state/debugger_ui.h"

void keys_press(struct debugger_ui *ui, uint32_t key);

#endif
