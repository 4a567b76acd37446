#include "worlds/field/ranch/heredity.h"

#include "sim/random.h"
#include "worlds/field/ranch/triceratops.h"

/* At home, one trait in so many comes from neither parent. */
enum { MUTATION_ODDS = 10 };

static bool one_chance_in(struct field *field, int32_t odds)
{
    return random_between(&field->state->random, 1, odds) == 1;
}

static int32_t any_form(struct field *field, enum trait trait)
{
    return random_between(&field->state->random, 0, trait_types[trait].form_count - 1);
}

static int32_t inherit(struct field *field, const struct triceratops *one,
                       const struct triceratops *other, enum trait trait)
{
    if (field->home && one_chance_in(field, MUTATION_ODDS))
        return any_form(field, trait);
    int32_t lead = one->condition.hearts - other->condition.hearts;
    bool takes_after_one = lead == 0 ? one_chance_in(field, 2) : lead > 0;
    return triceratops_trait(field, takes_after_one ? one : other, trait);
}

struct lineage heredity_conceive(struct field *field, const struct triceratops *one,
                                 const struct triceratops *other)
{
    int32_t variant = variants_recipe(&field->level->variants, triceratops_variant(one),
                                      triceratops_variant(other));
    /* The first of a variant looks like its page in the book. */
    bool is_first = variant != NO_VARIANT && !field_has_hatched(field, variant);
    if (variant == NO_VARIANT)
        variant = triceratops_variant(one_chance_in(field, 2) ? one : other);
    struct lineage lineage = lineage_of_child(variant, &one->lineage, &other->lineage);
    for (enum trait trait = 0; trait < TRAIT_COUNT && field->level->tended; trait++)
        if (trait != TRAIT_PATTERN || !is_first)
            traits_set(&lineage.kin[KIN_SELF].traits, trait, inherit(field, one, other, trait));
    return lineage;
}

struct lineage heredity_of_stray(struct field *field, int32_t variant)
{
    struct lineage lineage = lineage_of_founder(variant);
    for (enum trait trait = 0; trait < TRAIT_COUNT; trait++)
        if (trait != TRAIT_PATTERN || field_has_hatched(field, variant))
            traits_set(&lineage.kin[KIN_SELF].traits, trait, any_form(field, trait));
    return lineage;
}
