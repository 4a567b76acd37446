/* The cannon, which fires pellets at the weakest weasel in range. */
#include "worlds/field/physics/object.h"
#include "worlds/field/physics/object_machine.h"
#include "worlds/field/physics/probe.h"
#include "worlds/field/weasel/weasel.h"

static struct box reach(const struct field *field, const struct object *object)
{
    return box_around(object->at, field->tuning.cannon_range, field->tuning.cannon_range);
}

/* On a tie, the one with the lower id. */
static bool is_weaker(const struct weasel *a, const struct weasel *b)
{
    return a->life != b->life ? a->life < b->life : a < b;
}

static const struct weasel *weakest_in_range(struct field *field, const struct object *cannon)
{
    struct actor_search search = weasels_in(field, object_reach(field, cannon));
    const struct weasel *weakest = NULL;
    for (const struct weasel *weasel; (weasel = weasel_next(&search));) {
        if (!weasel_is_lively(weasel) ||
            !is_within(actor_at(&weasel->actor), cannon->at, field->tuning.cannon_range))
            continue;
        if (!weakest || is_weaker(weasel, weakest))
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
        weasel_wound(field, victim, field->tuning.pellet_damage, "a cannon's pellet",
                     &cannon->entity);
    bool hit = victim || probe(field, &cannon->entity, PROBE_PELLET, pixel);
    if (hit)
        field_add_effect(field, EFFECT_HIT, at, 1);
    /* Far enough to catch a weasel that walks away, and spent before the next shot is due. */
    pellet->flying = !hit && is_within(at, cannon->at, 5 * field->tuning.cannon_range / 3);
}

static void shoot(struct field *field, struct object *cannon)
{
    const struct weasel *target = cannon->pellet.flying ? NULL : weakest_in_range(field, cannon);
    if (target)
        fire_pellet(cannon, weasel_centre(target));
}

static void work(struct field *field, struct object *cannon)
{
    for (int32_t i = 0; i < field->tuning.pellet_speed && cannon->pellet.flying; i++)
        fly_pellet(field, cannon);
    if (cannon->age % field->tuning.cannon_interval == 0)
        shoot(field, cannon);
}

static const struct attribute attributes[] = {
    OBJECT_ATTRIBUTES,
    OBJECT_ATTRIBUTE("pellet", pellet.flying, FORM_FLAG),
    OBJECT_ATTRIBUTE("pellet_x", pellet.x, FORM_POSITION, .measure = IN_PIXELS, BLANK_AT(0)),
    OBJECT_ATTRIBUTE("pellet_y", pellet.y, FORM_POSITION, .measure = IN_PIXELS, BLANK_AT(0)),
    OBJECT_ATTRIBUTE("pellet_dx", pellet.dx, FORM_FRACTION, .measure = IN_PIXELS, BLANK_AT(0)),
    OBJECT_ATTRIBUTE("pellet_dy", pellet.dy, FORM_FRACTION, .measure = IN_PIXELS, BLANK_AT(0)),
    {0},
};

const struct field_type cannon_type = {
    .entity = {"cannon", FAMILY_OBJECT, &object_machine, attributes},
    .width = 9,
    .height = 7,
    .place = object_place,
    .object = {.falls = true,
               .work = work,
               .reach = reach,
               .reach_form = SHAPE_RING,
               .on_trigger = shoot},
};
