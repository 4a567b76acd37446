#include "worlds/field/physics/object.h"

#include <assert.h>

#include "worlds/field/physics/probe.h"

struct box object_body(const struct object *object)
{
    const struct field_type *type = field_type_of(&object->entity);
    return box_standing(object->at, type->width, type->height);
}

struct box object_reach(const struct field *field, const struct object *object)
{
    const struct object_rules *rules = object_rules(object_kind(object));
    return rules->reach ? rules->reach(field, object)
                        : (struct box){object->at.x, object->at.y, 0, 0};
}

static struct box base_at(const struct object *object, struct point at)
{
    return box_standing((struct point){at.x, at.y + 1}, field_type_of(&object->entity)->width, 1);
}

struct point object_landing(const struct field *field, const struct object *object)
{
    struct point at = object->at;
    while (object_rules(object_kind(object))->falls && at.y < field->level->water &&
           !scenery_any(&field->scenery, base_at(object, at)))
        at.y++;
    return at;
}

struct object object_make(enum field_kind kind, struct point at, int32_t dir)
{
    assert(field_types[kind]->family == FAMILY_OBJECT);
    /* The egg is the union's largest member, so this zeroes the rest too. */
    struct object object = {.entity.kind = (int32_t)kind, .at = at, .dir = dir, .egg = {{{0}}}};
    if (object_rules(kind)->on_making)
        object_rules(kind)->on_making(&object);
    return object;
}

struct object object_from_placement(const struct placement *placement)
{
    struct object object = object_make(placement->kind, placement->at, placement->dir);
    object.anchored = placement->anchored;
    object.age = placement->age;
    return object;
}

struct object *object_add(struct field *field, const struct object *object)
{
    return field_add(field, &object->entity, sizeof *object);
}

void object_place(struct field *field, const struct placement *placement)
{
    struct object object = object_from_placement(placement);
    object_add(field, &object);
}

/* A tossed object starts with a negative speed, and rises until something is in its way. */
static void rise(struct field *field, struct object *object)
{
    for (int32_t i = 0; i < -object->fall_speed; i++) {
        struct box body = object_body(object);
        if (probe(field, &object->entity, PROBE_CEILING,
                  (struct box){body.left, body.top - 1, body.width, 1}))
            object->fall_speed = 0;
        else
            object->at.y--;
    }
}

static void fall(struct field *field, struct object *object)
{
    object->fall_speed += field->tuning.object_gravity;
    rise(field, object);
    for (int32_t i = 0; i < object->fall_speed && object->at.y < field->level->water; i++) {
        if (probe(field, &object->entity, PROBE_BASE, base_at(object, object->at))) {
            object->fall_speed = 0;
            if (object->entity.state != OBJECT_RESTING)
                sim_cause(&field->sim, &object->entity, OBJECT_LANDED);
            return;
        }
        sim_cause(&field->sim, &object->entity, OBJECT_LOST_GROUND);
        object->at.y++;
        const struct object_rules *rules = object_rules(object_kind(object));
        if (rules->on_pixel_fallen)
            rules->on_pixel_fallen(field, object);
    }
    if (object->at.y >= field->level->water) {
        field_add_effect(field, EFFECT_SPLASH, object->at, object_body(object).width);
        sim_fact(&field->sim, &object->entity, "it was lost in the water");
        field_remove(field, &object->entity);
    }
}

void object_take_turn(struct field *field, struct object *object)
{
    if (!object_is_at_work(object))
        return;
    const struct object_rules *rules = object_rules(object_kind(object));
    object->entity.timer++;
    object->age++;
    if (rules->falls && object->entity.state != OBJECT_HANGING)
        fall(field, object);
    if (!object->entity.removed)
        rules->work(field, object);
}
