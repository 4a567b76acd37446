/* The editor's keys in a field. */
#ifndef WEASELS_UI_EDIT_FIELD_FIELD_COMMANDS_H
#define WEASELS_UI_EDIT_FIELD_FIELD_COMMANDS_H

#include "ui/edit/state/mode.h"

extern const struct edit_command field_commands[];

#endif
