/* Areas that fire again. */
#include "support/staging.h"

#define AREA MEADOW "[scenes]\nrepeat-area = 100 190 40 10 a\n[objects]\n"

static int32_t started(const struct field *field)
{
    return field->state->next_ids[FAMILY_SCENE];
}

START_TEST(it_fires_once_for_each_of_a_crowd)
{
    write_scene("a.scene", "initiator =", "0 = initiator wound 10");
    struct field *field =
        field_from(AREA "entrance = 90 199\n[level]\nweasels = 60\ninterval = 1\n", "");
    run_to_tic(field, 250);
    ck_assert_int_eq(started(field), 60);
    for (int32_t i = 0; i < 60; i++)
        ck_assert_int_eq(weasel_of(field, i)->life, fixed_from(90));
}
END_TEST

START_TEST(it_fires_again_for_one_that_comes_back)
{
    write_scene("a.scene", "", "");
    struct field *field = field_from(AREA "weasel = 90 199\n[scenery]\nrect = 170 150 9 50\n", "");
    run_to_tic(field, 100);
    ck_assert_int_eq(started(field), 1);
    run_to_tic(field, 110);
    ck_assert_int_eq(started(field), 2);
}
END_TEST

static const char *const dawdles[] = {
    "",
    "0 = initiator walk 60\n10 = initiator walk -60",
    "0 = narrator make cat 5 0",
    "0 = initiator launch 0 -1",
};

START_TEST(it_does_not_loop_on_one_that_stays)
{
    write_scene("a.scene", "initiator =", dawdles[_i]);
    struct field *field = field_from(AREA "cat = 110 199\n", "");
    run_to_tic(field, 500);
    assert_place(field, 0, 110, 199);
    ck_assert_int_eq(started(field), 1);
}
END_TEST

START_TEST(each_area_keeps_its_own_count)
{
    write_scene("a.scene", "", "");
    char level[2048] = AREA "weasel = 90 199\n[scenes]\narea = 100 190 9 10 a\n";
    for (int32_t i = 1; i < MOST_REPEATING_AREAS; i++)
        text_append(level, sizeof level, "repeat-area = %d 190 40 10 a\n", 100 + i);
    struct field *field = field_from(level, "");
    run_to_tic(field, 200);
    ck_assert_int_eq(started(field), MOST_REPEATING_AREAS + 1);
}
END_TEST

START_TEST(it_leaves_room_for_the_victory_scene)
{
    write_scene("a.scene", "", "0 = narrator await pet");
    struct field *field =
        field_from(AREA "entrance = 99 199\nentrance = 99 199\nentrance = 99 199\n"
                        "[scenery]\nrect = 80 150 9 50\nrect = 150 150 9 50\n[level]\nweasels = 9\n"
                        "goal = survive\ntime = 20\n[scenes]\nwon = victory\n",
                   "");
    run_to_tic(field, 499);
    int32_t before = started(field);
    ck_assert_int_eq(before, field->room[FAMILY_SCENE] - field->room_for_cues);
    run_to_tic(field, 500);
    ck_assert_int_eq(started(field), before + 1);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, it_fires_once_for_each_of_a_crowd);
    add_test(suite, it_fires_again_for_one_that_comes_back);
    add_loop_test(suite, it_does_not_loop_on_one_that_stays, 0, sizeof dawdles / sizeof *dawdles);
    add_test(suite, each_area_keeps_its_own_count);
    add_test(suite, it_leaves_room_for_the_victory_scene);
}
