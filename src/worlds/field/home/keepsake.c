#include "worlds/field/home/keepsake.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "worlds/field/home/raids.h"
#include "worlds/field/ranch/tree.h"

bool keepsake_add(struct keepsake *keepsake, const struct placement *thing)
{
    struct placement *things =
        array_reserve(keepsake->things, &keepsake->capacity, keepsake->count + 1, sizeof *thing);
    if (!things)
        return false;
    keepsake->things = things;
    things[keepsake->count++] = *thing;
    return true;
}

void keepsake_free(struct keepsake *keepsake)
{
    free(keepsake->things);
    *keepsake = (struct keepsake){0};
}

bool keepsake_keeps(enum field_kind kind)
{
    return kind == KIND_TRICERATOPS || kind == KIND_EGG || kind == KIND_TREE ||
           kind == KIND_FRUIT || kind_is_tool(kind);
}

/* Its place among the animals, from 1; or 0 if it is not one. */
static int32_t number_of(const struct field *field, int32_t id)
{
    int32_t number = 0;
    for (int32_t i = 0; id != NOBODY && i < field_actor_count(field); i++) {
        const struct triceratops *animal = field_animal_in_slot(field, i);
        number += animal != NULL;
        if (animal && animal->actor.entity.id == id)
            return number;
    }
    return 0;
}

static struct placement place_animal(const struct field *field, const struct triceratops *animal)
{
    return (struct placement){KIND_TRICERATOPS,
                              animal->stood,
                              animal->actor.dir,
                              .lineage = animal->lineage,
                              .condition = animal->condition,
                              .stabled = triceratops_is_stabled(animal),
                              .bound_to = number_of(field, animal->betrothed)};
}

static struct placement place_object(const struct field *field, const struct object *object)
{
    /* One in the air may be past the level's edge. */
    const struct level *level = field->sim.level;
    struct point at = {clamp32(object->at.x, 0, level->width - 1),
                       clamp32(object->at.y, 0, level->height - 1)};
    struct placement placement = {object_kind(object), at, object->dir,
                                  .anchored = object->anchored};
    if (placement.kind == KIND_EGG) {
        placement.lineage = object->egg;
        placement.age = max32(0, object->age);
    } else if (placement.kind == KIND_TREE) {
        placement.fruit = object->tree.kind;
        placement.picked = max32(0, field->tuning.tree_fruit - tree_crop(field, object));
        placement.ripe_in = object->tree.ripe_in;
    } else if (placement.kind == KIND_FRUIT) {
        placement.fruit = object->fruit.kind;
        placement.bound_to = number_of(field, object->fruit.owner);
    }
    return placement;
}

static bool is_worth_keeping(const struct object *object)
{
    if (object_kind(object) == KIND_FRUIT &&
        (object->entity.state == OBJECT_HANGING || object->fruit.rots_in > 0))
        return false;
    return !object->entity.removed && keepsake_keeps(object_kind(object));
}

bool keepsake_take(struct keepsake *keepsake, const struct field *field)
{
    *keepsake = (struct keepsake){*field->home, field->state->hatched, field->state->random,
                                  .things = NULL};
    keepsake->homestead.raid = raid_put_off(field->home->raid);
    memcpy(keepsake->stock, field->state->stock, sizeof keepsake->stock);

    bool whole = true;
    for (int32_t i = 0; i < field_actor_count(field) && whole; i++) {
        const struct triceratops *animal = field_animal_in_slot(field, i);
        if (animal) {
            struct placement placement = place_animal(field, animal);
            whole = keepsake_add(keepsake, &placement);
        }
    }
    for (int32_t i = 0; i < field_object_count(field) && whole; i++) {
        if (is_worth_keeping(&field->objects[i])) {
            struct placement placement = place_object(field, &field->objects[i]);
            whole = keepsake_add(keepsake, &placement);
        }
    }
    return whole;
}

static void pen(struct placement *animals, size_t count, struct point corner,
                const struct plot *plot)
{
    int32_t on_show = 0;
    for (struct placement *animal = animals; animal < animals + count; animal++) {
        animal->at = (struct point){
            clamp32(animal->at.x, corner.x + TRICERATOPS_MOUTH, plot->right - TRICERATOPS_MOUTH),
            corner.y};
        animal->stabled = animal->stabled || ++on_show > plot->capacity;
    }
}

/* A file may say anything, but a pair is two on show that name each other. */
static void drop_broken_pairs(struct placement *animals, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        size_t other = (size_t)animals[i].bound_to - 1;
        if (other >= count || other == i || (size_t)animals[other].bound_to != i + 1 ||
            animals[i].stabled || animals[other].stabled)
            animals[i].bound_to = 0;
    }
}

/* Returns how many. */
static size_t copy_things(struct placement *to, const struct keepsake *keepsake, enum family family)
{
    size_t count = 0;
    for (size_t i = 0; i < keepsake->count; i++)
        if (field_types[keepsake->things[i].kind]->family == family)
            to[count++] = keepsake->things[i];
    return count;
}

bool keepsake_restore(const struct keepsake *keepsake, struct field_level *level)
{
    struct placement *placements =
        calloc(keepsake->count + level->placement_count + 1, sizeof *placements);
    if (!placements)
        return false;
    size_t animals = copy_things(placements, keepsake, FAMILY_ACTOR);
    size_t total = animals + copy_things(placements + animals, keepsake, FAMILY_OBJECT);
    size_t actors = animals;
    for (size_t i = 0; i < level->placement_count; i++) {
        if (keepsake_keeps(level->placements[i].kind))
            continue;
        placements[total++] = level->placements[i];
        actors += field_types[level->placements[i].kind]->family == FAMILY_ACTOR;
    }
    if (actors > MOST_ACTORS || total - actors > MOST_OBJECTS) {
        free(placements);
        return false;
    }

    struct home_plan *plan = &level->home;
    plan->homestead = keepsake->homestead;
    plan->homestead.plots = clamp32(plan->homestead.plots, 1, plan->plot_count);
    plan->found = keepsake->found;
    pen(placements, animals, plan->corner, &plan->plots[plan->homestead.plots - 1]);
    drop_broken_pairs(placements, animals);
    level->seed = keepsake->random;
    memcpy(level->stock, keepsake->stock, sizeof level->stock);
    free(level->placements);
    level->placements = placements;
    level->placement_count = total;
    return true;
}
