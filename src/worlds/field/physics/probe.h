/* The only way that actors and objects read the scenery. */
#ifndef WEASELS_WORLDS_FIELD_PHYSICS_PROBE_H
#define WEASELS_WORLDS_FIELD_PHYSICS_PROBE_H

#include "worlds/field/state/field.h"

/* Inlined, a probe's constant box folds into a shift and a mask. */
#define PROBE_INLINE static inline __attribute__((always_inline))

enum probe_name {
    PROBE_GROUND,
    PROBE_CLIFF,
    PROBE_STEP,
    PROBE_WALL,
    PROBE_ROCK,
    PROBE_SIDE,
    PROBE_CEILING,
    PROBE_LANDING,
    PROBE_HEADROOM,
    PROBE_BUMP,
    PROBE_BACK,
    PROBE_HEIGHT,
    PROBE_CALL_SPOT,
    PROBE_STEEL_BELOW,
    PROBE_STEEL_AHEAD,
    PROBE_STEEL_WITHIN,
    PROBE_BASE,
    PROBE_PELLET,
    PROBE_BODY,
    PROBE_SNOUT,
    PROBE_CLEARANCE,
    PROBE_TRUNK,
    PROBE_STEEL_FRONT,
    PROBE_NAME_COUNT,
};

/* Those that find only steel. */
#define STEEL_PROBES                                                                               \
    (PROBE_BIT(PROBE_STEEL_BELOW) | PROBE_BIT(PROBE_STEEL_AHEAD) | PROBE_BIT(PROBE_STEEL_WITHIN) | \
     PROBE_BIT(PROBE_STEEL_FRONT))

extern const char *const probe_names[];

PROBE_INLINE bool probe_report(const struct field *field, const struct entity *entity,
                               enum probe_name name, struct box box, bool solid)
{
    if (field->sim.observer)
        sim_probed(&field->sim, entity, (struct probe){(int32_t)name, box, .solid = solid});
    return solid;
}

/* Neither side of the box is longer than BITMAP_RUN. */
PROBE_INLINE bool probe(const struct field *field, const struct entity *entity,
                        enum probe_name name, struct box box)
{
    return probe_report(field, entity, name, box, scenery_any(&field->scenery, box));
}

/* A guard is a probe that seldom matters. It is reported only if it finds something, so that it
 * does not bury the others. */
static inline bool guard_report(const struct field *field, const struct entity *entity,
                                enum probe_name name, struct box box, bool solid)
{
    return solid && probe_report(field, entity, name, box, true);
}

static inline bool guard_steel(const struct field *field, const struct entity *entity,
                               enum probe_name name, struct box box)
{
    return guard_report(field, entity, name, box, bitmap_any(&field->scenery.steel, box));
}

/* The box is at most BITMAP_RUN wide, and of any height. */
bool probe_tall(const struct field *field, const struct entity *entity, enum probe_name name,
                struct box box);
bool probe_steel(const struct field *field, const struct entity *entity, enum probe_name name,
                 struct box box);

/* The world's `point_hit`. */
struct point probe_point_hit(const struct sim *sim, struct probe probe);

/* Counts the unbroken solid pixels from a point upward, to at most `most`. */
int32_t probe_height(const struct field *field, const struct entity *entity, struct point foot,
                     int32_t most);

#endif
