#include "worlds/field/tools/traps.h"

#include <inttypes.h>

#include "worlds/field/tools/explosives.h"
#include "worlds/field/spatial/spatial_index.h"
#include "worlds/field/physics/probe.h"

enum { FAN_THROAT = 10, FLAME_CORE = 5 };

void balloons_work(struct field *field, struct object *stand)
{
    struct actor_search search = weasels_in(field, object_reach(field, stand));
    for (struct weasel *weasel; (weasel = weasel_next(&search));) {
        if (weasel->last_stand == stand->entity.id || !weasel_heeds(weasel, WEASEL_TOOK_BALLOON))
            continue;
        weasel->last_stand = stand->entity.id;
        sim_fact(&field->sim, &weasel->actor.entity, "the stand was object %" PRId32,
                 stand->entity.id);
        weasel_cause(field, weasel, WEASEL_TOOK_BALLOON);
    }
}

void fan_work(struct field *field, struct object *fan)
{
    struct actor_search search = weasels_in(field, object_reach(field, fan));
    for (struct weasel *weasel; (weasel = weasel_next(&search));) {
        if (weasel_state(weasel) != WEASEL_FLOATING && weasel_state(weasel) != WEASEL_BALLOONING)
            continue;
        int64_t distance = abs32(weasel->actor.x - fixed_from(fan->at.x + FAN_THROAT * fan->dir));
        int64_t push = (int64_t)field->tuning.fan_strength * FIXED_ONE / (FIXED_ONE + distance);
        weasel_push(weasel, fan->dir * (fixed)push, 0);
    }
}

void flamethrower_work(struct field *field, struct object *thrower)
{
    struct box flame = object_reach(field, thrower);
    struct point middle = flame_middle(thrower);
    struct actor_search search = weasels_in(field, flame);
    for (struct weasel *weasel; (weasel = weasel_next(&search));) {
        int32_t off_middle = abs32(middle.x - fixed_floor(weasel->actor.x));
        weasel_wound(field, weasel, field->tuning.flame_damage / (FLAME_CORE + off_middle),
                     "a flame");
    }
    triceratops_startle(field, flame, middle);
}

static const struct weasel *weakest_in_range(struct field *field, const struct object *cannon)
{
    struct actor_search search = weasels_in(field, object_reach(field, cannon));
    const struct weasel *weakest = NULL;
    for (const struct weasel *weasel; (weasel = weasel_next(&search));) {
        if (!weasel_is_lively(weasel) ||
            !is_within(actor_at(&weasel->actor), cannon->at, field->tuning.cannon_range))
            continue;
        if (!weakest ||
            (weasel->life == weakest->life ? weasel < weakest : weasel->life < weakest->life))
            weakest = weasel;
    }
    return weakest;
}

static void fire_pellet(struct object *cannon, struct point target)
{
    struct point muzzle = {cannon->at.x, cannon->at.y - MUZZLE_HEIGHT};
    fixed dx = fixed_from(target.x - muzzle.x);
    fixed dy = fixed_from(target.y - muzzle.y);
    if (dx != 0)
        cannon->dir = sign32(dx);
    else if (dy == 0)
        dx = fixed_from(cannon->dir); /* point-blank, the pellet must still go somewhere */
    int64_t length = fixed_length(dx, dy);
    cannon->pellet = (struct pellet){
        fixed_from(muzzle.x) + FIXED_ONE / 2, fixed_from(muzzle.y) + FIXED_ONE / 2,
        (fixed)((int64_t)dx * FIXED_ONE / length), (fixed)((int64_t)dy * FIXED_ONE / length), true};
}

/* One pixel of a pellet's flight. */
static void fly_pellet(struct field *field, struct object *cannon)
{
    struct pellet *pellet = &cannon->pellet;
    pellet->x += pellet->dx;
    pellet->y += pellet->dy;
    struct point at = {fixed_floor(pellet->x), fixed_floor(pellet->y)};
    struct box pixel = box_around(at, 0, 0);
    struct weasel *victim = first_weasel(weasels_touching(field, pixel), WEASEL_WAS_KILLED);
    if (victim)
        weasel_wound(field, victim, field->tuning.pellet_damage, "a cannon's pellet");
    bool hit = victim || probe(field, &cannon->entity, PROBE_PELLET, pixel);
    if (hit)
        field_add_effect(field, EFFECT_HIT, at, 1);
    /* Far enough to catch a weasel that walks away, and spent before the next shot is due. */
    pellet->flying = !hit && is_within(at, cannon->at, 5 * field->tuning.cannon_range / 3);
}

void cannon_work(struct field *field, struct object *cannon)
{
    for (int32_t i = 0; i < field->tuning.pellet_speed && cannon->pellet.flying; i++)
        fly_pellet(field, cannon);
    if (cannon->age % field->tuning.cannon_interval != 0 || cannon->pellet.flying)
        return;
    const struct weasel *target = weakest_in_range(field, cannon);
    if (target)
        fire_pellet(cannon, weasel_centre(target));
}

void weight_crush(struct field *field, const struct object *weight)
{
    struct box underside = box_standing(weight->at, object_body(weight).width, 1);
    struct actor_search search = weasels_touching(field, underside);
    for (struct weasel *weasel; (weasel = weasel_next(&search));)
        weasel_kill(field, weasel, "a falling weight");
}

void weight_work(struct field *field, struct object *weight)
{
    if (weight->entity.state != OBJECT_RESTING)
        return;
    struct box body = object_body(weight);
    field_fill(field, &weight->entity, body, ADDITION_WEIGHT);
    field_add_effect(field, EFFECT_THUD, weight->at, body.width);
    sim_fact(&field->sim, &weight->entity, "it became scenery");
    field_remove(field, &weight->entity);
}

static void shoot_down(struct field *field, struct weasel *weasel, struct box spread)
{
    struct point top = actor_at(&weasel->actor);
    top.y -= BALLOON_HEIGHT;
    if (!box_contains(spread, top) || !weasel_heeds(weasel, WEASEL_WAS_SHOT))
        return;
    bool umbrella = weasel_state(weasel) == WEASEL_FLOATING;
    if (umbrella)
        weasel->vy = FIXED_ONE;
    field_add_effect(field, umbrella ? EFFECT_TEAR : EFFECT_POP, top, WEASEL_WIDTH);
    weasel_cause(field, weasel, WEASEL_WAS_SHOT);
}

void shotgun_fire(struct field *field, struct point aim, int32_t tic)
{
    struct box spread =
        box_around(aim, field->tuning.shotgun_reach_x, field->tuning.shotgun_reach_y);
    field_add_effect(field, EFFECT_SHOT, aim, field->tuning.shotgun_reach_x);
    for (int32_t i = 0; i < field_actor_count(field); i++)
        if (field->actors[i].entity.kind == KIND_WEASEL)
            shoot_down(field, &field->actors[i].weasel, spread);
    for (int32_t i = 0; i < field_object_count(field); i++) {
        struct object *object = &field->objects[i];
        if (is_unlit_dynamite(object) && boxes_touch(spread, object_body(object)))
            dynamite_light(field, object, tic);
    }
}
