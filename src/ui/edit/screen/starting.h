/* The ways into the editor from a menu. */
#ifndef WEASELS_UI_EDIT_SCREEN_STARTING_H
#define WEASELS_UI_EDIT_SCREEN_STARTING_H

#include "ui/app/app.h"

/* Each asks what it needs, adds to the player's own levels, and opens the editor on that. */
void edit_new_level(struct app *app);
void edit_copy_of(struct app *app, const char *name);
void edit_copy_of_any(struct app *app);

/* For one of the player's own. They are told if it cannot be opened. */
void edit_own_level(struct app *app, const char *name);

#endif
