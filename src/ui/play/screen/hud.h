/* The three rows round the picture, and the play screen's own banners. */
#ifndef WEASELS_UI_PLAY_SCREEN_HUD_H
#define WEASELS_UI_PLAY_SCREEN_HUD_H

#include "ui/play/run/play.h"

void hud_paint(struct play *play, struct cells *cells);

#endif
