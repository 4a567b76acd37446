#include "support/rancher.h"

#include "support/ranches.h"
#include "worlds/field/commands.h"
#include "worlds/field/home/raids.h"
#include "worlds/field/home/requests.h"
#include "worlds/field/home/shop.h"
#include "worlds/field/home/stable.h"
#include "worlds/field/ranch/clues.h"
#include "worlds/field/ranch/herd.h"
#include "worlds/field/ranch/paddock.h"
#include "worlds/field/ranch/triceratops.h"

static bool try(struct field *field, struct command command)
{
    return !field_carry_out(field, &command, field_tic(field));
}

static bool try_for(struct field *field, enum field_verb verb, const struct triceratops *animal,
                    int32_t number)
{
    return try(field, field_command_for(verb, animal->actor.entity.id, number));
}

static const struct variant *variant_at(const struct field *field, int32_t variant)
{
    return &field->level->variants.items[variant];
}

static bool is_on_its_way(const struct field *field, int32_t variant)
{
    for (int32_t i = 0; i < field_object_count(field); i++)
        if (object_kind(&field->objects[i]) == KIND_EGG &&
            field->objects[i].egg.kin[KIN_SELF].variant == variant)
            return true;
    return false;
}

/* It never parts with the last of a variant, unless the wild will send another. */
static void meet_requests(struct field *field)
{
    for (int32_t place = 0; place < MOST_REQUESTS; place++) {
        for (int32_t i = field_actor_count(field); i-- > 0;) {
            const struct triceratops *animal = field_animal_in_slot(field, i);
            int32_t variant = animal ? triceratops_variant(animal) : NO_VARIANT;
            if (animal &&
                (field->home->requests[place].borrows || herd_count_variant(field, variant) > 1 ||
                 variant_at(field, variant)->recipe_count == 0) &&
                try_for(field, VERB_DELIVER, animal, place))
                break;
        }
    }
}

static void go_shopping(struct field *field)
{
    for (int32_t variant = 0; variant < field->level->variants.count; variant++) {
        enum fruit_kind fruit = variant_at(field, variant)->fruit;
        if (herd_count_variant(field, variant) > 0 && shop_count_trees(field, fruit) == 0)
            try(field, field_command_buy(ware_of_tree(fruit)));
    }
    try(field, field_command_buy(WARE_LAND));
    for (enum fruit_kind fruit = 0; fruit < FRUIT_KIND_COUNT; fruit++)
        if (field->home->plots > 2 && shop_count_trees(field, fruit) == 1 &&
            home_fruit_ready(field, fruit) < field->tuning.tree_fruit)
            try(field, field_command_buy(ware_of_tree(fruit)));
}

/* Grown and unpaired, and for choice on show. */
static struct triceratops *find_parent(const struct field *field, int32_t variant,
                                       const struct triceratops *besides)
{
    struct triceratops *found = NULL;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        struct triceratops *animal = field_animal_in_slot(field, i);
        if (animal && animal != besides && triceratops_variant(animal) == variant &&
            animal->condition.youth == 0 && animal->betrothed == NOBODY &&
            (!found || triceratops_is_stabled(found)))
            found = animal;
    }
    return found;
}

static void bring_out(struct field *field, const struct triceratops *wanted,
                      const struct triceratops *mate)
{
    try_for(field, VERB_FETCH, wanted, mate->actor.entity.id);
}

static bool breed(struct field *field, int32_t one_variant, int32_t other_variant)
{
    const struct triceratops *one = find_parent(field, one_variant, NULL);
    const struct triceratops *other = find_parent(field, other_variant, one);
    if (!one || !other)
        return false;
    bool share = triceratops_food(field, one) == triceratops_food(field, other);
    if (home_fruit_ready(field, triceratops_food(field, one)) <
            triceratops_lunches_wanted(field, one) +
                (share ? triceratops_lunches_wanted(field, other) : 0) ||
        home_fruit_ready(field, triceratops_food(field, other)) <
            triceratops_lunches_wanted(field, other))
        return false;
    bring_out(field, one, other);
    bring_out(field, other, one);
    while (try_for(field, VERB_FEED, one, 0) || try_for(field, VERB_FEED, other, 0))
        continue;
    return try_for(field, VERB_PAIR, one, other->actor.entity.id);
}

static bool is_known_recipe(const struct field *field, int32_t one, int32_t other)
{
    int32_t young = variants_recipe(&field->level->variants, one, other);
    return young != NO_VARIANT && (field_has_hatched(field, young) || is_on_its_way(field, young));
}

static bool descends_from(const struct variant *variant, int32_t parent)
{
    const int32_t *parents = variant->recipes[0].parents;
    return variant->recipe_count == 0 ? parent == NO_VARIANT
                                      : parents[0] == parent || parents[1] == parent;
}

/* Whether the book's clues about `wanted` allow that second parent. */
static bool fits_clues(const struct field *field, int32_t wanted, int32_t guess)
{
    const int32_t *parents = variant_at(field, wanted)->recipes[0].parents;
    const struct variant *told = variant_at(field, parents[1]);
    enum clue clue = clue_about(field, wanted);
    return clue != CLUE_NONE && guess != parents[0] && field_has_hatched(field, guess) &&
           !pair_was_tried(field->home, parents[0], guess) &&
           !is_known_recipe(field, parents[0], guess) &&
           (clue < CLUE_FRUIT || variant_at(field, guess)->fruit == told->fruit) &&
           (clue < CLUE_DESCENT ||
            descends_from(variant_at(field, guess),
                          clue_grandparent(&field->level->variants, wanted)));
}

