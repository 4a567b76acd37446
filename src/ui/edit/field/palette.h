/* Everything that can be added to a field, with a picture of each. */
#ifndef WEASELS_UI_EDIT_FIELD_PALETTE_H
#define WEASELS_UI_EDIT_FIELD_PALETTE_H

#include "ui/edit/field/field_tools.h"

void field_palette_open(struct editor *editor);

#endif
