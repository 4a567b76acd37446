/* What happens while the player is away. */
#include <stdio.h>

#include "base/array.h"
#include "sim/digest.h"
#include "support/ranches.h"
#include "worlds/field/home/calendar.h"
#include "worlds/field/home/stable.h"
#include "worlds/field/ranch/egg.h"
#include "worlds/field/ranch/triceratops.h"

#define READY "triceratops = 100 199 moss fed 3\ntriceratops = 160 199 clay fed 3\n"

static void stay_away(struct field *field, int32_t seconds, const char *manner)
{
    char command[40];
    snprintf(command, sizeof command, "away %d %s", seconds, manner);
    assert_done(field, command);
}

/* An amber's egg, which takes four hours. */
static struct field *home_with_egg(void)
{
    struct field *field = field_from(HOME READY, "");
    field->home->eggs_laid = 1;
    assert_done(field, "pair 0 1");
    stay_away(field, 2 * MINUTE, "");
    ck_assert_int_eq(field_count_objects(field, KIND_EGG), 1);
    return field;
}

START_TEST(trees_ripen_up_to_what_they_hold)
{
    struct field *field = field_from(HOME MOSS "triceratops = 200 199 moss\n" ORCHARD, "");
    for (int32_t i = 0; i < 6; i++)
        assert_done(field, i % 2 ? "feed 1" : "feed 0");
    ck_assert_int_eq(home_fruit_ready(field, FRUIT_APPLE), 0);
    stay_away(field, 5 * HOUR, "");
    ck_assert_int_eq(home_fruit_ready(field, FRUIT_APPLE), 3);
    ck_assert_int_eq(triceratops_of(field, 1)->condition.lunches, 3);
    stay_away(field, YEAR, "");
    ck_assert_int_eq(home_fruit_ready(field, FRUIT_APPLE), 6);
}
END_TEST

START_TEST(an_egg_hatches_on_time_and_the_young_waits_a_day_to_be_met)
{
    struct field *field = home_with_egg();
    stay_away(field, 4 * HOUR - 2 * MINUTE - 1, "");
    ck_assert_int_eq(egg_tics_left(field, &field->objects[0]), FIELD_TICS_PER_SECOND);
    stay_away(field, DAY + HOUR + 1, "");
    ck_assert_int_eq(triceratops_of(field, 2)->condition.youth, 13 * HOUR * FIELD_TICS_PER_SECOND);
    ck_assert_int_eq(count_news(field->home, NEWS_DISCOVERED), 1);
    ck_assert_int_eq(count_news(field->home, NEWS_GREW_UP), 0);
    stay_away(field, 13 * HOUR, "");
    ck_assert_int_eq(count_news(field->home, NEWS_GREW_UP), 1);
}
END_TEST

START_TEST(the_herd_is_found_spread_out_and_on_its_own_side_of_a_fence)
{
    struct field *field = field_from(HOME "triceratops = 80 199 moss\ntriceratops = 70 199 clay\n"
                                          "triceratops = 90 199 sky\nfence = 250 199\n",
                                     "");
    stay_away(field, HOUR, "");
    ck_assert_int_eq(place_of(field, 1).x, 99);
    ck_assert_int_eq(place_of(field, 0).x, 190);
    ck_assert_int_lt(place_of(field, 2).x, 250);
}
END_TEST

START_TEST(the_first_egg_of_all_hatches_within_the_visit)
{
    struct field *field = field_from(HOME READY, "1 = pair 0 1\n");
    run_to_tic(field, 25 * FIELD_TICS_PER_SECOND);
    ck_assert_int_eq(count_news(field->home, NEWS_DISCOVERED), 1);
}
END_TEST

START_TEST(animals_grow_hungry_and_lonely_but_not_in_the_stable)
{
    struct field *field = field_from(HOME READY, "");
    const struct triceratops *out = triceratops_of(field, 0);
    assert_done(field, "stable 1");
    stay_away(field, 19 * HOUR, "");
    ck_assert_int_eq(out->condition.lunches, 2);
    ck_assert(!triceratops_is_hungry(field, out) && !triceratops_is_sad(field, out));
    stay_away(field, HOUR, "");
    ck_assert(triceratops_is_hungry(field, out) && triceratops_is_sad(field, out));
    ck_assert_int_eq(triceratops_of(field, 1)->condition.hunger, 0);
    ck_assert_int_eq(triceratops_of(field, 1)->condition.neglect, 0);
}
END_TEST

