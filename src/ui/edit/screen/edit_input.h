/* Takes the editor's keys and mouse to the cursor, the camera, a command or the mode. */
#ifndef WEASELS_UI_EDIT_SCREEN_EDIT_INPUT_H
#define WEASELS_UI_EDIT_SCREEN_EDIT_INPUT_H

#include "ui/edit/state/editor.h"

void edit_input_handle(struct editor *editor, const struct input_event *event);

#endif
