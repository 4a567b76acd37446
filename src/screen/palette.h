/* The xterm 256-colour palette. */
#ifndef WEASELS_SCREEN_PALETTE_H
#define WEASELS_SCREEN_PALETTE_H

#include <stdint.h>

struct rgb {
    uint8_t red, green, blue;
};

struct rgb palette_rgb(uint8_t colour);

/* Never one of the first 16, which each terminal defines in its own way. */
uint8_t palette_nearest(struct rgb rgb);

/* How bright a colour looks, from 0 to 255. */
int32_t palette_brightness(uint8_t colour);

/* The square of the distance between two colours, as points in red, green and blue. */
int32_t palette_difference(uint8_t a, uint8_t b);

/* The colour nearest to `percent` of the way from one to the other. */
uint8_t palette_mix(uint8_t from, uint8_t to, int32_t percent);

/* Lighter or, for negative steps, darker, keeping the hue better than mixing with grey would. */
uint8_t palette_shade(uint8_t colour, int32_t steps);

#endif