static int32_t count_guesses(const struct field *field, int32_t wanted)
{
    int32_t count = 0;
    for (int32_t guess = 0; guess < field->level->variants.count; guess++)
        count += fits_clues(field, wanted, guess);
    return count;
}

/* The recipe with the fewest guesses left comes first, if it has no more than `most`. */
static bool breed_for_the_book(struct field *field, int32_t most)
{
    int32_t count = field->level->variants.count;
    for (int32_t guesses = 1; guesses <= most; guesses++)
        for (int32_t wanted = 0; wanted < count; wanted++) {
            if (field_has_hatched(field, wanted) || is_on_its_way(field, wanted) ||
                count_guesses(field, wanted) != guesses)
                continue;
            for (int32_t guess = 0; guess < count; guess++)
                if (fits_clues(field, wanted, guess) &&
                    breed(field, variant_at(field, wanted)->recipes[0].parents[0], guess))
                    return true;
        }
    return false;
}

/* It breeds for a variant, and leaves traits to luck. */
static bool breed_for_a_request(struct field *field)
{
    for (int32_t place = 0; place < MOST_REQUESTS; place++) {
        const struct request *request = &field->home->requests[place];
        const struct variant *wanted = variant_at(field, request->variant);
        if (request->time_left > 0 && wanted->recipe_count > 0 &&
            herd_count_variant(field, request->variant) < 2 &&
            !is_on_its_way(field, request->variant) &&
            breed(field, wanted->recipes[0].parents[0], wanted->recipes[0].parents[1]))
            return true;
    }
    return false;
}

static void pet_all(struct field *field)
{
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *animal = field_animal_in_slot(field, i);
        if (animal && !triceratops_is_stabled(animal))
            try_for(field, VERB_PET_ANIMAL, animal, 0);
    }
}

static void feed_the_hungry(struct field *field)
{
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *animal = field_animal_in_slot(field, i);
        if (animal && (triceratops_is_hungry(field, animal) || animal->betrothed != NOBODY))
            try_for(field, VERB_FEED, animal, 0);
    }
}

static void shoot_down(struct field *field, struct point feet)
{
    if (field->state->stock[TOOL_SHOTGUN] == 0)
        try(field, field_command_buy(ware_of_tool(TOOL_SHOTGUN)));
    try(field, field_command_at(VERB_SHOOT, (struct point){feet.x, feet.y - BALLOON_HEIGHT}));
}

/* One mine at a time, just ahead of a raider. */
static void fight_raiders(struct field *field)
{
    enum { NEAR = 12 };
    try(field, field_command_dare());
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const union actor_slot *slot = &field->actors[i];
        if (slot->entity.kind == KIND_WEASEL && weasel_state(&slot->weasel) == WEASEL_FLOATING)
            shoot_down(field, actor_at(&slot->actor));
        if (slot->entity.kind != KIND_WEASEL || weasel_state(&slot->weasel) != WEASEL_WALKING ||
            field_count_objects(field, KIND_MINE) > 0)
            continue;
        if (field->state->stock[TOOL_MINE] == 0)
            try(field, field_command_buy(ware_of_tool(TOOL_MINE)));
        struct point ahead = actor_at(&slot->actor);
        ahead.x += NEAR * slot->actor.dir;
        try(field, field_command_place(TOOL_MINE, ahead, RIGHT));
    }
}

static bool is_anything_afoot(const struct field *field)
{
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *animal = field_animal_in_slot(field, i);
        if (animal && animal->betrothed != NOBODY)
            return true;
    }
    return raid_is_on(&field->home->raid);
}

static void watch(struct field *field)
{
    enum { SHORTEST = 2 * FIELD_TICS_PER_SECOND, LONGEST = 60 * FIELD_TICS_PER_SECOND };
    for (int32_t tics = 0; tics < SHORTEST || (tics < LONGEST && is_anything_afoot(field));
         tics++) {
        fight_raiders(field);
        run_a_tic(field);
    }
}

/* One that is the only one of its variant is fed up, if its tree is full. */
static void rear_the_young(struct field *field)
{
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *young = field_animal_in_slot(field, i);
        if (young && young->condition.youth > 0 &&
            herd_count_variant(field, triceratops_variant(young)) == 1 &&
            home_fruit_ready(field, triceratops_food(field, young)) >= field->tuning.tree_fruit)
            while (try_for(field, VERB_FEED, young, 0))
                continue;
    }
    run_to_tic(field, field_tic(field) + 5 * FIELD_TICS_PER_SECOND);
}

void rancher_visit(struct field *field)
{
    enum { FEW_GUESSES = 2 };
    meet_requests(field);
    go_shopping(field);
    rear_the_young(field);
    for (int32_t nests = paddock_free_nests(field); nests > 0; nests--) {
        if (!breed_for_the_book(field, FEW_GUESSES) && !breed_for_a_request(field) &&
            !breed_for_the_book(field, MOST_VARIANTS))
            break;
        pet_all(field);
        watch(field);
    }
    pet_all(field);
    feed_the_hungry(field);
    watch(field);
}
