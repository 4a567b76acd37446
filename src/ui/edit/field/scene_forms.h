/* The forms for a field's [scenes], and for the scene files that those name. */
#ifndef WEASELS_UI_EDIT_FIELD_SCENE_FORMS_H
#define WEASELS_UI_EDIT_FIELD_SCENE_FORMS_H

#include "ui/edit/forms/form.h"

extern const struct form_page scenes_page;

/* Asks which scene a new line of [scenes] is to name, and makes the file if there is none. For an
 * area, the author then draws its box. */
void scene_ask_for_file(struct editor *editor, const char *key);

/* Opens the form of the scene that a line of [scenes] names. */
void scene_open_form(struct editor *editor, int32_t line);

#endif
