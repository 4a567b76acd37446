/* The one list of the ways to play. The screens below reach it only through the app. */
#ifndef WEASELS_UI_MODES_H
#define WEASELS_UI_MODES_H

#include "ui/play/run/mode.h"

/* One for every world, and then NULL. Help has a page for each, in this order. */
extern const struct play_mode *const play_modes[];

#endif
