/* The last hint: the solver looks for a win from the player's own position, and tells its next
 * move. */
#ifndef WEASELS_UI_PLAY_SCREEN_FROM_HERE_H
#define WEASELS_UI_PLAY_SCREEN_FROM_HERE_H

#include "ui/play/run/play.h"

/* The level is paused. */
void from_here_open(struct play *play);

#endif
