#include "worlds/field/terrain/scenery.h"

#include <string.h>

size_t scenery_size(int32_t width, int32_t height)
{
    struct bitmap rows = bitmap_layout(width, height);
    struct bitmap columns = bitmap_layout(height, width);
    return (1 + ADDITION_COUNT) * bitmap_size(&rows) + bitmap_size(&columns);
}

static struct bitmap take_plane(uint8_t **bytes, uint32_t length, uint32_t lines)
{
    struct bitmap plane = bitmap_layout((int32_t)length, (int32_t)lines);
    plane.bytes = *bytes;
    *bytes += bitmap_size(&plane);
    return plane;
}

struct scenery scenery_over(uint8_t *bytes, struct bitmap steel)
{
    struct scenery scenery = {.steel = steel};
    scenery.rows = take_plane(&bytes, steel.length, steel.lines);
    scenery.columns = take_plane(&bytes, steel.lines, steel.length);
    for (size_t i = 0; i < ADDITION_COUNT; i++)
        scenery.added[i] = take_plane(&bytes, steel.length, steel.lines);
    return scenery;
}

static void scenery_set(const struct scenery *scenery, int32_t x, int32_t y, bool solid)
{
    bitmap_set(&scenery->rows, x, y, solid);
    bitmap_set(&scenery->columns, y, x, solid);
}

void scenery_lay(const struct scenery *scenery, const uint8_t *pixels)
{
    /* Most of a level is sky, which is passed over a stretch at a time. */
    enum { STRETCH = 32 };
    static const uint8_t sky[STRETCH];
    /* A local copy, which the compiler knows that setting bits does not change. */
    const struct scenery planes = *scenery;
    int32_t width = (int32_t)planes.rows.length;
    for (int32_t y = 0; y < (int32_t)planes.rows.lines; y++, pixels += width)
        for (int32_t left = 0; left < width; left += STRETCH) {
            int32_t length = min32(width - left, STRETCH);
            if (memcmp(pixels + left, sky, (size_t)length) == 0)
                continue;
            for (int32_t x = left; x < left + length; x++)
                if (pixels[x])
                    scenery_set(&planes, x, y, true);
        }
}

static struct box clip(const struct scenery *scenery, struct box box)
{
    const struct bitmap *rows = &scenery->rows;
    return box_overlap(box, (struct box){0, 0, (int32_t)rows->length, (int32_t)rows->lines});
}

void scenery_clear(const struct scenery *scenery, struct box box)
{
    box = clip(scenery, box);
    for (int32_t y = box.top; y < box.top + box.height; y++)
        for (int32_t x = box.left; x < box.left + box.width; x++) {
            if (!scenery_solid(scenery, x, y) || bitmap_get(&scenery->steel, x, y))
                continue;
            scenery_set(scenery, x, y, false);
            for (size_t i = 0; i < ADDITION_COUNT; i++)
                bitmap_set(&scenery->added[i], x, y, false);
        }
}

void scenery_add(const struct scenery *scenery, struct box box, enum addition addition)
{
    box = clip(scenery, box);
    for (int32_t y = box.top; y < box.top + box.height; y++)
        for (int32_t x = box.left; x < box.left + box.width; x++) {
            if (scenery_solid(scenery, x, y))
                continue;
            scenery_set(scenery, x, y, true);
            bitmap_set(&scenery->added[addition], x, y, true);
        }
}
