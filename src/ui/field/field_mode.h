/* Playing a field: the cursor, the tools and the hand. */
#ifndef WEASELS_UI_FIELD_FIELD_MODE_H
#define WEASELS_UI_FIELD_FIELD_MODE_H

#include "ui/play/run/mode.h"

extern const struct play_mode field_mode;

#endif
