#include "worlds/field/physics/probe.h"

#include <assert.h>

#include "base/table.h"

const char *const probe_names[] = {
    "ground",    "cliff",       "step",        "wall",         "rock",        "side",
    "ceiling",   "landing",     "headroom",    "bump",         "back",        "height",
    "call-spot", "steel-below", "steel-ahead", "steel-within", "base",        "pellet",
    "body",      "snout",       "clearance",   "trunk",        "steel-front", NULL,
};
NAMES_END(probe_names, PROBE_NAME_COUNT);

bool probe_tall(const struct field *field, const struct entity *entity, enum probe_name name,
                struct box box)
{
    assert(box.width <= BITMAP_RUN);
    return probe_report(field, entity, name, box, bitmap_any(&field->scenery.rows, box));
}

bool probe_steel(const struct field *field, const struct entity *entity, enum probe_name name,
                 struct box box)
{
    assert(box.width <= BITMAP_RUN);
    return probe_report(field, entity, name, box, bitmap_any(&field->scenery.steel, box));
}

int32_t probe_height(const struct field *field, const struct entity *entity, struct point foot,
                     int32_t most)
{
    int32_t height = 0;
    while (height < most && scenery_solid(&field->scenery, foot.x, foot.y - height))
        height++;
    probe_report(field, entity, PROBE_HEIGHT, box_standing(foot, 1, max32(1, height)), height > 0);
    return height;
}

struct point probe_point_hit(const struct sim *sim, struct probe probe)
{
    const struct scenery *scenery = &field_of(sim)->scenery;
    const struct bitmap *bitmap =
        STEEL_PROBES & PROBE_BIT(probe.name) ? &scenery->steel : &scenery->rows;
    struct box box = probe.box;
    for (int32_t y = box.top; y < box.top + box.height; y++)
        for (int32_t x = box.left; x < box.left + box.width; x++)
            if (bitmap_get(bitmap, x, y))
                return (struct point){x, y};
    return (struct point){box.left, box.top};
}
