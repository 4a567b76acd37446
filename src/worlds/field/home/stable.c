#include "worlds/field/home/stable.h"

#include <string.h>

#include "worlds/field/ranch/heredity.h"
#include "worlds/field/ranch/paddock.h"
#include "worlds/field/ranch/tree.h"
#include "worlds/field/ranch/triceratops.h"

static const char no_such_animal[] = "there is no such animal";

static bool is_ready(const struct object *object, enum fruit_kind kind)
{
    return object_kind(object) == KIND_FRUIT && object_is_about(object) &&
           object->fruit.kind == kind && object->fruit.owner == NOBODY;
}

int32_t home_fruit_ready(const struct field *field, enum fruit_kind kind)
{
    int32_t count = 0;
    for (int32_t i = 0; i < field_object_count(field); i++)
        if (is_ready(&field->objects[i], kind))
            count++;
    return count;
}

/* What has fallen goes first, and then what is on the fullest tree, which could bear no more. */
static struct object *choose_fruit(const struct field *field, enum fruit_kind kind)
{
    struct object *best = NULL;
    int32_t fullest = 0;
    for (int32_t i = 0; i < field_object_count(field); i++) {
        struct object *fruit = &field->objects[i];
        if (!is_ready(fruit, kind))
            continue;
        const struct object *tree = field_object(field, fruit->fruit.tree);
        int32_t crop = tree ? tree_crop(field, tree) : INT32_MAX;
        if (crop >= fullest) {
            best = fruit;
            fullest = crop;
        }
    }
    return best;
}

const char *home_feed(struct field *field, struct field_order order, int32_t tic)
{
    enum { TOSSED_FROM = 12 };
    (void)tic;
    struct triceratops *animal = field_animal(field, order.animal);
    if (!animal)
        return no_such_animal;
    if (triceratops_is_stabled(animal))
        return "it needs no feeding in the stable";
    if (triceratops_state(animal) == TRICERATOPS_CARRIED)
        return "put it down first";
    if (triceratops_lunches_wanted(field, animal) == 0)
        return "it has had all that it can eat";
    struct object *fruit = choose_fruit(field, triceratops_food(field, animal));
    if (!fruit)
        return "none of its fruit is ripe";

    struct point at = actor_at(&animal->actor);
    sim_cause(&field->sim, &fruit->entity, OBJECT_WAS_GRABBED);
    fruit->at = (struct point){at.x + TRICERATOPS_MOUTH * animal->actor.dir, at.y - TOSSED_FROM};
    fruit->fall_speed = 0;
    fruit->fruit.tree = NOBODY;
    fruit->fruit.owner = order.animal;
    fruit->fruit.rots_in = 0;
    sim_cause(&field->sim, &fruit->entity, OBJECT_WAS_DROPPED);
    return NULL;
}

const char *home_refuse_parting(const struct triceratops *animal)
{
    if (!animal)
        return no_such_animal;
    if (triceratops_state(animal) == TRICERATOPS_CARRIED)
        return "put it down first";
    return triceratops_state(animal) == TRICERATOPS_ACTING ? "it is busy in a scene" : NULL;
}

const char *home_stable(struct field *field, struct field_order order, int32_t tic)
{
    (void)tic;
    struct triceratops *animal = field_animal(field, order.animal);
    const char *refusal = home_refuse_parting(animal);
    if (refusal)
        return refusal;
    return triceratops_stable(field, animal) ? NULL : "it is already in the stable";
}

const char *home_fetch(struct field *field, struct field_order order, int32_t tic)
{
    (void)tic;
    struct triceratops *animal = field_animal(field, order.animal);
    if (!animal)
        return no_such_animal;
    if (!triceratops_is_stabled(animal))
        return "it is not in the stable";
    if (paddock_is_full(field) && !herd_make_room(field, field_animal(field, order.number)))
        return "the paddock is full, and nobody can be spared: stable another, or buy land";
    animal->stood = paddock_open_spot(field);
    actor_put(&animal->actor, animal->stood);
    triceratops_cause(field, animal, TRICERATOPS_WAS_FETCHED);
    return NULL;
}

void home_part_with(struct field *field, struct triceratops *animal, const char *how)
{
    triceratops_unpair(field, animal);
    sim_fact(&field->sim, &animal->actor.entity, "%s", how);
    field_remove(field, &animal->actor.entity);
}

const char *home_release(struct field *field, struct field_order order, int32_t tic)
{
    (void)tic;
    struct triceratops *animal = field_animal(field, order.animal);
    const char *refusal = home_refuse_parting(animal);
    if (!refusal)
        home_part_with(field, animal, "the player released it");
    return refusal;
}

/* An animal has no number of its own in a family tree, but no two are likely to be alike in all. */
static void rename_in(struct lineage *lineage, struct kin was, int32_t name)
{
    for (enum kin_place place = KIN_PARENT_1; place < LINEAGE_SIZE; place++)
        if (memcmp(&lineage->kin[place], &was, sizeof was) == 0)
            lineage->kin[place].name = name;
}

const char *home_name(struct field *field, struct field_order order, int32_t tic)
{
    (void)tic;
    struct triceratops *named = field_animal(field, order.animal);
    if (!named)
        return no_such_animal;
    if (order.number < 0 || order.number >= field->level->variants.pet_name_count)
        return "there is no name of that number";
    struct kin was = named->lineage.kin[KIN_SELF];
    named->lineage.kin[KIN_SELF].name = order.number;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        struct triceratops *animal = field_animal_in_slot(field, i);
        if (animal && animal != named)
            rename_in(&animal->lineage, was, order.number);
    }
    for (int32_t i = 0; i < field_object_count(field); i++)
        if (object_kind(&field->objects[i]) == KIND_EGG)
            rename_in(&field->objects[i].egg, was, order.number);
    return NULL;
}

void home_take_in_stray(struct field *field, int32_t variant)
{
    if (!field_has_room(field, FAMILY_ACTOR))
        return;
    struct lineage lineage = heredity_of_stray(field, variant);
    struct triceratops *stray =
        triceratops_create(field, paddock_open_spot(field), LEFT, &lineage, (struct condition){0});
    triceratops_welcome(field, stray, NEWS_STRAY);
}
