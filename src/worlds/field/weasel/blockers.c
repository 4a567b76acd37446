#include "worlds/field/weasel/blockers.h"

#include <inttypes.h>

#include "worlds/field/physics/neighbours.h"
#include "worlds/field/weasel/weasel.h"

static bool is_weasel_in(const union actor_slot *slot, enum weasel_state state)
{
    return slot->entity.state == (int32_t)state && slot->entity.kind == KIND_WEASEL;
}

/* The one with the lowest id, or NULL. */
static struct weasel *blocker_in(struct field *field, struct box box)
{
    struct grid_search search = grid_search(field->spatial_index->blockers, box);
    struct weasel *first = NULL;
    for (int32_t item; (item = grid_next(&search)) != GRID_END;) {
        struct weasel *blocker = &field->actors[item].weasel;
        if ((!first || blocker < first) && box_contains(box, actor_at(&blocker->actor)))
            first = blocker;
    }
    return first;
}

/* Of those on one spot only the first counts, so a pile of them costs no more than one. */
static void find_blockers(struct field *field)
{
    grid_clear(field->spatial_index->blockers);
    const union actor_slot *end = field->actors + field_actor_count(field);
    for (const union actor_slot *slot = field->actors; slot < end; slot++) {
        if (!is_weasel_in(slot, WEASEL_BLOCKING))
            continue;
        struct point at = actor_at(&slot->actor);
        if (!blocker_in(field, box_around(at, 0, 0)))
            grid_insert(field->spatial_index->blockers, (int32_t)(slot - field->actors), at);
    }
}

static void turn_if_blocked(struct field *field, struct weasel *walker)
{
    struct point at = actor_at(&walker->actor);
    int32_t reach = field->tuning.block_reach - 1;
    struct box ahead = {walker->actor.dir == RIGHT ? at.x + 1 : at.x - reach, at.y - reach, reach,
                        2 * reach + 1};
    struct weasel *blocker = blocker_in(field, ahead);
    if (!blocker) {
        HINDER(&field->sim, &walker->actor.entity, CAUSE_BIT(WEASEL_MET_BLOCKER),
               "no blocker is within %" PRId32 " px ahead", reach);
        return;
    }
    blocker->actor.entity.timer = 0;
    walker->actor.dir = -walker->actor.dir;
    sim_fact_with(&field->sim, &walker->actor.entity,
                  (struct fact){.other = &blocker->actor.entity},
                  "weasel %" PRId32 " was blocking %" PRId32 " px ahead", blocker->actor.entity.id,
                  abs32(fixed_floor(blocker->actor.x) - at.x));
    weasel_cause(field, walker, WEASEL_MET_BLOCKER);
}

void field_run_blockers(struct field *field)
{
    find_blockers(field);
    if (field->spatial_index->blockers->count == 0)
        return;
    union actor_slot *end = field->actors + field_actor_count(field);
    for (union actor_slot *slot = field->actors; slot < end; slot++)
        if (is_weasel_in(slot, WEASEL_WALKING))
            turn_if_blocked(field, &slot->weasel);
}
