/* The public interface, with none of the other headers. */
#include <string.h>
#include <weasels/weasels.h>

#include "support/suite.h"

#define MEADOW "[level]\nsize = 512 256\nwater = 250\n[scenery]\nrect = 0 200 500 40\n"
#define CORRIDOR                                                                                   \
    "[level]\nkind = burrow\n[map]\nrow = *..E\nrow = ....\n[objects]\nkeeper = 1 0 right\nblock " \
    "= 0 1\n"

START_TEST(a_run_is_played_and_rewound)
{
    struct wz_error error;
    const char *level = scratch_file(
        "a.level",
        MEADOW "[level]\ngoal = kill 1\n[objects]\nweasel = 9 199\n[tools]\nflamethrower = 1\n");
    struct wz_run *run = wz_run_open(level, NULL, &error);
    uint64_t start = wz_run_hash(run);
    ck_assert(!wz_run_command(run, "place cheese 1 1", &error));
    assert_contains(error.message, "flamethrower");
    ck_assert(wz_run_command(run, "place flamethrower 50 199", NULL));
    wz_run_seek(run, 1000);
    ck_assert_int_eq(wz_run_outcome(run), WZ_WON);
    ck_assert_int_lt(wz_run_tic(run), 100);

    struct wz_actor actor;
    wz_run_seek(run, 10);
    ck_assert(wz_run_actor(run, 0, &actor) && !wz_run_actor(run, 1, &actor));
    ck_assert_int_eq(actor.x, 19);
    ck_assert_str_eq(actor.state, "walking");
    wz_run_seek(run, -5);
    ck_assert_uint_eq(wz_run_hash(run), start);
    wz_run_close(run);

    ck_assert_ptr_null(wz_run_open(level, scratch_path("none.replay"), &error));
    assert_contains(error.message, "none.replay: cannot be read");
}
END_TEST

START_TEST(a_run_follows_its_replay)
{
    const char *replay = scratch_file("a.replay", "[replay]\n[input]\n1 = hold left\n");
    struct wz_run *run = wz_run_open(scratch_file("a.level", CORRIDOR), replay, NULL);
    ck_assert_int_eq(wz_run_outcome(run), WZ_PLAYING);
    wz_run_seek(run, 100);
    ck_assert_int_eq(wz_run_outcome(run), WZ_LOST);
    ck_assert_int_eq(wz_run_tic(run), 5);
    wz_run_close(run);
}
END_TEST

START_TEST(actors_come_in_order_of_id)
{
    struct wz_run *run = wz_run_open(scratch_file("a.level", CORRIDOR), NULL, NULL);
    struct wz_actor actor;
    ck_assert(wz_run_actor(run, 0, &actor));
    ck_assert_str_eq(actor.kind, "keeper");
    ck_assert(wz_run_actor(run, 1, &actor));
    ck_assert_str_eq(actor.kind, "block");
    ck_assert(actor.id == 1 && actor.x == 0 && actor.y == 1);
    ck_assert(!wz_run_actor(run, 2, &actor));
    wz_run_close(run);
}
END_TEST

START_TEST(runs_share_nothing)
{
    const char *level = scratch_file("a.level", CORRIDOR);
    struct wz_run *moved = wz_run_open(level, NULL, NULL);
    struct wz_run *still = wz_run_open(level, NULL, NULL);
    ck_assert_uint_eq(wz_run_hash(moved), wz_run_hash(still));
    ck_assert(wz_run_command(moved, "hold right", NULL));
    wz_run_seek(moved, 100);
    wz_run_seek(still, 100);
    ck_assert_int_eq(wz_run_outcome(moved), WZ_WON);
    ck_assert_int_eq(wz_run_outcome(still), WZ_PLAYING);
    wz_run_close(moved);
    wz_run_close(still);
}
END_TEST

START_TEST(a_bad_level_says_why_if_asked)
{
    struct wz_error error;
    const char *level = scratch_file("a.level", "[level]\nsize = wide\n");
    ck_assert_ptr_null(wz_run_open(level, NULL, NULL));
    ck_assert_ptr_null(wz_run_open(level, NULL, &error));
    assert_contains(error.message, "a.level:2: size:");
    wz_run_close(NULL);
}
END_TEST

#define TWO_MINES MEADOW "[level]\ngoal = survive\ntime = 9\n[tools]\nmine = 2\n"

/* What is left of the stock shows in how many more can be placed. */
static int count_placeable(struct wz_run *run)
{
    int count = 0;
    while (count < 9 && wz_run_command(run, "place mine 9 9", NULL))
        count++;
    return count;
}

START_TEST(a_command_given_again_from_a_moment_replaces_the_abandoned_one)
{
    struct wz_run *run = wz_run_open(scratch_file("a.level", TWO_MINES), NULL, NULL);
    wz_run_seek(run, 10);
    ck_assert(wz_run_command(run, "place mine 40 199", NULL));
    wz_run_seek(run, 50);
    wz_run_seek(run, 10);
    ck_assert(wz_run_command(run, "place mine 120 199", NULL));
    wz_run_seek(run, 50);
    ck_assert_int_eq(count_placeable(run), 1);
    wz_run_close(run);
}
END_TEST

START_TEST(commands_with_no_move_between_them_all_run)
{
    struct wz_run *run = wz_run_open(scratch_file("a.level", TWO_MINES), NULL, NULL);
    wz_run_seek(run, 10);
    ck_assert(wz_run_command(run, "place mine 40 199", NULL));
    wz_run_seek(run, 10);
    ck_assert(wz_run_command(run, "place mine 120 199", NULL));
    wz_run_seek(run, 50);
    ck_assert_int_eq(count_placeable(run), 0);
    wz_run_close(run);
}
END_TEST

START_TEST(a_refused_command_says_why_and_changes_nothing)
{
    struct wz_error error;
    const char *replay = scratch_file("a.replay", "[replay]\n[input]\n20 = place mine 40 199\n");
    struct wz_run *run = wz_run_open(scratch_file("a.level", TWO_MINES), replay, NULL);
    ck_assert(!wz_run_command(run, "place cannon 40 199", &error));
    ck_assert_str_eq(error.message, "there is none of that in stock");
    ck_assert(!wz_run_command(run, "place mine 40 210", &error));
    ck_assert_str_eq(error.message, "that is inside the scenery");
    wz_run_seek(run, 50);
    ck_assert_int_eq(count_placeable(run), 1);

    wz_run_seek(run, 9999);
    ck_assert(!wz_run_command(run, "shoot 9 9", &error));
    ck_assert_str_eq(error.message, "the level has ended");
    wz_run_close(run);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, a_run_is_played_and_rewound);
    add_test(suite, a_run_follows_its_replay);
    add_test(suite, actors_come_in_order_of_id);
    add_test(suite, runs_share_nothing);
    add_test(suite, a_bad_level_says_why_if_asked);
    add_test(suite, a_command_given_again_from_a_moment_replaces_the_abandoned_one);
    add_test(suite, commands_with_no_move_between_them_all_run);
    add_test(suite, a_refused_command_says_why_and_changes_nothing);
}
