#include "worlds/field/prospects.h"

#include "worlds/field/goal.h"
#include "worlds/field/hand.h"
#include "worlds/field/ranch/egg.h"
#include "worlds/field/ranch/triceratops.h"
#include "worlds/field/scene/makings.h"

enum { NO_ANIMAL = INT32_MAX, NO_EGG = INT32_MAX, ENDLESS = INT32_MAX };

/* Tics allowed for the order of turns within a tic. */
enum { LEEWAY = 3 };

/* What there is to breed with. */
struct means {
    const struct field *field;
    /* For each variant, the lunches that its two fullest lack, the fuller first; or NO_ANIMAL. */
    int32_t lacking[MOST_VARIANTS][2];
    int32_t grown_in[MOST_VARIANTS]; /* tics until the first of each can court, or NO_ANIMAL */
    uint32_t promised, under_way;    /* a bit for the young of each pair, and of each that runs */
    int32_t fruit[FRUIT_KIND_COUNT];
    int32_t hatches_in; /* tics until the first egg of the goal's variant may, or NO_EGG */
    const struct kin *starveling; /* one that is left out, being bound to starve; or NULL */
};

static bool has_variant(uint32_t set, int32_t variant)
{
    return (set & 1U << variant) != 0;
}

static bool scenes_can_trigger(const struct field_level *level, enum field_kind kind)
{
    for (int32_t s = 0; s < level->scene_count; s++) {
        const struct scene *scene = &level->scenes[s];
        for (int32_t i = 0; i < scene->action_count; i++)
            if (scene->actions[i].key == ACTION_TRIGGER &&
                scene->cast[scene->actions[i].target].kind == kind)
                return true;
    }
    return false;
}

/* Only where the herd is tended do the young wait to court. */
static int32_t wait_for_youth(const struct field *field, int32_t youth)
{
    return field->level->tended ? youth : 0;
}

static void add_animal(struct means *means, int32_t variant, int32_t lunches, int32_t grown_in)
{
    int32_t lacks = max32(0, means->field->tuning.lunches - lunches);
    int32_t *fullest = means->lacking[variant];
    fullest[1] = min32(fullest[1], max32(fullest[0], lacks));
    fullest[0] = min32(fullest[0], lacks);
    means->grown_in[variant] = min32(means->grown_in[variant], grown_in);
}

static void add_egg(struct means *means, int32_t variant, int32_t age)
{
    const struct field *field = means->field;
    int32_t hatches_in = field->tuning.hatch_time - age;
    add_animal(means, variant, 0, hatches_in + wait_for_youth(field, field->tuning.grow_time));
    if (variant == field->level->goal.variant)
        means->hatches_in = min32(means->hatches_in, hatches_in);
}

static void add_fruit(struct means *means, enum fruit_kind fruit, int32_t count)
{
    means->fruit[fruit] =
        count >= ENDLESS - means->fruit[fruit] ? ENDLESS : means->fruit[fruit] + count;
}

/* The most that it can bear in so many tics; for ever, if that is negative. */
static int32_t crop_within(const struct field *field, const struct tree *tree, int32_t tics_left)
{
    if (tics_left < 0 || scenes_can_trigger(field->level, KIND_TREE))
        return ENDLESS;
    return tics_left < tree->ripe_in - 1
               ? 0
               : 1 + (tics_left + 1 - tree->ripe_in) / field->tuning.fruit_interval;
}

static void add_food(struct means *means, const struct object *object, int32_t tics)
{
    if (object_kind(object) == KIND_TREE && means->field->tuning.tree_fruit > 0)
        add_fruit(means, object->tree.kind, crop_within(means->field, &object->tree, tics));
    else if (object_kind(object) == KIND_FRUIT)
        add_fruit(means, object->fruit.kind, 1);
}

static void add_to_come(void *context, const struct placement *made, bool repeats)
{
    struct means *means = context;
    int32_t variant = made->lineage.kin[KIN_SELF].variant;
    for (int32_t twin = 0; twin < (repeats ? 2 : 1); twin++) {
        if (made->kind == KIND_TRICERATOPS)
            add_animal(means, variant, made->condition.lunches, 0);
        else if (made->kind == KIND_EGG)
            add_egg(means, variant, 0);
        else if (made->kind == KIND_TREE || made->kind == KIND_FRUIT)
            add_fruit(means, made->fruit, repeats || made->kind == KIND_TREE ? ENDLESS : 1);
    }
}

/* The bit of the variant whose recipe an animal and another make; or 0. */
static uint32_t young_of(const struct field *field, const struct triceratops *animal, int32_t other)
{
    const struct triceratops *mate = field_animal(field, other);
    int32_t young = mate ? variants_recipe(&field->level->variants, triceratops_variant(animal),
                                           triceratops_variant(mate))
                         : NO_VARIANT;
    return young == NO_VARIANT ? 0 : 1U << young;
}

