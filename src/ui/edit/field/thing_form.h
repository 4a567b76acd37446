/* The form that gives one thing's exact place, and the other words of its line. */
#ifndef WEASELS_UI_EDIT_FIELD_THING_FORM_H
#define WEASELS_UI_EDIT_FIELD_THING_FORM_H

#include "ui/edit/field/field_tools.h"

/* Of the chosen thing. */
void thing_form_open(struct editor *editor);

/* Changes what it is made of, or its fruit or its variant, to the next. */
bool thing_has_flavour(const struct thing *thing);
void thing_change_flavour(struct editor *editor, const struct thing *thing);

#endif
