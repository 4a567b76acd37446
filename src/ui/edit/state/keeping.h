/* Keeps the author's work: saving, leaving, and what other programs do to the files. */
#ifndef WEASELS_UI_EDIT_STATE_KEEPING_H
#define WEASELS_UI_EDIT_STATE_KEEPING_H

#include "ui/edit/state/editor.h"

/* Says whether all is saved. If not, the author has been told, or is being asked. */
bool editor_save(struct editor *editor);

/* Asks first, if there are changes. */
void editor_leave(struct editor *editor);

/* Looks at the disk and keeps the rescue file, when each is due. It gives when to call it next. */
int64_t editor_keep_up(struct editor *editor);

#endif
