/* The keys and mouse actions that every world shares. The rest go to the mode. */
#ifndef WEASELS_UI_PLAY_SCREEN_PLAY_INPUT_H
#define WEASELS_UI_PLAY_SCREEN_PLAY_INPUT_H

#include "ui/play/run/play.h"

void play_input_handle(struct play *play, const struct input_event *event);

/* Acts as if the control's key were pressed. */
void play_control(struct play *play, enum control control);

#endif
