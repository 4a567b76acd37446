/* The debugger's single keys. */
#ifndef WEASELS_UI_DEBUGGER_KEYS_H
#define WEASELS_UI_DEBUGGER_KEYS_H

#include "ui/debugger/desk.h"

void keys_press(struct desk *desk, uint32_t key);

/* The commonest, on one row. */
void keys_paint_hints(struct strip *strip);

/* All of them, in a panel. */
void keys_paint_help(const struct desk *desk, struct cells *cells);

#endif
