/* The map and the side panel, as the play screen sees them. */
#ifndef WEASELS_UI_CC2_CC2_STAGE_H
#define WEASELS_UI_CC2_CC2_STAGE_H

#include "ui/cc2/cc2_screen.h"

/* The mode's controls are a `struct cc2_screen`. */
extern const struct mode_stage cc2_stage;

/* Turns the page of a long hint, or else goes on to the next thing in view. */
void cc2_stage_look(struct cc2_screen *screen);

#endif
