/* Finds the trap, clone machine or flame jet that each button works. */
#ifndef WEASELS_WORLDS_CC2_STATE_LINKS_H
#define WEASELS_WORLDS_CC2_STATE_LINKS_H

#include "worlds/cc2/state/survey.h"

/* Sets every site's link. False if memory runs out. */
bool cc2_link_buttons(const struct cc2_level *level, struct cc2_site *sites);

#endif
