/* A tree drops its fruit on a few spots, as they come free. */
#include "base/array.h"
#include "worlds/field/physics/object.h"
#include "worlds/field/physics/object_machine.h"

enum { FIRST_FRUIT = 25 };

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

static void drop_fruit(struct field *field, struct object *tree)
{
    if (!field_has_room(field, FAMILY_OBJECT))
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

static void work(struct field *field, struct object *tree)
{
    tree->tree.ripe_in = max32(0, tree->tree.ripe_in - 1);
    if (tree->tree.ripe_in == 0)
        drop_fruit(field, tree);
}

static void on_making(struct object *tree)
{
    tree->tree.ripe_in = FIRST_FRUIT;
}

static void place(struct field *field, const struct placement *placement)
{
    struct object tree = object_from_placement(placement);
    tree.tree.kind = placement->fruit;
    object_add(field, &tree);
}

static const struct attribute attributes[] = {
    OBJECT_ATTRIBUTES,
    OBJECT_ATTRIBUTE("fruit", tree.kind, FORM_NAME, .names = fruit_names),
    OBJECT_ATTRIBUTE("ripe_in", tree.ripe_in, FORM_NUMBER, .measure = IN_TICS),
    {0},
};

const struct field_type tree_type = {
    .entity = {"tree", FAMILY_OBJECT, &object_machine, attributes},
    .width = 15,
    .height = 36,
    .placed_as = PLACED_WITH_FRUIT,
    .place = place,
    .object = {.work = work, .on_making = on_making, .on_trigger = drop_fruit},
};
