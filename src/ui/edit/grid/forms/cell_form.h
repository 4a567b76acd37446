/* The form for the cell at the cursor: its layers, and the lines that name it. */
#ifndef WEASELS_UI_EDIT_GRID_FORMS_CELL_FORM_H
#define WEASELS_UI_EDIT_GRID_FORMS_CELL_FORM_H

#include "ui/edit/state/editor.h"

void cell_form_open(struct editor *editor);

/* Moves the line of the burrow's actor at the cursor so many places down its list, or as far as it
 * will go. The change is left unsettled. */
void actor_reorder(struct editor *editor, int32_t places);

#endif
