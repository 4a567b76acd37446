#include "ui/ranch/pages/book_text.h"

#include "profile/ranch/recipes.h"
#include "ui/ranch/needs.h"
#include "ui/ranch/pages/roll.h"
#include "ui/ranch/pages/wording.h"
#include "worlds/field/ranch/clues.h"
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
    uint32_t way = UINT32_C(1) << level->goal.variant;
    for (uint32_t before = 0; way != before;) {
        before = way;
        for (int32_t i = 0; i < level->variants.count; i++) {
            const struct variant *variant = &level->variants.items[i];
            for (int32_t r = 0; is_among(way, i) && r < variant->recipe_count; r++)
                way |= UINT32_C(1) << variant->recipes[r].parents[0] |
                       UINT32_C(1) << variant->recipes[r].parents[1];
        }
    }
    return way;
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
    if (field->home && !is_among(known, variant) && clue_about(field, variant) == CLUE_NONE)
        return (struct short_text){"? + ?"};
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
    if (!others) {
        text_append(text, BOOK_TEXT_SIZE, "You have tried no other with %s.",
                    variants->items[parent].name);
        return;
    }
    text_append(text, BOOK_TEXT_SIZE, "Tried with %s: ", variants->items[parent].name);
    wording_append_variants(text, BOOK_TEXT_SIZE, variants, others);
    text_append(text, BOOK_TEXT_SIZE, ".");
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

static void tell_clues(struct book_text *text, const struct field *field, int32_t index)
{
    const struct variant *all = field->level->variants.items;
    const int32_t *parents = all[index].recipes[0].parents;
    enum clue clue = clue_about(field, index);
    text_append(text->facts, BOOK_TEXT_SIZE, "One parent is %s.",
                wording_kind(&all[parents[0]], ANY_TRAIT, 0).text);
    if (clue >= CLUE_FRUIT)
        text_append(text->facts, BOOK_TEXT_SIZE, "\nThe other eats %s.",
                    fruit_plural(all[parents[1]].fruit));
    else
        text_append(text->facts, BOOK_TEXT_SIZE, "\nThe other is in this book already.");
    if (clue >= CLUE_DESCENT)
        text_append(text->facts, BOOK_TEXT_SIZE, "\nIts kind usually has %s.",
                    wording_coat(all[parents[1]].pattern));
    append_tried(text->advice, field, parents[0]);
    text_append(text->advice, BOOK_TEXT_SIZE, "\n%s",
                clue < CLUE_DESCENT
                    ? "You earn a clue with an animal's third and fifth hearts, a request met, a "
                      "raid beaten, or a new pair that gives nothing new."
                    : "That is every clue. Look for it in the list.");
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
    } else if (field->level->variants.items[variant].recipe_count == 0) {
        text_append(text.facts, BOOK_TEXT_SIZE, "No egg gives this one: it is wild.%s",
                    comes_with_land(field, variant) ? " It comes with more land, from the shop."
                                                    : "");
    } else if (clue_about(field, variant) == CLUE_NONE) {
        text_append(text.facts, BOOK_TEXT_SIZE,
                    "Nothing is known yet. The first clue comes when both its parents are in the "
                    "book.");
    } else {
        tell_clues(&text, field, variant);
    }
    return text;
}
