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

/* 0 if there is nothing to tell. One clue that is begun is finished before another. */
static int32_t worth_of_clue(const struct field *field, int32_t variant, int32_t parent)
{
    enum clue clue = clue_about(field, variant);
    if (field_has_hatched(field, variant) || clue == CLUE_NONE || clue == CLUE_PATTERN)
        return 0;
    const int32_t *parents = field->level->variants.items[variant].recipes[0].parents;
    return (int32_t)clue + (parents[0] == parent || parents[1] == parent ? CLUE_PATTERN : 0);
}

void clue_earn(struct field *field, int32_t parent)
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
    if (best == NO_VARIANT)
        return;
    field->home->clues[best]++;
    news_add_about(field, NEWS_CLUE, kin_of_variant(best), (int32_t)clue_about(field, best));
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
