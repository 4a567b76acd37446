/* The controls and HUD of Chip's Challenge 2. */
#ifndef WEASELS_UI_CC2_CC2_MODE_H
#define WEASELS_UI_CC2_CC2_MODE_H

#include "ui/play/run/mode.h"

extern const struct play_mode cc2_mode;

#endif
