/* Managing a home: the stable, names, and the shop. */
#include <stdio.h>

#include "support/ranches.h"
#include "worlds/field/home/shop.h"
#include "worlds/field/home/stable.h"
#include "worlds/field/ranch/paddock.h"
#include "worlds/field/ranch/triceratops.h"

START_TEST(feeding_takes_ripe_fruit_and_stops_at_enough)
{
    struct field *field = field_from(HOME PAIR "triceratops = 300 199 sky\n" ORCHARD, "");
    for (int32_t i = 0; i < 3; i++)
        assert_done(field, "feed 0");
    assert_contains(give(field, "feed 0"), "all that it can eat");
    assert_contains(give(field, "feed 2"), "none of its fruit");
    run_to_tic(field, 500);
    ck_assert_int_eq(triceratops_of(field, 0)->condition.lunches, 3);
    ck_assert_int_eq(triceratops_of(field, 1)->condition.lunches, 0);
    ck_assert_int_eq(home_fruit_ready(field, FRUIT_BERRY), 6);
}
END_TEST

START_TEST(a_young_ones_lunches_go_into_growing)
{
    struct field *field = field_from(HOME "triceratops = 100 199 moss young\n" ORCHARD, "");
    const struct condition *condition = &triceratops_of(field, 0)->condition;
    assert_done(field, "feed 0");
    run_to_tic(field, 500);
    ck_assert_int_eq(condition->youth, 9 * HOUR * FIELD_TICS_PER_SECOND - 500);
    assert_done(field, "feed 0");
    assert_done(field, "feed 0");
    run_to_tic(field, 1000);
    ck_assert_int_eq(count_news(field->home, NEWS_GREW_UP), 1);
    ck_assert_int_eq(condition->lunches, 0);
}
END_TEST

START_TEST(a_full_paddock_sends_the_young_to_the_stable)
{
    struct field *field = field_from(HOME FOUR, "1 = pair 0 1\n");
    field->state->hatched |= 1U << variant_named(field, "amber");
    run_to_tic(field, 600);
    ck_assert_str_eq(state_of(field, 4), "stabled");
    assert_contains(give(field, "pair 4 0"), "in the stable");
    assert_contains(give(field, "pet 4"), "in the stable");
    assert_done(field, "stable 0");
    assert_done(field, "fetch 4");
    ck_assert_int_eq(paddock_count(field), 4);
    ck_assert(box_contains(paddock_floor(field), place_of(field, 4)));
}
END_TEST

START_TEST(the_less_loved_of_two_alike_makes_room_for_a_new_variant)
{
    struct field *field = field_from(HOME FOUR "egg = 310 199 ember\n", "");
    triceratops_of(field, 0)->condition.hearts = 1;
    assert_done(field, "away 86400");
    ck_assert_str_eq(state_of(field, 2), "stabled");
    ck_assert_str_eq(state_of(field, 4), "roaming");
    ck_assert_int_eq(paddock_count(field), 4);
}
END_TEST

START_TEST(fetching_into_a_full_paddock_spares_the_kept_and_the_paired)
{
    struct field *field = field_from(HOME FOUR "egg = 310 199 ember\n", "");
    assert_done(field, "away 86400");
    ck_assert_str_eq(state_of(field, 0), "stabled");
    assert_done(field, "pair 1 3");
    assert_contains(give(field, "fetch 0 2"), "nobody can be spared");
    assert_done(field, "fetch 0");
    ck_assert_str_eq(state_of(field, 2), "stabled");
}
END_TEST

START_TEST(nobody_leaves_the_paddock)
{
    struct field *field = field_from(HOME "triceratops = 100 199 moss playful\n", "");
    struct x_range range = run_for_range(field, 0, 4000);
    ck_assert_int_eq(range.least, 54);
    ck_assert_int_eq(range.most, 326);
    char grab[32];
    snprintf(grab, sizeof grab, "grab %d 192", place_of(field, 0).x);
    assert_done(field, grab);
    assert_contains(give(field, "drop 400 190"), "outside the paddock");
    assert_contains(give(field, "release 0"), "put it down");
}
END_TEST

