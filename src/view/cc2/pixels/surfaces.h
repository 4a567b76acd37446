/* Terrains that cover their cell, and whose look depends on more than their kind. */
#ifndef WEASELS_VIEW_CC2_PIXELS_SURFACES_H
#define WEASELS_VIEW_CC2_PIXELS_SURFACES_H

#include "view/cc2/pixels/layers.h"

void surface_floor(const struct spot *spot);
void surface_plate(const struct spot *spot);
void surface_letter(const struct spot *spot);
void surface_wall(const struct spot *spot);
void surface_water(const struct spot *spot);
void surface_ice(const struct spot *spot);
void surface_dirt(const struct spot *spot);
void surface_gravel(const struct spot *spot);
void surface_force(const struct spot *spot);

#endif
