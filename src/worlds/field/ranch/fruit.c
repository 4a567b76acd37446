#include "worlds/field/ranch/fruit.h"

#include "worlds/field/physics/object.h"
#include "worlds/field/physics/object_machine.h"
#include "worlds/field/physics/probe.h"
#include "worlds/field/ranch/care.h"

enum { SPIT_START = 6, SPIT_HEIGHT = 6, SPIT_LIFT = 5, SPIT_TICS = 8 };

/* The sideways part of its arc; the object's own fall is the rest. */
static void fly(struct field *field, struct object *fruit)
{
    if (fruit->entity.state != OBJECT_TOSSED)
        fruit->fruit.toss_left = 0;
    int32_t pace = max32(1, field->tuning.spit_range / SPIT_TICS);
    for (int32_t i = 0; i < pace && fruit->fruit.toss_left > 0; i++) {
        struct box body = object_body(fruit);
        body.left += fruit->dir;
        if (probe(field, &fruit->entity, PROBE_SIDE, body)) {
            fruit->fruit.toss_left = 0;
            return;
        }
        fruit->at.x += fruit->dir;
        fruit->fruit.toss_left--;
    }
}

void fruit_refuse(const struct field *field, struct object *fruit)
{
    if (field->level->tended && fruit->fruit.rots_in == 0)
        fruit->fruit.rots_in = field->tuning.rot_time;
}

static void work(struct field *field, struct object *fruit)
{
    fly(field, fruit);
    if (fruit->fruit.owner != NOBODY) {
        const struct triceratops *owner = field_animal(field, fruit->fruit.owner);
        if (!owner || triceratops_is_stabled(owner))
            fruit->fruit.owner = NOBODY;
        else if (triceratops_is_full(field, owner))
            fruit_refuse(field, fruit);
    }
    if (fruit->fruit.rots_in > 0 && --fruit->fruit.rots_in == 0) {
        sim_fact(&field->sim, &fruit->entity, "it had been refused, and rotted");
        field_remove(field, &fruit->entity);
    }
}

bool fruit_is_untried(const struct object *fruit, int32_t actor)
{
    for (size_t i = 0; i < FRUIT_MEMORY && fruit->fruit.tried_by[i] != NOBODY; i++)
        if (fruit->fruit.tried_by[i] == actor)
            return false;
    return !fruit_is_stale(fruit);
}

void fruit_spit_out(struct field *field, struct object *fruit, const struct actor *spitter)
{
    for (size_t i = FRUIT_MEMORY - 1; i > 0; i--)
        fruit->fruit.tried_by[i] = fruit->fruit.tried_by[i - 1];
    fruit->fruit.tried_by[0] = spitter->entity.id;
    fruit->fruit.tree = fruit->fruit.owner = NOBODY;
    fruit_refuse(field, fruit);

    struct point at = actor_at(spitter);
    fruit->dir = spitter->dir;
    fruit->at = (struct point){at.x + SPIT_START * spitter->dir, at.y - SPIT_HEIGHT};
    fruit->fall_speed = -SPIT_LIFT;
    fruit->fruit.toss_left = field->tuning.spit_range - SPIT_START - 1;
    sim_cause(&field->sim, &fruit->entity, OBJECT_WAS_SPAT_OUT);
}

static void on_making(struct object *fruit)
{
    fruit->fruit.tree = fruit->fruit.owner = NOBODY;
    for (size_t i = 0; i < FRUIT_MEMORY; i++)
        fruit->fruit.tried_by[i] = NOBODY;
}

static void on_grab(struct object *fruit)
{
    fruit->fruit.tree = fruit->fruit.owner = NOBODY;
}

static void place(struct field *field, const struct placement *placement)
{
    struct object fruit = object_from_placement(placement);
    fruit.fruit.kind = placement->fruit;
    if (placement->bound_to > 0)
        fruit.fruit.owner = placement->bound_to - 1;
    object_add(field, &fruit);
}

#define TRIED_BY(n)                                                                                \
    OBJECT_ATTRIBUTE("tried_by_" #n, fruit.tried_by[n], FORM_NUMBER, BLANK_AT(NOBODY))

static const struct attribute attributes[] = {
    OBJECT_ATTRIBUTES,
    OBJECT_ATTRIBUTE("fruit", fruit.kind, FORM_NAME, .names = fruit_names),
    OBJECT_ATTRIBUTE("tree", fruit.tree, FORM_NUMBER, BLANK_AT(NOBODY)),
    OBJECT_ATTRIBUTE("toss_left", fruit.toss_left, FORM_NUMBER, .measure = IN_PIXELS, BLANK_AT(0)),
    OBJECT_ATTRIBUTE("owner", fruit.owner, FORM_NUMBER, BLANK_AT(NOBODY)),
    OBJECT_ATTRIBUTE("rots_in", fruit.rots_in, FORM_NUMBER, .measure = IN_TICS, BLANK_AT(0)),
    TRIED_BY(0),
    TRIED_BY(1),
    TRIED_BY(2),
    TRIED_BY(3),
    TRIED_BY(4),
    TRIED_BY(5),
    TRIED_BY(6),
    TRIED_BY(7),
    {0},
};

const struct field_type fruit_type = {
    .entity = {"fruit", FAMILY_OBJECT, &object_machine, attributes},
    .width = 3,
    .height = 4,
    .placed_as = PLACED_WITH_FRUIT,
    .place = place,
    .object =
        {
            .falls = true,
            .movable = true,
            .work = work,
            .on_making = on_making,
            .on_grab = on_grab,
        },
};
