#include "worlds/field/terrain/bitmap.h"

struct bitmap bitmap_layout(int32_t length, int32_t lines)
{
    uint32_t stride = ((uint32_t)length + 2 * BITMAP_RUN + 7) / 8;
    return (struct bitmap){NULL, (uint32_t)length, (uint32_t)lines, stride};
}

size_t bitmap_size(const struct bitmap *bitmap)
{
    /* The word that holds the last run reaches past the last line. */
    return (size_t)bitmap->stride * bitmap->lines + sizeof(uint32_t);
}
