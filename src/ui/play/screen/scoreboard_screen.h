/* An arcade's boards in full, from which an entry can be watched or debugged. */
#ifndef WEASELS_UI_PLAY_SCREEN_SCOREBOARD_SCREEN_H
#define WEASELS_UI_PLAY_SCREEN_SCOREBOARD_SCREEN_H

#include "ui/app/app.h"

/* On the board of the level that has that name; with NULL, on the overall one alone. */
void scoreboard_screen_open(struct app *app, const char *name);

#endif
