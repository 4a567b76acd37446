/* A field's pixels as they are now. Actors read them only through probes (physics/probe.h). */
#ifndef WEASELS_WORLDS_FIELD_TERRAIN_SCENERY_H
#define WEASELS_WORLDS_FIELD_TERRAIN_SCENERY_H

#include "worlds/field/terrain/landscape.h"

/* What has been added to the level's own scenery. */
enum addition { ADDITION_STAIRS, ADDITION_WEIGHT, ADDITION_COUNT };

struct scenery {
    struct bitmap rows;    /* the solid pixels */
    struct bitmap columns; /* the same, transposed, so that an upright probe is one word too */
    struct bitmap added[ADDITION_COUNT];
    /* These are the level's own, unless it is reshapable; then they are state too. */
    struct bitmap steel;
    uint8_t *materials; /* what each pixel was last laid as, even if it has since been dug away */
    bool reshapable;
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
size_t scenery_size(const struct landscape *landscape, bool reshapable);
struct scenery scenery_over(uint8_t *bytes, const struct landscape *landscape, bool reshapable);

/* Makes empty scenery as the level begins. */
void scenery_lay(const struct scenery *scenery, const struct landscape *landscape);

/* These are clipped to the level. Clearing spares steel; adding leaves solid pixels as they are. */
void scenery_clear(const struct scenery *scenery, struct box box);
void scenery_add(const struct scenery *scenery, struct box box, enum addition addition);

/* Draws a shape as a level would, steel and all, with its 0 0 at `origin`; if `dir` is negative,
 * mirrored about that column. The scenery is reshapable. Gives a box round what it drew. */
struct box scenery_reshape(const struct scenery *scenery, const struct scenery_shape *shape,
                           struct point origin, int32_t dir);

#endif
