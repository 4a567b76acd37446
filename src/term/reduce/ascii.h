/* Stand-ins for terminals and fonts that have only ASCII. */
#ifndef WEASELS_TERM_REDUCE_ASCII_H
#define WEASELS_TERM_REDUCE_ASCII_H

#include <stdint.h>

/* The printable character that looks most like it, or '?'. */
uint32_t ascii_for_glyph(uint32_t glyph);

/* A character whose ink lies as the brightness of two pixels does, each from 0 to 255. */
uint32_t ascii_for_shades(int32_t upper, int32_t lower);

#endif
