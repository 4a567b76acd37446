/* Asks a visitor whose key is new to an arcade for a nickname, or for a join code. */
#ifndef WEASELS_UI_ARCADE_WELCOME_H
#define WEASELS_UI_ARCADE_WELCOME_H

#include "ui/app/app.h"

/* If it is put away, they stay a guest. The screen beneath is to clear `is_at_door`. */
void welcome_open(struct app *app);

#endif
