/* Following another's run. */
#include "arcade/live/visitor.h"
#include "ui/arcade/patron.h"
#include "ui/play/screen/launch.h"

/* The HUD's first row tells how a run stands, after the chip that says who runs it. */
static void assert_in_step(struct driver *player, struct driver *watcher)
{
    char status[80];
    snprintf(status, sizeof status, "%.30s", strstr(driver_text(as(player)), "Kill"));
    assert_shows(as(watcher), status);
    for (int32_t y = 8; y < 20; y++)
        for (int32_t x = 0; x < 80; x++)
            ck_assert_msg(cells_at(&player->cells, x, y)->pen.bg ==
                              cells_at(&watcher->cells, x, y)->pen.bg,
                          "the pictures differ at %d, %d", x, y);
}

START_TEST(a_watcher_sees_the_run_and_its_rewinds)
{
    struct driver *ada = patron_called("Ada"), *bea = patron_called("Bea");
    open_first_level(ada);
    assert_shows(as(bea), "Ada         Warm welcome");
    driver_type(bea, "w");
    assert_shows(bea, "WATCHING  Ada");
    assert_shows(as(ada), "1 watching");

    driver_type(ada, "LL\r0>>");
    assert_in_step(ada, bea);
    driver_type(as(ada), "<");
    assert_in_step(ada, bea);
    assert_shows(bea, "rewinding");
    driver_type(as(ada), "u");
    assert_in_step(ada, bea);
    driver_type(as(ada), "1");
    win_with_flame(ada);
    assert_shows(as(bea), "WON");
    driver_type(bea, "q");
    assert_shows(bea, "0/2");
    ck_assert_uint_eq(count_files("arcade/players/2", ".replay"), 0);
}
END_TEST

START_TEST(a_watcher_follows_from_level_to_level_in_any_world)
{
    put_file("levels/fields/third.level", BURROW_LEVEL "[level]\ntitle = Below\n");
    struct driver *ada = patron_called("Ada"), *bea = patron_called("Bea");
    driver_resize(bea, (struct point){120, 40});
    driver_type(as(bea), "w");
    assert_shows(bea, "Ada is in the menus");
    open_first_level(ada);
    driver_type(ada, "\r");
    assert_shows(as(bea), "WATCHING  Ada  Warm welcome");
    driver_type(as(ada), "q3\rl");
    driver_wait(ada, SECOND);
    assert_shows(as(bea), "WATCHING  Ada  Below");
    assert_shows(bea, "LIVE");
    patron_leave(ada);
    assert_shows(as(bea), "can no longer be watched");
}
END_TEST

START_TEST(one_who_opts_out_is_neither_listed_nor_sent)
{
    struct driver *ada = patron_called("Ada"), *again = patron_called("Ada");
    struct driver *bea = patron_called("Bea");
    open_first_level(ada);
    driver_type(ada, "\r");
    driver_type(as(bea), "w");
    choose(as(again), "Let others watch me");
    ck_assert_uint_eq(as(ada)->app->visitor->feed.inputs.count, 0);
    assert_shows(as(bea), "can no longer be watched");
    assert_hides(as(ada), "watching");
    patron_leave(again);
    open_first_level(patron_called("Ada"));
    driver_type(as(bea), "q");
    assert_shows(bea, "Nobody else is here");
}
END_TEST

START_TEST(replays_and_own_levels_are_not_shown)
{
    struct driver *ada = patron_called("Ada"), *bea = patron_called("Bea");
    put_file("arcade/players/1/weasels/levels/secret.level", FLAME_LEVEL);
    as(ada);
    ck_assert(_i ? launch(ada->app, "own/secret", NULL, START_PAUSED)
                 : launch_solution(ada->app, FIRST_LEVEL));
    driver_wait(ada, SECOND);
    driver_type(as(bea), "w");
    assert_shows(bea, _i ? "Ada is making a level" : "Ada is seeing a replay");
    assert_hides(bea, "Warm welcome");
}
END_TEST

START_TEST(tab_goes_round_those_who_are_playing)
{
    open_first_level(patron_called("Ada"));
    patron_called("Idle");
    open_first_level(patron_called("Bea"));
    struct driver *cy = patron_called("Cy");
    choose(cy, "Bea");
    driver_type(cy, "\t");
    assert_shows(cy, "WATCHING  Ada");
    driver_type(cy, "\t");
    assert_shows(cy, "WATCHING  Bea");
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, patrons_open, patrons_close);
    add_test(suite, a_watcher_sees_the_run_and_its_rewinds);
    add_test(suite, a_watcher_follows_from_level_to_level_in_any_world);
    add_test(suite, one_who_opts_out_is_neither_listed_nor_sent);
    add_loop_test(suite, replays_and_own_levels_are_not_shown, 0, 2);
    add_test(suite, tab_goes_round_those_who_are_playing);
}
