/* Packed lines of bits, with an empty border so that a short run is one unaligned word. */
#ifndef WEASELS_WORLDS_FIELD_TERRAIN_BITMAP_H
#define WEASELS_WORLDS_FIELD_TERRAIN_BITMAP_H

#include <stddef.h>

#include "base/geometry.h"

enum { BITMAP_RUN = 16 };

/* A view of bytes that live elsewhere: in a level, or in a state block. */
struct bitmap {
    uint8_t *bytes;
    uint32_t length, lines; /* bits in a line, and lines */
    uint32_t stride;        /* bytes from line to line */
};

/* `bytes` is left for the caller to set, to bitmap_size zeroed bytes. */
struct bitmap bitmap_layout(int32_t length, int32_t lines);
size_t bitmap_size(const struct bitmap *bitmap);

/* Whether any of `count` bits from `start` is set. `count` is at most BITMAP_RUN. Everything
 * outside is clear. */
static inline bool bitmap_run(const struct bitmap *bitmap, int32_t start, int32_t line,
                              int32_t count)
{
    uint32_t bit = (uint32_t)start + BITMAP_RUN;
    if (bit >= bitmap->length + BITMAP_RUN || (uint32_t)line >= bitmap->lines)
        return false;
    const uint8_t *at = bitmap->bytes + ((uint32_t)line * bitmap->stride + bit / 8);
    uint32_t word = at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
    return (word >> bit % 8 & ((UINT32_C(1) << count) - 1)) != 0;
}

static inline bool bitmap_get(const struct bitmap *bitmap, int32_t position, int32_t line)
{
    return bitmap_run(bitmap, position, line, 1);
}

/* Whether any bit is set in a box that is at most BITMAP_RUN wide. */
static inline bool bitmap_any(const struct bitmap *bitmap, struct box box)
{
    for (int32_t line = 0; line < box.height; line++)
        if (bitmap_run(bitmap, box.left, box.top + line, box.width))
            return true;
    return false;
}

/* The bit is inside. */
static inline void bitmap_set(const struct bitmap *bitmap, int32_t position, int32_t line, bool set)
{
    uint32_t bit = (uint32_t)position + BITMAP_RUN;
    uint8_t *at = bitmap->bytes + ((uint32_t)line * bitmap->stride + bit / 8);
    uint32_t mask = UINT32_C(1) << bit % 8;
    *at = (uint8_t)(set ? *at | mask : *at & ~mask);
}

#endif
