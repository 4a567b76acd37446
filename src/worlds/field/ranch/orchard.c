#include "worlds/field/ranch/orchard.h"

#include "base/array.h"
#include "worlds/field/physics/probe.h"

enum { SPIT_START = 6, SPIT_HEIGHT = 6, SPIT_LIFT = 5, SPIT_TICS = 8 };

/* Fruit falls on the first of these spots that is free, so the player knows where to look. */
static const int32_t spots[] = {-TREE_SPREAD, TREE_SPREAD, 0, -TREE_SPREAD / 2, TREE_SPREAD / 2};

static bool is_taken(const struct field *field, const struct object *tree, int32_t x)
{
    for (int32_t i = 0; i < field_object_count(field); i++) {
        const struct object *other = &field->objects[i];
        if (object_kind(other) == KIND_FRUIT && other->fruit.tree == tree->entity.id &&
            other->at.x == x && !other->entity.removed)
            return true;
    }
    return false;
}

void tree_work(struct field *field, struct object *tree)
{
    tree->tree.ripe_in = max32(0, tree->tree.ripe_in - 1);
    if (tree->tree.ripe_in > 0 || !field_has_room(field, FAMILY_OBJECT))
        return;
    tree->tree.ripe_in = field->tuning.fruit_interval;
    for (int32_t i = 0; i < min32(field->tuning.tree_fruit, COUNT_OF(spots)); i++) {
        struct point at = {tree->at.x + spots[i], tree->at.y - TREE_CROWN};
        if (is_taken(field, tree, at.x))
            continue;
        struct object fruit = object_make(KIND_FRUIT, at, RIGHT);
        fruit.fruit.kind = tree->tree.kind;
        fruit.fruit.tree = tree->entity.id;
        object_add(field, &fruit);
        return;
    }
}

/* The sideways part of its arc; the object's own fall is the rest. */
void fruit_work(struct field *field, struct object *fruit)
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

bool fruit_is_untried(const struct object *fruit, int32_t actor)
{
    for (size_t i = 0; i < FRUIT_MEMORY; i++)
        if (fruit->fruit.tried_by[i] == actor)
            return false;
    return fruit->fruit.tried_by[FRUIT_MEMORY - 1] == NOBODY;
}

void fruit_spit_out(struct field *field, struct object *fruit, const struct actor *spitter)
{
    for (size_t i = FRUIT_MEMORY - 1; i > 0; i--)
        fruit->fruit.tried_by[i] = fruit->fruit.tried_by[i - 1];
    fruit->fruit.tried_by[0] = spitter->entity.id;
    fruit->fruit.tree = NOBODY;

    struct point at = actor_at(spitter);
    fruit->dir = spitter->dir;
    fruit->at = (struct point){at.x + SPIT_START * spitter->dir, at.y - SPIT_HEIGHT};
    fruit->fall_speed = -SPIT_LIFT;
    fruit->fruit.toss_left = field->tuning.spit_range - SPIT_START - 1;
    sim_cause(&field->sim, &fruit->entity, OBJECT_WAS_SPAT_OUT);
}
