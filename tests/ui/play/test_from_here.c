/* The last hint, which asks the solver. */
#include "base/array.h"
#include "ui/driver.h"
#include "ui/levels.h"
#include "worlds/field/level/facing.h"
#include "worlds/field/level/verbs.h"

#define CORRIDOR(kind, row, more) "[level]\nkind = " kind "\n[map]\nrow = " row "\n" more
#define KEEPER_AT(x) "[objects]\nkeeper = " x " 0 down\n"

static struct driver *driver;

static void set_up(void)
{
    driver = driver_new();
}

static void tear_down(void)
{
    driver_free(driver);
}

static void ask(void)
{
    driver_type(driver, "ii");
    assert_shows(driver, "From here");
    driver_await_end_of(driver, "Stop looking");
}

static void choose(const char *label)
{
    driver_click(driver, driver_find(driver, label));
}

START_TEST(pressing_enter_where_it_points_makes_the_move)
{
    struct play *play = driver_play(driver, FLAME_LEVEL "shotgun = 0\n");
    driver_type(driver, ">");
    ask();
    assert_shows(driver, "place the flamethrower, facing");
    choose("Show me when and where");
    assert_shows(driver, "Now, at the cursor: place the flamethrower");
    ck_assert_str_eq(inputs_text(play), "");
    driver_type(driver, "\r");
    assert_contains(inputs_text(play), "place flamethrower");
}
END_TEST

/* A weight that was put on the ground instead would crush nobody. */
START_TEST(the_place_that_it_points_out_is_not_snapped_to_the_ground)
{
    struct play *play = driver_play(driver, FLAME_LEVEL "weight = 1\n");
    struct advice advice = {.command =
                                field_command_place(TOOL_WEIGHT, (struct point){71, 56}, RIGHT)};
    play->mode->point_out(play->controls, &advice);
    driver_type(driver, _i ? "l\r" : "\r");
    ck_assert_str_eq(inputs_text(play), _i ? "1 place weight 73 59" : "1 place weight 71 56");
}
END_TEST

#define HERD(keys, pip)                                                                            \
    FLAT_FIELD("Herd", "goal = breed amber\ntended = yes\n" keys "[objects]\n"                     \
                       "triceratops = 120 59 left clay fed 3 named Rusty\n"                        \
                       "triceratops = 40 59 right moss " pip " named Pip\n")

START_TEST(a_pair_is_named_and_pointed_out)
{
    struct play *play = driver_play(driver, HERD("courting = paired\n", "fed 3"));
    ask();
    const char *text = driver_text(driver);
    ck_assert(strstr(text, "pair Pip with Rusty") || strstr(text, "pair Rusty with Pip"));
    choose("Show me when and where");
    driver_type(driver, "\r");
    ck_assert(strstr(inputs_text(play), "pair 0 1") || strstr(inputs_text(play), "pair 1 0"));
}
END_TEST

START_TEST(an_animal_to_pet_is_named)
{
    driver_play(driver, HERD("", "fed 3 sad"));
    ask();
    assert_shows(driver, "pet Pip");
}
END_TEST

static const char *const fields[] = {
    FLAME_LEVEL,
    FLAT_FIELD("Carry", "goal = kill 1\n[objects]\nweasel = 20 59 right\nexit = 140 59\n"
                        "flamethrower = 155 20 right\n"),
    FLAT_FIELD("Pounce", "goal = kill 1\n[objects]\nweasel = 10 59 right\nexit = 150 59\n"
                         "cat = 120 59 left\n"),
};

START_TEST(making_each_move_that_it_gives_wins)
{
    struct play *play = driver_play(driver, fields[_i]);
    for (ask(); !strstr(driver_text(driver), "as good as won"); ask())
        choose("Make that move for me");
    choose("Keep trying");
    driver_type(driver, " ");
    driver_wait(driver, (int64_t)30 * SECOND);
    ck_assert_int_eq(play_sim(play)->state->outcome, OUTCOME_WON);
}
END_TEST

START_TEST(what_was_rewound_is_no_part_of_the_win)
{
    struct play *play = driver_play(driver, FLAME_LEVEL);
    driver_type(driver, ">KKK\r><<");
    assert_contains(inputs_text(play), "26 place");
    ask();
    choose("Make that move for me");
    ck_assert_uint_eq(timeline_inputs(play->timeline).count, 1);
    ck_assert(!play_is_replaying(play));
}
END_TEST

static const struct {
    const char *level, *advice;
} grids[] = {
    {CORRIDOR("burrow", "E..~", KEEPER_AT("2")), "Next, go left."},
    {CORRIDOR("burrow", ".#..E", KEEPER_AT("2") "keeper = 3 0 down\n"), "swap to the next keeper"},
    {CORRIDOR("cc2", "@O~E", ""), "Next, go right."},
    {CORRIDOR("burrow", "E#..", KEEPER_AT("2")), "It cannot be won from here."},
};

START_TEST(a_grid_is_told_its_next_key)
{
    driver_play(driver, grids[_i].level);
    ask();
    assert_shows(driver, grids[_i].advice);
    assert_hides(driver, "Show me");
}
END_TEST

START_TEST(a_lost_run_is_sent_back)
{
    driver_play(driver, FLAME_LEVEL);
    driver_type(driver, ">>>>>>\033");
    ask();
    assert_shows(driver, "It cannot be won from here. Go back with u");
}
END_TEST

START_TEST(the_search_can_be_stopped_and_a_sandbox_has_none)
{
    struct play *play = driver_play(
        driver, _i ? CAT_LEVEL
                   : FLAT_FIELD("Bare", "goal = kill 1\n[objects]\nweasel = 20 59 right\n"
                                        "exit = 140 59\n"));
    driver_type(driver, "ii");
    if (!_i)
        choose("Stop looking");
    ck_assert_ptr_eq(driver->app->top, play);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, tear_down);
    add_test(suite, pressing_enter_where_it_points_makes_the_move);
    add_loop_test(suite, the_place_that_it_points_out_is_not_snapped_to_the_ground, 0, 2);
    add_loop_test(suite, making_each_move_that_it_gives_wins, 0, COUNT_OF(fields));
    add_test(suite, a_pair_is_named_and_pointed_out);
    add_test(suite, an_animal_to_pet_is_named);
    add_test(suite, what_was_rewound_is_no_part_of_the_win);
    add_loop_test(suite, a_grid_is_told_its_next_key, 0, COUNT_OF(grids));
    add_test(suite, a_lost_run_is_sent_back);
    add_loop_test(suite, the_search_can_be_stopped_and_a_sandbox_has_none, 0, 2);
}
