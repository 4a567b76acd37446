/* The editor's keys on one page, from its tables of commands. */
#ifndef WEASELS_UI_EDIT_SCREEN_EDIT_HELP_H
#define WEASELS_UI_EDIT_SCREEN_EDIT_HELP_H

#include "ui/edit/state/editor.h"

void edit_help_open(struct editor *editor);

#endif
