/* How a burrow is played. */
#ifndef WEASELS_UI_BURROW_BURROW_MODE_H
#define WEASELS_UI_BURROW_BURROW_MODE_H

#include "ui/play/run/mode.h"

extern const struct play_mode burrow_mode;

#endif
