/* The families of colour that one sprite may come in, each from dark to light. */
#ifndef WEASELS_VIEW_CC2_PIXELS_SHADES_H
#define WEASELS_VIEW_CC2_PIXELS_SHADES_H

#include "view/grid/cell_sprite.h"

/* The inks that stand for them. */
enum { DARKEST_SHADE = GREY(0), DARK_SHADE, MIDDLE_SHADE, LIGHT_SHADE, LIGHTEST_SHADE };

extern const uint8_t red_shades[CELL_SHADES];
extern const uint8_t orange_shades[CELL_SHADES];
extern const uint8_t brown_shades[CELL_SHADES];
extern const uint8_t yellow_shades[CELL_SHADES];
extern const uint8_t green_shades[CELL_SHADES];
extern const uint8_t teal_shades[CELL_SHADES];
extern const uint8_t blue_shades[CELL_SHADES];
extern const uint8_t purple_shades[CELL_SHADES];
extern const uint8_t pink_shades[CELL_SHADES];
extern const uint8_t gray_shades[CELL_SHADES];
extern const uint8_t dead_shades[CELL_SHADES];

#endif
