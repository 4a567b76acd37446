/* The screen on which a level of any world is played. */
#ifndef WEASELS_UI_PLAY_SCREEN_PLAY_SCREEN_H
#define WEASELS_UI_PLAY_SCREEN_PLAY_SCREEN_H

#include "ui/play/run/play.h"

struct play *play_open(struct app *app, const struct play_request *request);

/* One that is on no stack. The screen that owns it paints and frees it, through its type. */
struct play *play_open_within(struct app *app, const struct play_request *request);

/* NULL if it is a screen of another kind. */
const struct play *screen_as_play(const struct screen *screen);

#endif
