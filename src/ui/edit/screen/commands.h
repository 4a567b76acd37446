/* The editor's keys. */
#ifndef WEASELS_UI_EDIT_SCREEN_COMMANDS_H
#define WEASELS_UI_EDIT_SCREEN_COMMANDS_H

#include "ui/edit/state/editor.h"

/* Those of every world. A mode's own come before them. */
extern const struct edit_command shared_commands[];

/* A list of those that apply now. */
void command_menu_open(struct editor *editor);

/* What the key would do now, or NULL. */
const struct edit_command *command_for(const struct editor *editor, uint32_t key);

#endif
