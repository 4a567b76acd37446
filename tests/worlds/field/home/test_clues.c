/* How the book's clues are earned, and what they are worth. */
#include "formats/level_file.h"
#include "support/ranches.h"
#include "worlds/field/ranch/clues.h"

START_TEST(a_new_pair_that_makes_nothing_new_earns_one_clue)
{
    struct field *field = field_from(HOME FOUR, "");
    int32_t ember = variant_named(field, "ember");
    ck_assert_int_eq(clue_about(field, ember), CLUE_FIRST_PARENT);
    ck_assert_int_eq(clue_about(field, variant_named(field, "fern")), CLUE_NONE);
    for (int32_t turn = 0; turn < 2; turn++) {
        triceratops_of(field, 2)->condition.lunches = triceratops_of(field, 3)->condition.lunches =
            3;
        assert_done(field, "pair 2 3");
        assert_done(field, "away 600");
        ck_assert_int_eq(count_news(field->home, NEWS_EGG_LAID), turn + 1);
        ck_assert_int_eq(clue_about(field, ember), CLUE_FRUIT);
    }
    ck_assert(
        pair_was_tried(field->home, variant_named(field, "amber"), variant_named(field, "moss")));
}
END_TEST

START_TEST(a_variant_confides_one_clue_from_its_third_heart)
{
    struct field *field = field_from(HOME PAIR, "");
    const int32_t clues[] = {0, 0, 1, 1, 1, 1};
    for (int32_t i = 0; i < 6; i++) {
        assert_done(field, "pet 0");
        ck_assert_int_eq(count_news(field->home, NEWS_CLUE), clues[i]);
        assert_done(field, "away 10800");
    }
    ck_assert_int_eq(triceratops_of(field, 0)->condition.hearts, MOST_HEARTS);
}
END_TEST

static int32_t second_parent(const struct variants *variants, int32_t variant)
{
    return variants->items[variant].recipes[0].parents[1];
}

static bool descends_from(const struct variant *variant, int32_t parent)
{
    if (variant->recipe_count == 0)
        return parent == NO_VARIANT;
    return variant->recipes[0].parents[0] == parent || variant->recipes[0].parents[1] == parent;
}

START_TEST(both_clues_leave_at_most_two_to_try_in_the_shipped_home)
{
    struct level *level = level_load(SOURCE_DIR "/levels/ranch/home.level", &(struct problems){0});
    const struct variants *home = &((struct field_level *)level)->variants;
    const struct variants *built_in = &field_from(MEADOW, "")->level->variants;
    ck_assert_int_ge(home->count, 24);
    ck_assert_mem_eq(home->items, built_in->items, (size_t)built_in->count * sizeof *home->items);
    for (int32_t sought = 0; sought < home->count; sought++) {
        if (home->items[sought].recipe_count == 0)
            continue;
        int32_t fitting = 0;
        for (int32_t i = 0; i < home->count; i++)
            fitting += i != sought &&
                       home->items[i].fruit == home->items[second_parent(home, sought)].fruit &&
                       descends_from(&home->items[i], clue_grandparent(home, sought));
        ck_assert_msg(fitting == 1 || fitting == 2, "%s: %d", home->items[sought].name, fitting);
    }
    level_free(level);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, a_new_pair_that_makes_nothing_new_earns_one_clue);
    add_test(suite, a_variant_confides_one_clue_from_its_third_heart);
    add_test(suite, both_clues_leave_at_most_two_to_try_in_the_shipped_home);
}
