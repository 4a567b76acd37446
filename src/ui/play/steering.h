/* The keys and mouse actions that every world shares. The rest go to the mode. */
#ifndef WEASELS_UI_PLAY_STEERING_H
#define WEASELS_UI_PLAY_STEERING_H

#include "ui/play/play.h"

void steering_handle(struct play *play, const struct input_event *event);

#endif
