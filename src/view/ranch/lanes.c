#include "view/ranch/lanes.h"

#include "worlds/field/ranch/triceratops.h"

int32_t triceratops_lane(const struct field *field, const struct triceratops *triceratops)
{
    static const struct {
        int32_t first, count;
    } ranges[STATURE_COUNT] = {
        [STATURE_LARGE] = {0, 2}, [STATURE_MIDDLING] = {0, 3}, [STATURE_SMALL] = {2, 2}};
    if (!field->level->tended)
        return 0;
    if (triceratops_state(triceratops) == TRICERATOPS_CARRIED)
        return GROUND_LANES;
    if (triceratops->condition.youth > 0)
        return GROUND_LANES - 1;
    int32_t stature = triceratops_trait(field, triceratops, TRAIT_SIZE);
    return ranges[stature].first + triceratops->actor.entity.id % ranges[stature].count;
}

struct point triceratops_drawn_at(const struct field *field, const struct triceratops *triceratops)
{
    struct point at = actor_at(&triceratops->actor);
    int32_t lowest = at.y + triceratops_lane(field, triceratops) % GROUND_LANES;
    while (at.y < lowest && scenery_solid(&field->scenery, at.x, at.y + 2))
        at.y++;
    return at;
}
