/* Asks the solver whether the level can be won, and more cheaply than par. */
#ifndef WEASELS_UI_EDIT_SCREEN_SOLVING_H
#define WEASELS_UI_EDIT_SCREEN_SOLVING_H

#include "ui/edit/state/editor.h"

void solving_open(struct editor *editor);

#endif
