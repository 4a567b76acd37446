/* The editor for fields and ranches. */
#ifndef WEASELS_UI_EDIT_FIELD_FIELD_EDITOR_H
#define WEASELS_UI_EDIT_FIELD_FIELD_EDITOR_H

#include "ui/edit/state/mode.h"

extern const struct edit_mode field_edit_mode;

#endif
