#include "worlds/field/prospects.h"

#include "worlds/field/goal.h"
#include "worlds/field/scene/makings.h"

enum { NO_ANIMAL = INT32_MAX, NO_EGG = INT32_MAX, ENDLESS = INT32_MAX };

/* What there is to breed with. */
struct means {
    const struct field *field;
    /* For each variant, the lunches that its two fullest lack, the fuller first; or NO_ANIMAL. */
    int32_t lacking[MOST_VARIANTS][2];
    int32_t fruit[FRUIT_KIND_COUNT];
    int32_t hatches_in; /* tics until the first egg of the goal's variant may, or NO_EGG */
};

static bool has_variant(uint32_t set, int32_t variant)
{
    return (set & 1U << variant) != 0;
}

static void add_animal(struct means *means, int32_t variant, int32_t lunches)
{
    int32_t lacks = max32(0, means->field->tuning.lunches - lunches);
    int32_t *fullest = means->lacking[variant];
    fullest[1] = min32(fullest[1], max32(fullest[0], lacks));
    fullest[0] = min32(fullest[0], lacks);
}

static void add_egg(struct means *means, int32_t variant, int32_t age)
{
    const struct field *field = means->field;
    add_animal(means, variant, 0);
    if (variant == field->level->goal.variant)
        means->hatches_in = min32(means->hatches_in, field->tuning.hatch_time - age);
}

static void add_fruit(struct means *means, enum fruit_kind fruit, bool endless)
{
    means->fruit[fruit] =
        endless || means->fruit[fruit] == ENDLESS ? ENDLESS : means->fruit[fruit] + 1;
}

static void add_object(struct means *means, const struct object *object)
{
    if (object_kind(object) == KIND_EGG)
        add_egg(means, object->egg.kin[KIN_SELF].variant, object->age);
    else if (object_kind(object) == KIND_TREE && means->field->tuning.tree_fruit > 0)
        add_fruit(means, object->tree.kind, true);
    else if (object_kind(object) == KIND_FRUIT)
        add_fruit(means, object->fruit.kind, false);
}

static void add_to_come(void *context, const struct placement *made, bool repeats)
{
    struct means *means = context;
    int32_t variant = made->lineage.kin[KIN_SELF].variant;
    for (int32_t twin = 0; twin < (repeats ? 2 : 1); twin++) {
        if (made->kind == KIND_TRICERATOPS)
            add_animal(means, variant, 0);
        else if (made->kind == KIND_EGG)
            add_egg(means, variant, 0);
        else if (made->kind == KIND_TREE || made->kind == KIND_FRUIT)
            add_fruit(means, made->fruit, repeats || made->kind == KIND_TREE);
    }
}

static struct means means_of(const struct field *field)
{
    struct means means = {.field = field, .hatches_in = NO_EGG};
    for (int32_t i = 0; i < MOST_VARIANTS; i++)
        means.lacking[i][0] = means.lacking[i][1] = NO_ANIMAL;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *animal = &field->actors[i].triceratops;
        if (animal->actor.entity.kind == KIND_TRICERATOPS &&
            triceratops_state(animal) != TRICERATOPS_DYING)
            add_animal(&means, triceratops_variant(animal), animal->condition.lunches);
    }
    for (int32_t i = 0; i < field_object_count(field); i++)
        add_object(&means, &field->objects[i]);
    makings_foresee(field, (struct making_sink){add_to_come, &means});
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
                add_animal(&means, variant, 0);
    }
    return has_variant(bred, goal);
}

static bool scenes_can_hatch(const struct field_level *level)
{
    for (int32_t s = 0; s < level->scene_count; s++) {
        const struct scene *scene = &level->scenes[s];
        for (int32_t i = 0; i < scene->action_count; i++)
            if (scene->actions[i].key == ACTION_TRIGGER &&
                scene->cast[scene->actions[i].target].kind == KIND_EGG)
                return true;
    }
    return false;
}

static enum prospect in_time(const struct field *field, int32_t tics_needed)
{
    int32_t tics_left = field_tics_left(field);
    return tics_left < 0 || tics_left >= tics_needed || scenes_can_hatch(field->level)
               ? PROSPECT_OPEN
               : PROSPECT_NO_TIME;
}

enum prospect breeding_prospect(const struct field *field)
{
    const struct goal *goal = &field->level->goal;
    if (goal->kind != GOAL_BREED || sim_has_ended(&field->sim))
        return PROSPECT_OPEN;
    struct means means = means_of(field);
    /* Early in a tic, an egg has yet to age by it. */
    if (means.hatches_in != NO_EGG)
        return in_time(field, means.hatches_in - 1);
    if (can_breed(means, goal->variant))
        return in_time(field, field->tuning.hatch_time);
    for (enum fruit_kind fruit = 0; fruit < FRUIT_KIND_COUNT; fruit++)
        means.fruit[fruit] = ENDLESS;
    return can_breed(means, goal->variant) ? PROSPECT_NO_FRUIT : PROSPECT_NO_PARENTS;
}