static void add_living(struct means *means, const struct triceratops *animal)
{
    const struct field *field = means->field;
    add_animal(means, triceratops_variant(animal), animal->condition.lunches,
               wait_for_youth(field, animal->condition.youth));
    means->promised |= young_of(field, animal, animal->betrothed);
    if (triceratops_state(animal) == TRICERATOPS_RUNNING)
        means->under_way |= young_of(field, animal, animal->partner);
}

/* All but the animals and eggs that are there now, with what the trees can bear in so many tics. */
static struct means supplies_within(const struct field *field, int32_t tics)
{
    struct means means = {.field = field, .hatches_in = NO_EGG};
    for (int32_t i = 0; i < MOST_VARIANTS; i++)
        means.lacking[i][0] = means.lacking[i][1] = means.grown_in[i] = NO_ANIMAL;
    for (int32_t i = 0; i < field_object_count(field); i++)
        add_food(&means, &field->objects[i], tics);
    makings_foresee(field, (struct making_sink){add_to_come, &means});
    return means;
}

/* Whether a lunch that it lacks will come too late, though each is eaten at the last moment. Nobody
 * starves in the hand. */
static bool is_bound_to_starve(const struct field *field, int32_t variant, int32_t lunches,
                               int32_t starves_in)
{
    if (field->level->starve == 0 || field_tics_left(field) < 0 || animals_may_be_carried(field))
        return false;
    enum fruit_kind food = field->level->variants.items[variant].fruit;
    for (int32_t lunch = 1; lunch <= field->tuning.lunches - lunches; lunch++) {
        if (starves_in >= field_tics_left(field))
            return false;
        if (supplies_within(field, starves_in + LEEWAY).fruit[food] < lunch)
            return true;
        starves_in += field->level->starve * FIELD_TICS_PER_SECOND;
    }
    return false;
}

/* The goal has only to hatch. */
static bool is_egg_bound_to_starve(const struct field *field, const struct object *egg)
{
    int32_t variant = egg->egg.kin[KIN_SELF].variant;
    return variant != field->level->goal.variant &&
           is_bound_to_starve(field, variant, 0,
                              max32(0, egg_tics_left(field, egg)) +
                                  field->level->starve * FIELD_TICS_PER_SECOND);
}

static struct means means_of(const struct field *field, bool minds_hunger)
{
    struct means means = supplies_within(field, field_tics_left(field));
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *animal = field_animal_in_slot(field, i);
        if (!animal)
            continue;
        if (minds_hunger &&
            is_bound_to_starve(field, triceratops_variant(animal), animal->condition.lunches,
                               triceratops_tics_to_starve(field, animal)))
            means.starveling = &animal->lineage.kin[KIN_SELF];
        else
            add_living(&means, animal);
    }
    for (int32_t i = 0; i < field_object_count(field); i++) {
        const struct object *egg = &field->objects[i];
        if (object_kind(egg) != KIND_EGG)
            continue;
        if (minds_hunger && is_egg_bound_to_starve(field, egg))
            means.starveling = &egg->egg.kin[KIN_SELF];
        else
            add_egg(&means, egg->egg.kin[KIN_SELF].variant, egg->age);
    }
    return means;
}

static bool can_mate(const struct means *means, int32_t one, int32_t other)
{
    const struct variant *variants = means->field->level->variants.items;
    int32_t one_lacks = means->lacking[one][0];
    int32_t other_lacks = means->lacking[other][one == other ? 1 : 0];
    if (one_lacks == NO_ANIMAL || other_lacks == NO_ANIMAL)
        return false;
    int32_t shared = variants[one].fruit == variants[other].fruit ? one_lacks : 0;
    return one_lacks <= means->fruit[variants[one].fruit] &&
           other_lacks <= means->fruit[variants[other].fruit] - shared;
}

/* A bit for each variant that the next eggs could hold. */
static uint32_t next_generation(const struct means *means)
{
    const struct variants *variants = &means->field->level->variants;
    uint32_t young = 0;
    for (int32_t one = 0; one < variants->count; one++) {
        for (int32_t other = one; other < variants->count; other++) {
            if (!can_mate(means, one, other))
                continue;
            int32_t recipe = variants_recipe(variants, one, other);
            young |= recipe == NO_VARIANT ? 1U << one | 1U << other : 1U << recipe;
        }
    }
    return young;
}

/* Each generation is given all the fruit that is left now. */
static bool can_breed(struct means means, int32_t goal)
{
    uint32_t bred = 0;
    for (uint32_t young; (young = next_generation(&means) & ~bred);) {
        bred |= young;
        for (int32_t variant = 0; variant < MOST_VARIANTS; variant++)
            for (int32_t twin = 0; twin < 2 && has_variant(young, variant); twin++)
                add_animal(&means, variant, 0, 0);
    }
    return has_variant(bred, goal);
}

