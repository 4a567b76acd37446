#include "ui/ranch/pages/book_text.h"

#include "profile/ranch/recipes.h"
#include "ui/ranch/needs.h"
#include "ui/ranch/pages/wants.h"
#include "ui/ranch/pages/wording.h"
#include "ui/ranch/times.h"
#include "worlds/field/ranch/clues.h"
#include "worlds/field/ranch/egg.h"
#include "worlds/field/ranch/herd.h"

static bool is_among(uint32_t variants, int32_t variant)
{
    return variants >> variant & 1;
}

uint32_t book_way_to_goal(const struct field *field)
{
    const struct field_level *level = field->level;
    if (!level->tended || field->home || level->goal.kind != GOAL_BREED)
        return 0;
    return variants_ancestry(&level->variants, level->goal.variant);
}

uint32_t book_known(struct store *store, const struct field *field)
{
    if (field->home)
        return field->state->hatched;
    return field->state->hatched | recipes_known(store, &field->level->variants) |
           book_way_to_goal(field);
}

const char *book_name(const struct field *field, uint32_t known, int32_t variant)
{
    const struct goal *goal = &field->level->goal;
    bool is_goal = goal->kind == GOAL_BREED && goal->variant == variant;
    return is_among(known, variant) || is_goal ? field->level->variants.items[variant].name : "?";
}

/* Until the variant is found, a recipe gives away only its first parent. */
static struct short_text recipe_text(const struct field *field, uint32_t known, int32_t variant,
                                     int32_t recipe)
{
    const struct variant *all = field->level->variants.items;
    const int32_t *parents = all[variant].recipes[recipe].parents;
    struct short_text words = {""};
    bool is_whole = is_among(known, variant);
    if (is_whole && !field->home)
        known = UINT32_MAX;
    text_append(words.text, sizeof words.text, "%s + %s", book_name(field, known, parents[0]),
                is_whole ? book_name(field, known, parents[1]) : "?");
    return words;
}

struct short_text book_summary(const struct field *field, uint32_t known, int32_t variant)
{
    int32_t count = field->level->variants.items[variant].recipe_count;
    struct short_text words = {""};
    if (count == 0)
        return (struct short_text){"wild"};
    if (count == 1 || field->home)
        return recipe_text(field, known, variant, 0);
    text_append(words.text, sizeof words.text, "%d recipes", count);
    return words;
}

static void append_recipes(char *text, const struct field *field, uint32_t known, int32_t index)
{
    const struct variant *variant = &field->level->variants.items[index];
    uint32_t named = field->home ? known : UINT32_MAX;
    if (variant->recipe_count == 1 && is_among(known, index))
        text_append(text, BOOK_TEXT_SIZE, "It hatches from the egg of %s and %s.",
                    book_name(field, named, variant->recipes[0].parents[0]),
                    book_name(field, named, variant->recipes[0].parents[1]));
    for (int32_t i = 0; variant->recipe_count > 1 && i < variant->recipe_count; i++)
        text_append(text, BOOK_TEXT_SIZE, "%s%s", i == 0 ? "Recipes: " : ", ",
                    recipe_text(field, known, index, i).text);
}

static void append_tried(char *text, const struct field *field, int32_t parent)
{
    const struct variants *variants = &field->level->variants;
    uint32_t others = field->home->tried[parent] & field->state->hatched & ~(UINT32_C(1) << parent);
    if (!others)
        return;
    text_append(text, BOOK_TEXT_SIZE, "Nothing new came of %s with ", variants->items[parent].name);
    wording_append_variants(text, BOOK_TEXT_SIZE, variants, others);
    text_append(text, BOOK_TEXT_SIZE, ".\n");
}

static void tell_of_found(struct book_text *text, const struct field *field, uint32_t known,
                          int32_t index)
{
    const struct variant *variant = &field->level->variants.items[index];
    text_append(text->facts, BOOK_TEXT_SIZE, "It eats %s. Coat: %s.", fruit_plural(variant->fruit),
                pattern_names[variant->pattern]);
    if (field->home)
        text_append(text->facts, BOOK_TEXT_SIZE, " You have %d.", herd_count_variant(field, index));
    text_append(text->facts, BOOK_TEXT_SIZE, "\n");
    append_recipes(text->facts, field, known, index);
    if (field->home)
        append_tried(text->advice, field, index);
}

