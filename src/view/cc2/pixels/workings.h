/* Wires, gates and railroads. */
#ifndef WEASELS_VIEW_CC2_PIXELS_WORKINGS_H
#define WEASELS_VIEW_CC2_PIXELS_WORKINGS_H

#include "view/cc2/pixels/layers.h"

/* Whole wires, with any joint, bridge and tunnel mouths. */
void workings_wires(const struct spot *spot);
/* Only where they meet the cell's sides, so that they show around a fixture. */
void workings_wire_ends(const struct spot *spot);

void workings_counter_digit(const struct spot *spot);
void workings_railroad(const struct spot *spot);

#endif