/* The least that the goal costs, over all the generations that lead to it. */
struct bill {
    uint32_t eggs;                  /* a bit for each variant that has to be bred */
    int32_t laid_in[MOST_VARIANTS]; /* tics, for each of those */
    int32_t matings[MOST_VARIANTS];
    int32_t fruit[FRUIT_KIND_COUNT];
};

/* The fullest mate first. Any more are no fuller than the second, or have to be filled afresh. */
static void bill_lunches(struct bill *bill, const struct means *means, int32_t parent)
{
    const struct field *field = means->field;
    int32_t lacks = means->lacking[parent][min32(bill->matings[parent]++, 1)];
    bill->fruit[field->level->variants.items[parent].fruit] += min32(lacks, field->tuning.lunches);
}

/* Adds an egg of a variant, and gives the tics until it can be laid. What can be had in more than
 * one way, or by taking after a parent, is taken to be free. */
static int32_t bill_egg(struct bill *bill, const struct means *means, int32_t young)
{
    const struct field *field = means->field;
    const struct variant *variant = &field->level->variants.items[young];
    if (variant->recipe_count != 1 || means->grown_in[young] != NO_ANIMAL ||
        has_variant(bill->eggs, young))
        return bill->laid_in[young];
    bill->eggs |= 1U << young;
    int32_t rearing = field->tuning.hatch_time + wait_for_youth(field, field->tuning.grow_time);
    int32_t ready_in = 0;
    for (int32_t i = 0; i < 2; i++) {
        int32_t parent = variant->recipes[0].parents[i];
        int32_t grown_in = means->grown_in[parent];
        if (grown_in == NO_ANIMAL)
            grown_in = bill_egg(bill, means, parent) + rearing;
        ready_in = max32(ready_in, grown_in - LEEWAY);
        bill_lunches(bill, means, parent);
    }
    int32_t run = has_variant(means->under_way, young) ? 0 : field->tuning.run_time - LEEWAY;
    return bill->laid_in[young] = ready_in + max32(0, run);
}

static bool has_pairs_for(const struct means *means, const struct bill *bill)
{
    int32_t left = means->field->state->handlings[HANDLING_PAIRS];
    return !means->field->level->only_pairs_court || left == STOCK_UNLIMITED ||
           __builtin_popcount(bill->eggs & ~(means->promised | means->under_way)) <= left;
}

static enum prospect in_time(const struct field *field, int32_t tics_needed)
{
    int32_t tics_left = field_tics_left(field);
    return tics_left < 0 || tics_left >= tics_needed || scenes_can_trigger(field->level, KIND_EGG)
               ? PROSPECT_OPEN
               : PROSPECT_NO_TIME;
}

static enum prospect settle_bill(const struct means *means, int32_t goal)
{
    struct bill bill = {0};
    int32_t laid_in = bill_egg(&bill, means, goal);
    for (enum fruit_kind fruit = 0; fruit < FRUIT_KIND_COUNT; fruit++)
        if (bill.fruit[fruit] > means->fruit[fruit])
            return PROSPECT_NO_FRUIT;
    if (!has_pairs_for(means, &bill))
        return PROSPECT_NO_PAIRS;
    return in_time(means->field, laid_in + means->field->tuning.hatch_time);
}

static enum prospect prospect_with(struct means means)
{
    int32_t goal = means.field->level->goal.variant;
    /* Early in a tic, an egg has yet to age by it. */
    if (means.hatches_in != NO_EGG)
        return in_time(means.field, means.hatches_in - 1);
    if (can_breed(means, goal))
        return settle_bill(&means, goal);
    for (enum fruit_kind fruit = 0; fruit < FRUIT_KIND_COUNT; fruit++)
        means.fruit[fruit] = ENDLESS;
    return can_breed(means, goal) ? PROSPECT_NO_FRUIT : PROSPECT_NO_PARENTS;
}

enum prospect breeding_prospect(const struct field *field)
{
    if (field->level->goal.kind != GOAL_BREED || sim_has_ended(&field->sim))
        return PROSPECT_OPEN;
    enum prospect prospect = prospect_with(means_of(field, false));
    if (prospect != PROSPECT_OPEN || field->level->starve == 0)
        return prospect;
    return prospect_with(means_of(field, true)) == PROSPECT_OPEN ? PROSPECT_OPEN : PROSPECT_FAMINE;
}

const struct kin *breeding_starveling(const struct field *field)
{
    return means_of(field, true).starveling;
}

bool goal_descends_from(const struct field *field, int32_t variant)
{
    const struct field_level *level = field->level;
    return has_variant(variants_ancestry(&level->variants, level->goal.variant), variant);
}