static bool comes_with_land(const struct field *field, int32_t variant)
{
    const struct home_plan *plan = &field->level->home;
    for (int32_t i = field->home->plots; i < plan->plot_count; i++)
        if (plan->plots[i].stray == variant)
            return true;
    return false;
}

const char *book_hindrance(const struct field *field, int32_t variant)
{
    const struct variant *all = field->level->variants.items;
    if (all[variant].recipe_count == 0)
        return comes_with_land(field, variant) ? "wild: more land brings it" : "wild";
    const char *why = "a parent is still to be bred";
    for (int32_t i = 0; i < 2; i++) {
        int32_t parent = all[variant].recipes[0].parents[i];
        if (!field_has_hatched(field, parent) && all[parent].recipe_count == 0)
            why = comes_with_land(field, parent) ? "a parent comes with more land"
                                                 : "a parent is still in the wild";
    }
    return why;
}

struct short_text book_second_parent(const struct field *field, int32_t variant)
{
    const struct variants *variants = &field->level->variants;
    const struct variant *second = &variants->items[variants->items[variant].recipes[0].parents[1]];
    int32_t grandparent = clue_grandparent(variants, variant);
    enum clue clue = clue_about(field, variant);
    if (clue < CLUE_FRUIT)
        return (struct short_text){"The other is in the book already."};
    struct short_text words = {""};
    text_append(words.text, sizeof words.text, "The other eats %s", fruit_plural(second->fruit));
    if (clue < CLUE_DESCENT)
        text_append(words.text, sizeof words.text, ".");
    else if (grandparent == NO_VARIANT)
        text_append(words.text, sizeof words.text, ", and is wild.");
    else
        text_append(words.text, sizeof words.text, ", and has %s for a parent.",
                    field_has_hatched(field, grandparent)
                        ? wording_kind(&variants->items[grandparent], ANY_TRAIT, 0).text
                        : "a stranger");
    return words;
}

static void tell_clues(struct book_text *text, const struct field *field, int32_t index)
{
    const struct variant *all = field->level->variants.items;
    int32_t first = all[index].recipes[0].parents[0];
    text_append(text->facts, BOOK_TEXT_SIZE, "One parent is %s.\n%s",
                wording_kind(&all[first], ANY_TRAIT, 0).text,
                book_second_parent(field, index).text);
    append_tried(text->advice, field, first);
    text_append(text->advice, BOOK_TEXT_SIZE, "%s",
                clue_about(field, index) < CLUE_DESCENT
                    ? "You earn a clue by petting each variant to three hearts, handing an animal "
                      "over, beating a raid, or trying a pair in vain."
                    : "That is every clue.");
}

static void tell_of_egg(struct book_text *text, const struct field *field, const struct object *egg)
{
    const struct kin *kin = egg->egg.kin;
    text_append(text->facts, BOOK_TEXT_SIZE, "Its egg is on its way, and hatches in %s.",
                time_of_tics(egg_tics_left(field, egg)).text);
    if (kin[KIN_PARENT_1].variant != NO_VARIANT && kin[KIN_PARENT_2].variant != NO_VARIANT)
        text_append(text->facts, BOOK_TEXT_SIZE, "\nIt came of %s and %s.",
                    book_name(field, field->state->hatched, kin[KIN_PARENT_1].variant),
                    book_name(field, field->state->hatched, kin[KIN_PARENT_2].variant));
}

struct book_text book_text_about(const struct field *field, uint32_t known, int32_t variant)
{
    struct book_text text = {"", ""};
    if (is_among(known, variant)) {
        tell_of_found(&text, field, known, variant);
    } else if (!field->home) {
        text_append(text.facts, BOOK_TEXT_SIZE,
                    "Not found yet. Feed two of different variants until they are full, and see "
                    "what hatches.\n");
        append_recipes(text.facts, field, known, variant);
    } else if (pair_find_egg(field, variant)) {
        tell_of_egg(&text, field, pair_find_egg(field, variant));
    } else if (field->level->variants.items[variant].recipe_count == 0) {
        text_append(text.facts, BOOK_TEXT_SIZE, "No egg gives this one: it is wild.%s",
                    comes_with_land(field, variant) ? " It comes with more land, from the shop."
                                                    : "");
    } else if (clue_about(field, variant) == CLUE_NONE) {
        text_append(text.facts, BOOK_TEXT_SIZE,
                    "Nothing is known yet: %s. The first clue comes when both are in the book.",
                    book_hindrance(field, variant));
    } else {
        tell_clues(&text, field, variant);
    }
    return text;
}
