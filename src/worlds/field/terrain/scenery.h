/* A field's pixels as they are now. Actors read them only through probes (physics/probe.h). */
#ifndef WEASELS_WORLDS_FIELD_TERRAIN_SCENERY_H
#define WEASELS_WORLDS_FIELD_TERRAIN_SCENERY_H

#include "worlds/field/terrain/bitmap.h"

/* What has been added to the level's own scenery. */
enum addition { ADDITION_STAIRS, ADDITION_WEIGHT, ADDITION_COUNT };

struct scenery {
    struct bitmap rows;    /* the solid pixels */
    struct bitmap columns; /* the same, transposed, so that an upright probe is one word too */
    struct bitmap added[ADDITION_COUNT];
    struct bitmap steel; /* the level's: it never changes */
};

static inline bool scenery_solid(const struct scenery *scenery, int32_t x, int32_t y)
{
    return bitmap_get(&scenery->rows, x, y);
}

static inline bool scenery_added(const struct scenery *scenery, enum addition addition, int32_t x,
                                 int32_t y)
{
    return bitmap_get(&scenery->added[addition], x, y);
}

/* The box's longer side is at most BITMAP_RUN. */
static inline bool scenery_any(const struct scenery *scenery, struct box box)
{
    if (box.width >= box.height)
        return bitmap_any(&scenery->rows, box);
    return bitmap_any(&scenery->columns, (struct box){box.top, box.left, box.height, box.width});
}

/* The changing planes take scenery_size bytes of a state block, from `bytes` on. */
size_t scenery_size(int32_t width, int32_t height);
struct scenery scenery_over(uint8_t *bytes, struct bitmap steel);

/* Makes empty scenery solid wherever `pixels`, a byte each and row by row, is not 0. */
void scenery_lay(const struct scenery *scenery, const uint8_t *pixels);

/* These are clipped to the level. Clearing spares steel; adding leaves solid pixels as they are. */
void scenery_clear(const struct scenery *scenery, struct box box);
void scenery_add(const struct scenery *scenery, struct box box, enum addition addition);

#endif
