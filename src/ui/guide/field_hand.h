/* The hand that gives a field demo's inputs, drawn as the player's own would be. */
#ifndef WEASELS_UI_GUIDE_FIELD_HAND_H
#define WEASELS_UI_GUIDE_FIELD_HAND_H

#include "sim/sim.h"
#include "view/paint/painter.h"

/* The field, with the hand on its way to the next of the simulation's inputs. */
void field_hand_draw(const struct painter *painter, const struct sim *sim);

#endif
