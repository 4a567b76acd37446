/* Follows another visitor's run, live, from level to level. */
#ifndef WEASELS_UI_ARCADE_WATCH_SCREEN_H
#define WEASELS_UI_ARCADE_WATCH_SCREEN_H

#include "arcade/live/presence.h"
#include "ui/app/app.h"

void watch_screen_open(struct app *app, struct seat_name seat);

/* The seat that is being watched, or NULL if it is a screen of another kind. */
const struct seat_name *screen_watched_seat(const struct screen *screen);

#endif
