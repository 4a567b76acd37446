/* Raids on the eggs. */
#include "support/ranches.h"
#include "worlds/field/goal.h"
#include "worlds/field/home/raids.h"
#include "worlds/field/ranch/clues.h"

enum { SECOND = FIELD_TICS_PER_SECOND };

/* Three weasels are due from the right, and there is an egg, which takes a day. */
static struct field *home_under_threat(const char *level)
{
    struct field *field = field_from(level, "");
    field->home->raid = (struct raid){RAID_DUE, RAID_FROM_RIGHT, .weasels = 3};
    return field;
}

#define NEST HOME MOSS "egg = 200 199 clay\n"

START_TEST(however_long_the_absence_a_raid_is_first_announced)
{
    struct field *field = field_from(NEST, "");
    assert_done(field, "away 31536000");
    ck_assert_int_eq(field->home->raid.stage, RAID_RUMOURED);
    ck_assert_int_eq(count_news(field->home, NEWS_RAID_RUMOURED), 1);
    assert_done(field, "away 31536000");
    ck_assert_int_eq(field->home->raid.stage, RAID_DUE);
    /* The egg hatched long ago, and they come for nothing less. */
    run_to_tic(field, 60 * SECOND);
    ck_assert_int_eq(field->home->raid.stage, RAID_DUE);
    ck_assert_int_eq(field_weasel_total(field), 0);
}
END_TEST

START_TEST(unopposed_they_take_the_egg_after_a_last_warning_and_leave)
{
    struct field *field = home_under_threat(NEST);
    run_to_tic(field, 30 * SECOND);
    ck_assert_int_eq(field->home->raid.stage, RAID_NEAR);
    ck_assert_int_eq(field_weasel_total(field), 0);
    run_to_tic(field, 50 * SECOND);
    ck_assert_int_eq(count_news(field->home, NEWS_EGG_STOLEN), 1);
    ck_assert_int_eq(count_news(field->home, NEWS_RAID_OVER), 1);
    ck_assert_int_eq(field_weasels_alive(field), 0);
    ck_assert_int_eq(field->home->coins, 0);
}
END_TEST

START_TEST(a_dare_cuts_the_warning_short)
{
    struct field *field = home_under_threat(NEST);
    assert_contains(give(field, "dare"), "no weasels are near");
    run_to_tic(field, 2 * SECOND);
    assert_done(field, "dare");
    run_to_tic(field, 5 * SECOND);
    ck_assert_int_gt(field_weasels_alive(field), 0);
}
END_TEST

START_TEST(no_fence_keeps_out_those_that_come_from_above)
{
    struct field *field = home_under_threat(
        NEST "fence = 120 199\nfence = 280 199\n[tuning]\nfence-strength = 100000\n");
    field->home->raid.side = RAID_FROM_ABOVE;
    run_to_tic(field, 70 * SECOND);
    ck_assert_int_eq(count_news(field->home, NEWS_EGG_STOLEN), 1);
}
END_TEST

START_TEST(a_recipe_whose_egg_is_stolen_does_not_count_as_tried)
{
    struct field *field = home_under_threat(
        HOME "triceratops = 100 199 moss fed 3\ntriceratops = 160 199 clay fed 3\n");
    field->home->eggs_laid = 1;
    assert_done(field, "pair 0 1");
    run_to_tic(field, 70 * SECOND);
    ck_assert_int_eq(count_news(field->home, NEWS_EGG_STOLEN), 1);
    ck_assert(!pair_was_tried(field->home, 0, 1));
}
END_TEST

START_TEST(beating_one_pays_and_leaves_the_ground_whole)
{
    struct field *field = home_under_threat(
        NEST "mine = 330 199\nmine = 290 199\nmine = 250 199\n[tuning]\nlife = 1\n");
    run_to_tic(field, 50 * SECOND);
    ck_assert_int_eq(count_news(field->home, NEWS_RAID_BEATEN), 1);
    ck_assert_int_eq(field->home->coins, 3 * 2 + 8);
    ck_assert_int_eq(field_count_objects(field, KIND_EGG), 1);
    ck_assert(scenery_solid(&field->scenery, 330, 200));
}
END_TEST

START_TEST(raiders_that_cannot_get_in_give_up)
{
    struct field *field =
        home_under_threat(NEST "fence = 300 199\n[tuning]\nfence-strength = 100000\n");
    run_to_tic(field, 160 * SECOND);
    ck_assert_int_eq(field->home->raid.stage, RAID_QUIET);
    ck_assert_int_eq(count_news(field->home, NEWS_RAID_BEATEN), 1);
    ck_assert_int_eq(field_count_objects(field, KIND_EGG), 1);
}
END_TEST

START_TEST(nothing_is_stolen_from_a_player_who_leaves)
{
    struct field *field = home_under_threat(NEST);
    run_to_tic(field, 34 * SECOND);
    ck_assert_int_gt(field_weasels_alive(field), 0);
    assert_done(field, "away 3600");
    ck_assert_int_eq(field_weasels_alive(field), 0);
    ck_assert_int_eq(field_count_objects(field, KIND_EGG), 1);
    ck_assert_int_eq(field->home->raid.stage, RAID_DUE);
    ck_assert_int_eq(field->home->raid.weasels, 3);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, however_long_the_absence_a_raid_is_first_announced);
    add_test(suite, unopposed_they_take_the_egg_after_a_last_warning_and_leave);
    add_test(suite, a_dare_cuts_the_warning_short);
    add_test(suite, no_fence_keeps_out_those_that_come_from_above);
    add_test(suite, a_recipe_whose_egg_is_stolen_does_not_count_as_tried);
    add_test(suite, beating_one_pays_and_leaves_the_ground_whole);
    add_test(suite, raiders_that_cannot_get_in_give_up);
    add_test(suite, nothing_is_stolen_from_a_player_who_leaves);
}
