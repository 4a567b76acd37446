#include "worlds/field/ranch/clues.h"

#include "worlds/field/ranch/news.h"
#include "worlds/field/ranch/paddock.h"

enum { LEAST_PRIZE = 6, PRIZE_A_GENERATION = 2 };

enum clue clue_about(const struct field *field, int32_t variant)
{
    const struct variant *wanted = &field->level->variants.items[variant];
    const int32_t *parents = wanted->recipes[0].parents;
    if (wanted->recipe_count == 0 || !field_has_hatched(field, parents[0]) ||
        !field_has_hatched(field, parents[1]))
        return CLUE_NONE;
    return (enum clue)(CLUE_FIRST_PARENT + field->home->clues[variant]);
}

int32_t clue_grandparent(const struct variants *variants, int32_t variant)
{
    const struct variant *second = &variants->items[variants->items[variant].recipes[0].parents[1]];
    return second->recipe_count > 0 ? second->recipes[0].parents[1] : NO_VARIANT;
}

static bool is_parent_of(const struct field *field, int32_t parent, int32_t variant)
{
    const int32_t *parents = field->level->variants.items[variant].recipes[0].parents;
    return parents[0] == parent || parents[1] == parent;
}

/* 0 if there is nothing to tell. Every recipe has its first clue before any has its last. */
static int32_t worth_of_clue(const struct field *field, int32_t variant, int32_t parent)
{
    enum clue clue = clue_about(field, variant);
    if (field_has_hatched(field, variant) || clue == CLUE_NONE || clue == CLUE_DESCENT)
        return 0;
    return CLUE_DESCENT - (int32_t)clue + (is_parent_of(field, parent, variant) ? CLUE_DESCENT : 0);
}

/* NO_VARIANT if there is nothing to tell. */
static int32_t choose_subject(const struct field *field, int32_t parent)
{
    int32_t best = NO_VARIANT;
    int32_t most_worth = 0;
    for (int32_t variant = 0; field->home && variant < field->level->variants.count; variant++) {
        int32_t worth = worth_of_clue(field, variant, parent);
        if (worth > most_worth) {
            best = variant;
            most_worth = worth;
        }
    }
    return best;
}

void clue_earn(struct field *field, int32_t parent)
{
    int32_t subject = choose_subject(field, parent);
    if (subject == NO_VARIANT)
        return;
    field->home->clues[subject]++;
    news_add_about(field, NEWS_CLUE, kin_of_variant(subject), (int32_t)clue_about(field, subject));
}

void clue_confide(struct field *field, int32_t variant)
{
    int32_t subject = choose_subject(field, variant);
    if (subject == NO_VARIANT || !is_parent_of(field, variant, subject) ||
        field->home->confided >> variant & 1)
        return;
    field->home->confided |= UINT32_C(1) << variant;
    clue_earn(field, variant);
}

void pair_note_tried(struct field *field, int32_t one, int32_t other)
{
    if (!field->home || pair_was_tried(field->home, one, other) ||
        variants_recipe(&field->level->variants, one, other) != NO_VARIANT)
        return;
    field->home->tried[one] |= UINT32_C(1) << other;
    field->home->tried[other] |= UINT32_C(1) << one;
    if (one != other)
        clue_earn(field, one);
}

bool book_is_finished(const struct field *field)
{
    return __builtin_popcount(field->state->hatched) == field->level->variants.count;
}

void variant_note_found(struct field *field, struct kin animal)
{
    bool is_new = !field_has_hatched(field, animal.variant);
    field->state->hatched |= UINT32_C(1) << animal.variant;
    if (!field->home || !is_new)
        return;
    int32_t prize = LEAST_PRIZE + PRIZE_A_GENERATION *
                                      variants_generation(&field->level->variants, animal.variant);
    purse_add(field->home, prize);
    news_add_about(field, NEWS_DISCOVERED, animal, prize);
    if (book_is_finished(field))
        news_add(field, NEWS_BOOK_FINISHED, 0);
}
