/* What lies off screen: a strip of the level's whole width, and arrows at the picture's edges. */
#ifndef WEASELS_UI_PLAY_RUN_OVERVIEW_H
#define WEASELS_UI_PLAY_RUN_OVERVIEW_H

#include "ui/play/run/play.h"

void overview_paint(const struct play *play, struct cells *cells);

/* Says whether the event was a click or a drag on the strip, which moves the camera there. */
bool overview_mouse(struct play *play, const struct input_event *event);

#endif
