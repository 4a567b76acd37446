/* Saving, leaving, and keeping a win. */
#include <stdlib.h>

#include "ui/edit/editing.h"

#define REPLAY "data/weasels/levels/test.replay"
#define MOVE_EXIT "g150 59\r\rH\r"
#define MOVED FIELD_HEAD "\n[objects]\nweasel = 10 59 right\nexit   = 134 59   ; home\n" FIELD_STOCK

START_TEST(every_shipped_level_saves_as_it_was_even_after_an_edit_is_undone)
{
    struct path_list paths = {0};
    ck_assert(path_list_gather(&paths, SOURCE_DIR "/levels", ".level"));
    ck_assert_uint_gt(paths.count, 60);
    for (size_t i = 0; i < paths.count; i++) {
        size_t size;
        char *text = file_read(paths.items[i], 1, &size, &(struct problems){0});
        edit(text);
        driver_type(driver, edited->forms_open ? "\033\023" : "\023");
        assert_on_disk(EDITED, text);
        driver_type(driver, "o\rOther\r\023u\023\033q");
        assert_on_disk(EDITED, text);
        ck_assert(driver->status.finished);
        free(text);
    }
    path_list_free(&paths);
}
END_TEST

START_TEST(leaving_asks_only_if_there_are_changes)
{
    edit(FIELD);
    keys(MOVE_EXIT "q");
    assert_shows(driver, "Save your changes?");
    keys("\033uq");
    ck_assert(driver->status.finished);

    edit(NULL);
    keys(MOVE_EXIT "qn");
    assert_on_disk(EDITED, FIELD);
    edit(NULL);
    assert_text(FIELD);
    keys(MOVE_EXIT "qy");
    ck_assert(driver->status.finished);
    assert_on_disk(EDITED, MOVED);
}
END_TEST

START_TEST(a_missing_file_starts_from_the_template)
{
    edit(NULL);
    assert_text_has("title = Test\n");
    assert_on_disk(EDITED, NULL);
    keys("\023");
    assert_on_disk(EDITED, *editor_text(edited));
}
END_TEST

START_TEST(work_is_rescued_soon_after_each_edit_and_at_a_hangup)
{
    edit(FIELD);
    keys(MOVE_EXIT);
    driver_wait(driver, SECOND);
    ck_assert(rescue_is_waiting(&driver->app->store, scratch_path(EDITED)));
    keys("\rH");
    app_close(driver->app);
    assert_on_disk(EDITED, FIELD);

    edit(NULL);
    assert_shows(driver, "Your unsaved work is back");
    assert_text_has("exit   = 118 59");
    keys("\023");
    ck_assert(!rescue_is_waiting(&driver->app->store, scratch_path(EDITED)));
}
END_TEST

START_TEST(a_text_editors_change_shows_by_itself)
{
    edit(FIELD);
    keys(MOVE_EXIT);
    put_file(EDITED, FIELD "fan = 2\n");
    driver_wait(driver, SECOND);
    assert_shows(driver, "merged with yours");
    assert_text(MOVED "fan = 2\n");
}
END_TEST

START_TEST(a_clash_is_asked_about_and_by_default_nothing_is_written)
{
    const char *theirs = FIELD_HEAD "\n[objects]\nweasel = 10 59 right\nexit = 99 59\n" FIELD_STOCK;
    edit(FIELD);
    keys(MOVE_EXIT);
    put_file(EDITED, theirs);
    keys("qy");
    assert_shows(driver, "Not saved");
    keys("\r");
    assert_shows(driver, "clash");
    assert_on_disk(EDITED, theirs);
    keys("\023m");
    assert_on_disk(EDITED, MOVED);
    assert_on_disk(EDITED ".old", theirs);
}
END_TEST

static void win(void)
{
    keys("p1");
    driver_click(driver, (struct point){40, 15});
    keys(" ");
    driver_wait(driver, 20 * SECOND);
    assert_shows(driver, "Back to the editor");
    keys("\r");
}

START_TEST(a_win_is_offered_as_the_replay_and_par)
{
    edit(FIELD);
    assert_shows(driver, "Solution none yet");
    win();
    assert_shows(driver, "make par 1");
    keys("\r");
    assert_shows(driver, "Solution wins");
    assert_on_disk(REPLAY, NULL);
    keys("\023");
    assert_text_has("\npar = 1\n");
    assert_on_disk(REPLAY, "[replay]\nformat = 1\n\n[input]\n1 = place mine 81 59\n");

    win();
    assert_hides(driver, "Keep this win?");
    keys(MOVE_EXIT "\rHHHHH\r");
    assert_shows(driver, "Solution loses");
}
END_TEST

START_TEST(a_win_can_be_declined)
{
    edit(FIELD);
    win();
    keys("nq");
    ck_assert(driver->status.finished);
    assert_on_disk(REPLAY, NULL);
}
END_TEST

START_TEST(play_and_the_debugger_start_from_the_moment_shown)
{
    put_file(REPLAY, "[replay]\n[input]\n5 = place mine 140 59\n60 = shoot 5 5\n");
    edit(FIELD);
    keys(">>");
    assert_shows(driver, "at 2.0 s");
    keys("p");
    const struct play *play = (const struct play *)driver->app->top;
    ck_assert_int_eq(sim_tic(play_sim(play)), 50);
    ck_assert_str_eq(inputs_text(play), "5 place mine 140 59");
    keys("qd");
    play = (const struct play *)driver->app->top->beneath;
    ck_assert_int_eq(sim_tic(play_sim(play)), 50);
    ck_assert_str_eq(inputs_text(play), "5 place mine 140 59; 60 shoot 5 5");
    keys("q");
    assert_shows(driver, "Doing nothing");
}
END_TEST

START_TEST(a_level_with_mistakes_is_saved_but_not_played)
{
    edit(FIELD "what\n");
    keys("\033p");
    assert_shows(driver, "cannot be played until");
    keys(MOVE_EXIT "\023");
    assert_shows(driver, "with 1 mistake");
    assert_on_disk(EDITED, MOVED "what\n");
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, editing_set_up, editing_tear_down);
    add_test(suite, every_shipped_level_saves_as_it_was_even_after_an_edit_is_undone);
    add_test(suite, leaving_asks_only_if_there_are_changes);
    add_test(suite, a_missing_file_starts_from_the_template);
    add_test(suite, work_is_rescued_soon_after_each_edit_and_at_a_hangup);
    add_test(suite, a_text_editors_change_shows_by_itself);
    add_test(suite, a_clash_is_asked_about_and_by_default_nothing_is_written);
    add_test(suite, a_win_is_offered_as_the_replay_and_par);
    add_test(suite, a_win_can_be_declined);
    add_test(suite, play_and_the_debugger_start_from_the_moment_shown);
    add_test(suite, a_level_with_mistakes_is_saved_but_not_played);
}
