#include "worlds/field/ranch/tree.h"

#include "base/array.h"
#include "worlds/field/physics/object.h"
#include "worlds/field/physics/object_machine.h"

enum { FIRST_FRUIT = 25 };

/* Fruit falls on the first of these spots that is free, so the player knows where to look. */
static const int32_t spots[] = {-TREE_SPREAD, TREE_SPREAD, 0, -TREE_SPREAD / 2, TREE_SPREAD / 2};

/* From the foot of the tree. No two share a column. */
static const struct point boughs[] = {{-10, -20}, {10, -20}, {0, -19},
                                      {-8, -28},  {9, -28},  {1, -27}};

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

int32_t tree_crop(const struct field *field, const struct object *tree)
{
    int32_t crop = 0;
    for (int32_t i = 0; i < field_object_count(field); i++) {
        const struct object *other = &field->objects[i];
        if (object_kind(other) == KIND_FRUIT && other->fruit.tree == tree->entity.id &&
            !other->entity.removed)
            crop++;
    }
    return crop;
}

int32_t tree_bear(struct field *field, struct object *tree, int32_t count)
{
    int32_t places =
        min32(field->tuning.tree_fruit, field->home ? COUNT_OF(boughs) : COUNT_OF(spots));
    int32_t borne = 0;
    for (int32_t i = 0; i < places && borne < count && field_has_room(field, FAMILY_OBJECT); i++) {
        struct point offset = field->home ? boughs[i] : (struct point){spots[i], -TREE_CROWN};
        struct point at = {tree->at.x + offset.x, tree->at.y + offset.y};
        if (is_taken(field, tree, at.x))
            continue;
        struct object fruit = object_make(KIND_FRUIT, at, RIGHT);
        fruit.fruit.kind = tree->tree.kind;
        fruit.fruit.tree = tree->entity.id;
        if (field->home)
            fruit.entity.state = OBJECT_HANGING;
        object_add(field, &fruit);
        borne++;
    }
    return borne;
}

int32_t tree_ripen(struct field *field, struct object *tree, int32_t tics)
{
    int32_t interval = field->tuning.fruit_interval;
    int32_t overdue = tics - max32(1, tree->tree.ripe_in);
    if (overdue < 0 || !field_has_room(field, FAMILY_OBJECT)) {
        tree->tree.ripe_in = max32(0, -overdue);
        return 0;
    }
    tree->tree.ripe_in = interval - overdue % interval;
    return tree_bear(field, tree, 1 + overdue / interval);
}

static void drop_fruit(struct field *field, struct object *tree)
{
    if (!field_has_room(field, FAMILY_OBJECT))
        return;
    tree->tree.ripe_in = field->tuning.fruit_interval;
    tree_bear(field, tree, 1);
}

static void work(struct field *field, struct object *tree)
{
    tree_ripen(field, tree, 1);
}

static void on_making(struct object *tree)
{
    tree->tree.ripe_in = FIRST_FRUIT;
}

static void place(struct field *field, const struct placement *placement)
{
    struct object tree = object_from_placement(placement);
    tree.tree.kind = placement->fruit;
    if (placement->ripe_in > 0)
        tree.tree.ripe_in = placement->ripe_in;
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
