/* How to play, and what each key does. */
#ifndef WEASELS_UI_PLAY_SCREEN_HELP_H
#define WEASELS_UI_PLAY_SCREEN_HELP_H

#include "ui/app/app.h"
#include "ui/play/run/mode.h"

/* Opens at that world's page, or at `first` if that is not NULL. */
void help_open(struct app *app, const struct play_mode *mode, const struct help_sheet *first);

#endif
