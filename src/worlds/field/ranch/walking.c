#include "worlds/field/ranch/walking.h"

#include <inttypes.h>

#include "worlds/field/physics/locomotion.h"
#include "worlds/field/physics/neighbours.h"
#include "worlds/field/ranch/paddock.h"

bool triceratops_would_leave_zone(const struct field *field, const struct triceratops *triceratops,
                                  fixed speed)
{
    const struct actor *actor = &triceratops->actor;
    return triceratops->zoned && (actor->x - fixed_from(triceratops->zone.x)) * actor->dir + speed >
                                     fixed_from(field->tuning.zone_radius);
}

static bool is_fenced_off(const struct field *field, const struct triceratops *triceratops)
{
    struct point at = actor_at(&triceratops->actor);
    for (int32_t i = 0; i < field_object_count(field); i++) {
        const struct object *fence = &field->objects[i];
        int32_t ahead = (fence->at.x - at.x) * triceratops->actor.dir;
        if (object_kind(fence) == KIND_FENCE && object_is_at_work(fence) && ahead > 0 &&
            ahead <= TRICERATOPS_MOUTH + 2 && abs32(fence->at.y - at.y) <= FLOOR_LEEWAY) {
            sim_fact_with(&field->sim, &triceratops->actor.entity,
                          (struct fact){&fence->entity, .routine = true},
                          "a fence, object %" PRId32 ", was in its way", fence->entity.id);
            return true;
        }
    }
    return false;
}

static bool would_leave_paddock(const struct field *field, const struct actor *actor, fixed speed)
{
    struct box floor = paddock_floor(field);
    int32_t x = fixed_floor(actor->x + speed * actor->dir);
    return actor->dir == LEFT ? x < floor.left : x >= floor.left + floor.width;
}

bool triceratops_walk(struct field *field, struct triceratops *triceratops, fixed speed)
{
    struct actor *actor = &triceratops->actor;
    if (triceratops_would_leave_zone(field, triceratops, speed))
        return false;

    bool is_penned = (field->has_fences && is_fenced_off(field, triceratops)) ||
                     (field->home && would_leave_paddock(field, actor, speed));
    fixed before = actor->x;
    bool walked = !is_penned && locomotion_walk(field, actor, speed) == STRIDE_TAKEN;
    triceratops->speed = abs32(actor->x - before);
    triceratops->stride = (triceratops->stride + triceratops->speed) % fixed_from(STRIDE_WRAP);
    if (walked)
        return true;

    struct barrier met = {fixed_floor(actor->x), field_tic(field) + BARRIER_MEMORY};
    if (actor->dir == RIGHT)
        triceratops->right_barrier = met;
    else
        triceratops->left_barrier = met;
    return false;
}

void triceratops_approach(struct field *field, struct triceratops *triceratops, struct point goal)
{
    int32_t dx = goal.x - fixed_floor(triceratops->actor.x);
    triceratops->resting = false;
    if (dx == 0) {
        triceratops->aloof_until = field_tic(field) + BARRIER_MEMORY;
        return;
    }
    triceratops->actor.dir = sign32(dx);
    bool hurries =
        triceratops->betrothed != NOBODY && triceratops_state(triceratops) == TRICERATOPS_COURTING;
    triceratops_walk(field, triceratops,
                     hurries ? field->tuning.run_speed : field->tuning.roam_speed);
}

const struct barrier *triceratops_barrier_toward(const struct triceratops *triceratops,
                                                 struct point goal)
{
    return goal.x < actor_at(&triceratops->actor).x ? &triceratops->left_barrier
                                                    : &triceratops->right_barrier;
}

enum reachability triceratops_reachability(const struct field *field,
                                           const struct triceratops *triceratops, struct point goal,
                                           int32_t reach)
{
    int32_t tic = field_tic(field);
    struct point at = actor_at(&triceratops->actor);
    int32_t side = goal.x < at.x ? LEFT : RIGHT;
    const struct barrier *barrier = triceratops_barrier_toward(triceratops, goal);
    bool other_floor = abs32(goal.y - at.y) > FLOOR_LEEWAY;
    if (tic < barrier->until && (goal.x - barrier->x) * side > (other_floor ? 0 : reach))
        return BEYOND_BARRIER;
    return other_floor && tic < triceratops->aloof_until ? ON_OTHER_FLOOR : WITHIN_REACH;
}
