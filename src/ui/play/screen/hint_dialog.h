/* A level's hints, a step at a time, over the play screen. */
#ifndef WEASELS_UI_PLAY_SCREEN_HINT_DIALOG_H
#define WEASELS_UI_PLAY_SCREEN_HINT_DIALOG_H

#include "ui/play/run/play.h"

/* Pauses the level, and shows the steps that the player has already asked for, or the first. */
void hint_dialog_open(struct play *play);

#endif
