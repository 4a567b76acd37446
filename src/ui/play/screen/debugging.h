/* Lends the run to the debugger's screen, and takes it back. */
#ifndef WEASELS_UI_PLAY_SCREEN_DEBUGGING_H
#define WEASELS_UI_PLAY_SCREEN_DEBUGGING_H

#include "ui/play/run/play.h"

void debugging_open(struct play *play);

#endif
