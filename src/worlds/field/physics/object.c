/* What all objects share: their build, their falling and their turn. */
#include "worlds/field/physics/object.h"

#include "worlds/field/weasel/doors.h"
#include "worlds/field/tools/explosives.h"
#include "worlds/field/ranch/orchard.h"
#include "worlds/field/physics/probe.h"
#include "worlds/field/tools/traps.h"

enum { FIRST_FRUIT = 25 };

static const struct object_rules rules[KIND_COUNT] = {
    [KIND_MINE] = {5, 3, .falls = true, .movable = true, mine_work},
    [KIND_DYNAMITE] = {5, 7, .falls = true, .movable = true, dynamite_work},
    [KIND_BALLOONS] = {9, 16, .movable = true, balloons_work},
    [KIND_FAN] = {9, 11, .movable = true, fan_work},
    [KIND_FLAMETHROWER] = {11, 9, .movable = true, flamethrower_work},
    [KIND_CANNON] = {9, 7, .falls = true, .work = cannon_work},
    [KIND_WEIGHT] = {11, 9, .falls = true, .work = weight_work},
    [KIND_ENTRANCE] = {15, 16, .work = entrance_work},
    [KIND_EXIT] = {7, 16, .falls = true, .work = exit_work},
    [KIND_TREE] = {15, 36, .work = tree_work},
    [KIND_FRUIT] = {3, 4, .falls = true, .movable = true, fruit_work},
    [KIND_EGG] = {7, 9, .falls = true, .work = egg_work},
};

const struct object_rules *object_rules(enum field_kind kind)
{
    return &rules[kind];
}

struct box object_body(const struct object *object)
{
    const struct object_rules *own = object_rules(object_kind(object));
    return box_standing(object->at, own->width, own->height);
}

/* The box around a circle that a weasel's centre must be in, moved down to its feet. */
static struct box round_reach(struct point middle, int32_t radius)
{
    return box_around((struct point){middle.x, middle.y + WEASEL_CENTRE}, radius, radius);
}

struct box object_reach(const struct field *field, const struct object *object)
{
    const struct tuning *tuning = &field->tuning;
    struct point at = object->at;
    switch (object_kind(object)) {
    case KIND_MINE:
        return round_reach(at, (int32_t)whole_root((uint64_t)tuning->mine_trigger));
    case KIND_DYNAMITE:
        return box_around(at, tuning->dynamite.radius, tuning->dynamite.radius);
    case KIND_BALLOONS:
        return box_around(at, 1, 4);
    case KIND_FAN:
        return box_around((struct point){at.x + NOZZLE_REACH * object->dir, at.y},
                          tuning->fan_reach - 1, 9);
    case KIND_FLAMETHROWER:
        return box_around(flame_middle(object), tuning->flame_reach - 1, FLAME_HALF_HEIGHT - 1);
    case KIND_CANNON:
        return box_around(at, tuning->cannon_range, tuning->cannon_range);
    case KIND_EXIT:
    case KIND_EGG:
        return box_around(at, 1, 7);
    default:
        return (struct box){at.x, at.y, 0, 0};
    }
}

static struct box base_at(const struct object *object, struct point at)
{
    return box_standing((struct point){at.x, at.y + 1}, object_rules(object_kind(object))->width,
                        1);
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
    struct object object = {.entity.kind = (int32_t)kind, .at = at, .dir = dir, .egg = {{{0}}}};
    if (kind == KIND_TREE)
        object.tree.ripe_in = FIRST_FRUIT;
    if (kind == KIND_FRUIT) {
        object.fruit.tree = NOBODY;
        for (size_t i = 0; i < FRUIT_MEMORY; i++)
            object.fruit.tried_by[i] = NOBODY;
    }
    return object;
}

struct object *object_add(struct field *field, const struct object *object)
{
    return field_add(field, &object->entity, sizeof *object);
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
            sim_cause(&field->sim, &object->entity, OBJECT_LANDED);
            return;
        }
        sim_cause(&field->sim, &object->entity, OBJECT_LOST_GROUND);
        object->at.y++;
        if (object_kind(object) == KIND_WEIGHT)
            weight_crush(field, object);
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
    const struct object_rules *own = object_rules(object_kind(object));
    object->entity.timer++;
    object->age++;
    if (own->falls)
        fall(field, object);
    if (!object->entity.removed)
        own->work(field, object);
}