START_TEST(there_are_never_more_eggs_than_nests)
{
    struct field *field =
        field_from(HOME FOUR "egg = 300 199 sky\n", "1 = pair 0 1\n1 = pair 2 3\n");
    field->home->eggs_laid = 1;
    run_to_tic(field, 600);
    ck_assert_int_eq(field_count_objects(field, KIND_EGG), 2);
    assert_done(field, "away 600");
    ck_assert_int_eq(field_count_objects(field, KIND_EGG), 2);
}
END_TEST

START_TEST(a_new_name_shows_in_the_family_trees)
{
    struct field *field = field_from(HOME FOUR, "1 = pair 0 1\n");
    run_to_tic(field, 600);
    assert_done(field, "name 0 7");
    assert_done(field, "name 1 7");
    ck_assert_int_eq(triceratops_of(field, 4)->lineage.kin[KIN_PARENT_1].name, 7);
    ck_assert_int_eq(triceratops_of(field, 4)->lineage.kin[KIN_PARENT_2].name, 7);
    ck_assert_int_ne(triceratops_of(field, 2)->lineage.kin[KIN_SELF].name, 7);
    assert_contains(give(field, "name 0 999"), "no name");
    assert_contains(give(field, "name 0 -1"), "no name");
}
END_TEST

START_TEST(a_ranch_that_releases_everyone_gets_wild_ones_again)
{
    struct field *field =
        field_from(HOME PAIR "triceratops = 280 199 amber\n", "1 = pair 0 1\n1 = release 0\n");
    run_to_tic(field, 1);
    ck_assert_int_eq(triceratops_of(field, 1)->betrothed, NOBODY);
    assert_done(field, "release 1");
    assert_done(field, "release 2");
    assert_done(field, "away 43200");
    ck_assert_int_eq(field_actor_count(field), 2);
    ck_assert_int_eq(triceratops_variant(triceratops_of(field, 3)), variant_named(field, "moss"));
    ck_assert_int_eq(triceratops_variant(triceratops_of(field, 4)), variant_named(field, "clay"));
}
END_TEST

START_TEST(coins_buy_land_trees_and_traps)
{
    struct field *field = field_from(HOME PAIR ORCHARD, "");
    assert_contains(give(field, "buy mine"), "too few coins");
    field->home->coins = 100;
    assert_contains(give(field, "buy cannon"), "not for sale");
    assert_contains(give(field, "buy apple-tree"), "kept for the kinds");
    assert_done(field, "buy pear-tree");
    assert_contains(give(field, "buy pear-tree"), "no room");
    assert_done(field, "buy mine");
    ck_assert_int_eq(field->home->coins, 87);
    ck_assert_int_eq(field->state->stock[TOOL_MINE], 1);
    ck_assert_int_eq(home_fruit_ready(field, FRUIT_PEAR), 3);
    assert_done(field, "buy land");
    ck_assert_int_eq(paddock_plot(field)->capacity, 6);
    ck_assert_int_eq(triceratops_variant(triceratops_of(field, 2)), variant_named(field, "sky"));
    assert_contains(give(field, "buy land"), "all the land");
    ck_assert_int_eq(shop_price(field, ware_of_tree(FRUIT_APPLE)), 20);
    assert_done(field, "buy apple-tree");
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, feeding_takes_ripe_fruit_and_stops_at_enough);
    add_test(suite, a_young_ones_lunches_go_into_growing);
    add_test(suite, a_full_paddock_sends_the_young_to_the_stable);
    add_test(suite, the_less_loved_of_two_alike_makes_room_for_a_new_variant);
    add_test(suite, fetching_into_a_full_paddock_spares_the_kept_and_the_paired);
    add_test(suite, nobody_leaves_the_paddock);
    add_test(suite, there_are_never_more_eggs_than_nests);
    add_test(suite, a_new_name_shows_in_the_family_trees);
    add_test(suite, a_ranch_that_releases_everyone_gets_wild_ones_again);
    add_test(suite, coins_buy_land_trees_and_traps);
}
