/* Lends the run to the debugger's screen, and takes it back. */
#ifndef WEASELS_UI_PLAY_DEBUGGING_H
#define WEASELS_UI_PLAY_DEBUGGING_H

#include "ui/play/play.h"

void debugging_open(struct play *play);

/* Frees the debugger, as the run ends. */
void debugging_forget(struct play *play);

#endif
