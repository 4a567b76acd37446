/* The screen on which a level of any world is played. */
#ifndef WEASELS_UI_PLAY_SCREEN_PLAY_SCREEN_H
#define WEASELS_UI_PLAY_SCREEN_PLAY_SCREEN_H

#include "ui/play/run/play.h"

struct play *play_open(struct app *app, const struct play_request *request);

#endif
