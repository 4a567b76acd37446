/* The screen on which a level of any world is edited. */
#ifndef WEASELS_UI_EDIT_SCREEN_EDITOR_SCREEN_H
#define WEASELS_UI_EDIT_SCREEN_EDITOR_SCREEN_H

#include "edit/draft/template.h"
#include "ui/edit/state/editor.h"

/* A file that is not there starts from the template. NULL, and a problem, if it cannot be opened.
 * In a kiosk it must be one of the player's own levels, and can name no file outside them. */
struct editor *editor_open(struct app *app, const char *path, enum template_kind kind,
                           struct problems *problems);

bool screen_is_editor(const struct screen *screen);

#endif