START_TEST(a_holiday_kills_nobody_and_costs_one_heart)
{
    struct field *field = home_with_egg();
    triceratops_of(field, 0)->condition.hearts = MOST_HEARTS;
    for (int32_t years = 0; years < 100; years++)
        stay_away(field, INT32_MAX, "");
    ck_assert_int_eq(triceratops_of(field, 0)->condition.hearts, MOST_HEARTS - 1);
    ck_assert_int_gt(calendar_day(field->home), 365);
    /* Nor does it leave them on the brink, for a player who then asks for harshness. */
    stay_away(field, 3 * DAY, "harsh");
    for (int32_t id = 0; id < 3; id++)
        ck_assert_str_ne(state_of(field, id), "gone");
}
END_TEST

START_TEST(a_harsh_week_kills_those_that_are_not_in_the_stable)
{
    struct field *field = field_from(HOME PAIR, "");
    assert_done(field, "stable 1");
    stay_away(field, 7 * DAY - 1, "harsh");
    ck_assert_str_eq(state_of(field, 0), "roaming");
    stay_away(field, 1, "harsh");
    ck_assert_str_eq(state_of(field, 0), "gone");
    ck_assert_str_eq(state_of(field, 1), "stabled");
    ck_assert_int_eq(count_news(field->home, NEWS_STARVED), 1);
}
END_TEST

START_TEST(only_the_content_dig_up_coins)
{
    struct field *field = field_from(HOME MOSS "triceratops = 200 199 clay sad\n", "");
    triceratops_of(field, 0)->condition.hearts = triceratops_of(field, 1)->condition.hearts =
        MOST_HEARTS;
    stay_away(field, YEAR, "");
    ck_assert_int_eq(field->home->coins, 20 * MOST_HEARTS / 48);
}
END_TEST

START_TEST(an_hour_away_is_an_hour_there)
{
    struct field *fields[] = {home_with_egg(), home_with_egg()};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        stay_away(fields[i], 4 * HOUR, "");
    stay_away(fields[0], HOUR, "");
    stay_away(fields[1], HOUR - 5 * MINUTE, "");
    run_to_tic(fields[1], 5 * MINUTE * FIELD_TICS_PER_SECOND);
    ck_assert_int_eq(fields[0]->home->age, fields[1]->home->age);
    for (int32_t id = 0; id < 3; id++)
        ck_assert_mem_eq(&triceratops_of(fields[0], id)->condition,
                         &triceratops_of(fields[1], id)->condition, sizeof(struct condition));
}
END_TEST

START_TEST(a_run_with_absences_replays_exactly)
{
    const char *inputs =
        "1 = pair 0 1\n300 = away 90000\n320 = feed 0\n400 = away 31536000 harsh\n";
    struct field *field = field_from(HOME READY ORCHARD, inputs);
    struct field *unobserved = field_from(HOME READY ORCHARD, inputs);
    unobserved->sim.observer = NULL;
    run_to_tic(field, 500);
    run_to_tic(unobserved, 500);
    ck_assert_int_eq(calendar_day(field->home), 367);
    ck_assert_uint_eq(sim_hash(&field->sim), sim_hash(&unobserved->sim));
}
END_TEST

START_TEST(a_long_absence_with_nothing_new_brings_a_stray)
{
    struct field *field = field_from(HOME MOSS, "");
    stay_away(field, 10 * HOUR, "");
    ck_assert_int_eq(count_news(field->home, NEWS_REQUEST), 1);
    stay_away(field, 10 * HOUR - 1, "");
    ck_assert_int_eq(field_actor_count(field), 1);
    stay_away(field, 10 * HOUR, "");
    ck_assert_int_eq(count_news(field->home, NEWS_STRAY), 1);
}
END_TEST

START_TEST(only_a_home_keeps_time)
{
    assert_contains(give(field_from(RANCH MOSS TENDED, ""), "away 60"), "only on a home");
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, trees_ripen_up_to_what_they_hold);
    add_test(suite, an_egg_hatches_on_time_and_the_young_waits_a_day_to_be_met);
    add_test(suite, the_herd_is_found_spread_out_and_on_its_own_side_of_a_fence);
    add_test(suite, the_first_egg_of_all_hatches_within_the_visit);
    add_test(suite, animals_grow_hungry_and_lonely_but_not_in_the_stable);
    add_test(suite, a_holiday_kills_nobody_and_costs_one_heart);
    add_test(suite, a_harsh_week_kills_those_that_are_not_in_the_stable);
    add_test(suite, only_the_content_dig_up_coins);
    add_test(suite, an_hour_away_is_an_hour_there);
    add_test(suite, a_run_with_absences_replays_exactly);
    add_test(suite, a_long_absence_with_nothing_new_brings_a_stray);
    add_test(suite, only_a_home_keeps_time);
}
