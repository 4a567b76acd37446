/* Scatter that depends only on its arguments, so that a picture is the same every time. */
#ifndef WEASELS_VIEW_PAINT_NOISE_H
#define WEASELS_VIEW_PAINT_NOISE_H

#include "base/geometry.h"

/* From 0 to `limit` - 1. */
static inline int32_t noise_below(int32_t a, int32_t b, int32_t limit)
{
    uint32_t bits = (uint32_t)a * 0x9E3779B1U + (uint32_t)b * 0x7FEB352DU + 0x632BE5ABU;
    bits = (bits ^ bits >> 15) * 0x846CA68BU;
    bits = (bits ^ bits >> 13) * 0x2C1B3C6DU;
    return (int32_t)((uint64_t)(bits ^ bits >> 16) * (uint32_t)limit >> 32);
}

/* From 0 to 1. */
static inline float noise_share(int32_t a, int32_t b)
{
    return (float)noise_below(a, b, 1024) / 1023;
}

/* A smooth wave from 0 to 1 that takes a new height every `period`. */
static inline float noise_wave(int32_t at, int32_t period, int32_t seed)
{
    int32_t knot = floor_div(at, period);
    float along = (float)(at - knot * period) / (float)period;
    float from = noise_share(knot, seed);
    return from + (noise_share(knot + 1, seed) - from) * along * along * (3 - 2 * along);
}

#endif
