/* Managing a home: the stable, names, the shop, requests and the book. */
#include <stdio.h>

#include "formats/level_file.h"
#include "support/ranches.h"
#include "worlds/field/home/requests.h"
#include "worlds/field/home/shop.h"
#include "worlds/field/home/stable.h"
#include "worlds/field/ranch/clues.h"
#include "worlds/field/ranch/paddock.h"
#include "worlds/field/ranch/triceratops.h"

#define FOUR                                                                                       \
    "triceratops = 100 199 moss fed 3\ntriceratops = 160 199 clay fed 3\ntriceratops = 220 199 "   \
    "moss fed 3\ntriceratops = 280 199 amber fed 3\n"

static int32_t variant(const struct field *field, const char *name)
{
    return variants_find(&field->level->variants, name);
}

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

START_TEST(a_full_paddock_sends_the_young_to_the_stable)
{
    struct field *field = field_from(HOME FOUR, "1 = pair 0 1\n");
    run_to_tic(field, 600);
    ck_assert_str_eq(state_of(field, 4), "stabled");
    assert_contains(give(field, "fetch 4"), "paddock is full");
    assert_contains(give(field, "pair 4 0"), "in the stable");
    assert_done(field, "stable 0");
    assert_done(field, "fetch 4");
    ck_assert_int_eq(paddock_count(field), 4);
    ck_assert(box_contains(paddock_floor(field), place_of(field, 4)));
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
    ck_assert_int_eq(triceratops_variant(triceratops_of(field, 3)), variant(field, "moss"));
    ck_assert_int_eq(triceratops_variant(triceratops_of(field, 4)), variant(field, "clay"));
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
    ck_assert_int_eq(triceratops_variant(triceratops_of(field, 2)), variant(field, "sky"));
    assert_contains(give(field, "buy land"), "all the land");
    ck_assert_int_eq(shop_price(field, ware_of_tree(FRUIT_APPLE)), 20);
    assert_done(field, "buy apple-tree");
}
END_TEST

START_TEST(a_request_takes_only_what_it_asks_for_and_pays_for_hearts)
{
    struct field *field =
        field_from(HOME MOSS "triceratops = 160 199 clay large\ntriceratops = 220 199 moss large "
                             "young\ntriceratops = 280 199 moss large\n",
                   "");
    field->home->requests[1] =
        (struct request){HOUR, variant(field, "moss"), TRAIT_SIZE, STATURE_LARGE, .reward = 30};
    assert_contains(give(field, "deliver 0 1"), "not the animal");
    assert_contains(give(field, "deliver 1 1"), "not the animal");
    assert_contains(give(field, "deliver 2 1"), "too young");
    assert_contains(give(field, "deliver 3 0"), "no such request");
    assert_contains(give(field, "deliver 3 3"), "no such request");
    assert_done(field, "pet 280 192");
    assert_done(field, "deliver 3 1");
    ck_assert_int_eq(field->home->coins, 32);
    ck_assert_str_eq(state_of(field, 3), "gone");
    ck_assert_int_eq(count_news(field->home, NEWS_CLUE), 1);
}
END_TEST

START_TEST(requests_come_and_lapse)
{
    struct field *field = field_from(HOME FOUR, "");
    assert_done(field, "away 1");
    ck_assert_int_eq(count_news(field->home, NEWS_REQUEST), 1);
    assert_done(field, "away 86400");
    ck_assert_int_eq(count_news(field->home, NEWS_REQUEST), 3);
    assert_done(field, "away 31536000");
    ck_assert_int_eq(count_news(field->home, NEWS_REQUEST_LAPSED), 3);
    ck_assert_int_eq(count_news(field->home, NEWS_REQUEST), 6);
}
END_TEST

START_TEST(a_new_pair_that_makes_nothing_new_earns_one_clue)
{
    struct field *field = field_from(HOME FOUR, "");
    int32_t ember = variant(field, "ember");
    ck_assert_int_eq(clue_about(field, ember), CLUE_FIRST_PARENT);
    ck_assert_int_eq(clue_about(field, variant(field, "fern")), CLUE_NONE);
    for (int32_t turn = 0; turn < 2; turn++) {
        triceratops_of(field, 2)->condition.lunches = triceratops_of(field, 3)->condition.lunches =
            3;
        assert_done(field, "pair 2 3");
        assert_done(field, "away 600");
        ck_assert_int_eq(count_news(field->home, NEWS_EGG_LAID), turn + 1);
        ck_assert_int_eq(clue_about(field, ember), CLUE_FRUIT);
    }
    ck_assert(pair_was_tried(field->home, variant(field, "amber"), variant(field, "moss")));
}
END_TEST

START_TEST(the_third_and_fifth_hearts_earn_clues)
{
    struct field *field = field_from(HOME PAIR, "");
    const int32_t clues[] = {0, 0, 1, 1, 2, 2};
    for (int32_t i = 0; i < 6; i++) {
        assert_done(field, "pet 100 192");
        ck_assert_int_eq(count_news(field->home, NEWS_CLUE), clues[i]);
        assert_done(field, "away 10800");
    }
    ck_assert_int_eq(triceratops_of(field, 0)->condition.hearts, MOST_HEARTS);
}
END_TEST

START_TEST(the_shipped_home_has_recipes_that_the_clues_settle)
{
    struct level *level = level_load(SOURCE_DIR "/levels/ranch/home.level", &(struct problems){0});
    const struct variants *home = &((struct field_level *)level)->variants;
    const struct variants *built_in = &field_from(MEADOW, "")->level->variants;
    ck_assert_int_ge(home->count, 24);
    ck_assert_mem_eq(home->items, built_in->items, (size_t)built_in->count * sizeof *home->items);
    for (int32_t one = 0; one < home->count; one++)
        for (int32_t other = 0; other < one; other++)
            ck_assert(home->items[one].fruit != home->items[other].fruit ||
                      home->items[one].pattern != home->items[other].pattern);
    level_free(level);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, feeding_takes_ripe_fruit_and_stops_at_enough);
    add_test(suite, a_full_paddock_sends_the_young_to_the_stable);
    add_test(suite, nobody_leaves_the_paddock);
    add_test(suite, there_are_never_more_eggs_than_nests);
    add_test(suite, a_new_name_shows_in_the_family_trees);
    add_test(suite, a_ranch_that_releases_everyone_gets_wild_ones_again);
    add_test(suite, coins_buy_land_trees_and_traps);
    add_test(suite, a_request_takes_only_what_it_asks_for_and_pays_for_hearts);
    add_test(suite, requests_come_and_lapse);
    add_test(suite, a_new_pair_that_makes_nothing_new_earns_one_clue);
    add_test(suite, the_third_and_fifth_hearts_earn_clues);
    add_test(suite, the_shipped_home_has_recipes_that_the_clues_settle);
}
