#include "worlds/field/terrain/scenery.h"

#include <assert.h>
#include <string.h>

static size_t area_of(const struct landscape *landscape)
{
    return (size_t)landscape->width * (size_t)landscape->height;
}

size_t scenery_size(const struct landscape *landscape, bool reshapable)
{
    size_t rows = bitmap_size(&landscape->steel);
    struct bitmap columns = bitmap_layout(landscape->height, landscape->width);
    return (1 + ADDITION_COUNT) * rows + bitmap_size(&columns) +
           (reshapable ? rows + area_of(landscape) : 0);
}

static struct bitmap take_plane(uint8_t **bytes, uint32_t length, uint32_t lines)
{
    struct bitmap plane = bitmap_layout((int32_t)length, (int32_t)lines);
    plane.bytes = *bytes;
    *bytes += bitmap_size(&plane);
    return plane;
}

struct scenery scenery_over(uint8_t *bytes, const struct landscape *landscape, bool reshapable)
{
    struct bitmap steel = landscape->steel;
    struct scenery scenery = {
        .steel = steel, .materials = landscape->materials, .reshapable = reshapable};
    scenery.rows = take_plane(&bytes, steel.length, steel.lines);
    scenery.columns = take_plane(&bytes, steel.lines, steel.length);
    for (size_t i = 0; i < ADDITION_COUNT; i++)
        scenery.added[i] = take_plane(&bytes, steel.length, steel.lines);
    if (reshapable) {
        scenery.steel = take_plane(&bytes, steel.length, steel.lines);
        scenery.materials = bytes;
    }
    return scenery;
}

static void scenery_set(const struct scenery *scenery, int32_t x, int32_t y, bool solid)
{
    bitmap_set(&scenery->rows, x, y, solid);
    bitmap_set(&scenery->columns, y, x, solid);
}

void scenery_lay(const struct scenery *scenery, const struct landscape *landscape)
{
    const uint8_t *pixels = landscape->materials;
    if (scenery->reshapable) {
        memcpy(scenery->steel.bytes, landscape->steel.bytes, bitmap_size(&landscape->steel));
        memcpy(scenery->materials, pixels, area_of(landscape));
    }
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

static void forget_additions(const struct scenery *scenery, int32_t x, int32_t y)
{
    for (size_t i = 0; i < ADDITION_COUNT; i++)
        bitmap_set(&scenery->added[i], x, y, false);
}

void scenery_clear(const struct scenery *scenery, struct box box)
{
    box = clip(scenery, box);
    for (int32_t y = box.top; y < box.top + box.height; y++)
        for (int32_t x = box.left; x < box.left + box.width; x++) {
            if (!scenery_solid(scenery, x, y) || bitmap_get(&scenery->steel, x, y))
                continue;
            scenery_set(scenery, x, y, false);
            forget_additions(scenery, x, y);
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

struct reshaping {
    const struct scenery *scenery;
    const struct scenery_shape *shape;
    struct point origin;
    int32_t dir;
    struct box drawn;
};

static void reshape_strip(void *context, struct box strip)
{
    struct reshaping *reshaping = context;
    const struct scenery *scenery = reshaping->scenery;
    const struct scenery_shape *shape = reshaping->shape;
    int32_t x = strip.left = reshaping->origin.x + reshaping->dir * strip.left;
    strip.top += reshaping->origin.y;
    reshaping->drawn =
        box_is_empty(reshaping->drawn) ? strip : box_around_both(reshaping->drawn, strip);
    for (int32_t y = strip.top; y < strip.top + strip.height; y++) {
        if (shape->only_over && !scenery_solid(scenery, x, y))
            continue;
        scenery_set(scenery, x, y, !shape->cut);
        forget_additions(scenery, x, y);
        bitmap_set(&scenery->steel, x, y, !shape->cut && shape->material == MATERIAL_STEEL);
        if (!shape->cut)
            scenery->materials[y * (int32_t)scenery->rows.length + x] = (uint8_t)shape->material;
    }
}

struct box scenery_reshape(const struct scenery *scenery, const struct scenery_shape *shape,
                           struct point origin, int32_t dir)
{
    assert(scenery->reshapable);
    struct reshaping reshaping = {scenery, shape, origin, dir, .drawn = {0}};
    int32_t width = (int32_t)scenery->rows.length;
    struct box level = {dir < 0 ? origin.x - (width - 1) : -origin.x, -origin.y, width,
                        (int32_t)scenery->rows.lines};
    shape_trace(shape, level, (struct strip_sink){reshape_strip, &reshaping});
    return reshaping.drawn;
}
