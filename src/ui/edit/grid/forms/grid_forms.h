/* The pages of a grid level's form. */
#ifndef WEASELS_UI_EDIT_GRID_FORMS_GRID_FORMS_H
#define WEASELS_UI_EDIT_GRID_FORMS_GRID_FORMS_H

#include "ui/edit/forms/form.h"

extern const struct form_page burrow_level_page, cc2_level_page, size_page, clues_page,
    dialogue_page;

/* Asks what is to be said in the selection, and makes it an area of dialogue. */
void dialogue_ask_for_area(struct editor *editor);

#endif
