/* The real game on a terminal, under each back end. */
#include <unistd.h>

#include "ui/game.h"

START_TEST(a_level_is_won_by_keyboard_and_its_recording_wins_again)
{
    struct pty *pty = game_start(
        (struct pty_options){.command = PTY_LIST(GAME, "play", "own/test", backend_options[_i],
                                                 "--record", scratch_path("run.replay"))});
    pty_wait_for(pty, "PAUSED");
    pty_press(pty, PRESS_RIGHT);
    pty_type(pty, "\r=== ");
    pty_wait_for(pty, "You won!");
    pty_quit(pty);
    assert_file_has("run.replay", "1 = place flamethrower 46 59");

    pty = game_start(
        (struct pty_options){.command = PTY_LIST(GAME, "play", "own/test", backend_options[_i],
                                                 "--replay", scratch_path("run.replay"))});
    pty_wait_for(pty, "PAUSED");
    pty_type(pty, "=== ");
    pty_wait_for(pty, "The replay won");
    pty_quit(pty);
}
END_TEST

START_TEST(a_level_is_chosen_and_won_by_mouse)
{
    struct pty *pty = game_start(
        (struct pty_options){.command = PTY_LIST(GAME, backend_options[_i]), .size = {160, 45}});
    pty_click(pty, pty_wait_for(pty, "Your levels"));
    pty_click(pty, pty_wait_for(pty, "1 Warm welcome"));
    pty_wait_for(pty, "PAUSED");
    pty_click(pty, (struct point){40, 30});
    pty_wait_for(pty, "Flamethrower×1");
    pty_click(pty, pty_wait_for(pty, "= faster"));
    pty_click(pty, pty_wait_for(pty, "Space start"));
    pty_click(pty, pty_wait_for(pty, "Leave"));
    pty_wait_for(pty, "1 of 1 won");
    pty_click(pty, pty_wait_for(pty, "Esc back"));
    pty_wait_for(pty, "Settings");
    pty_quit(pty);
    assert_file_has("data/weasels/best/own/test.replay", "place flamethrower 40 59");
}
END_TEST

START_TEST(a_paused_level_sends_nothing)
{
    struct pty *pty = game_start(
        (struct pty_options){.command = PTY_LIST(GAME, "play", "own/test", backend_options[_i])});
    pty_wait_for(pty, "PAUSED");
    pty_type(pty, "\r");
    pty_wait_for(pty, "Flamethrower×1");
    game_wait_for_file(pty, "data/weasels/runs/1.replay", "flamethrower");
    size_t sent = strlen(pty_output(pty));
    pty_run_for(pty, 500);
    ck_assert_uint_eq(strlen(pty_output(pty)), sent);
    pty_quit(pty);
}
END_TEST

START_TEST(a_bad_level_is_refused_before_the_terminal_is_touched)
{
    const char *path = put_file("bad.level", "[level]\nsize = big\n");
    struct pty *pty = game_start((struct pty_options){.command = PTY_LIST(GAME, "play", path)});
    ck_assert_int_eq(pty_wait_for_exit(pty), 2);
    assert_contains(pty_output(pty), "bad.level:2: ");
    ck_assert_ptr_null(strchr(pty_output(pty), '\033'));
    pty_free(pty);
}
END_TEST

START_TEST(a_recording_that_cannot_be_written_is_an_error)
{
    const char *const paths[] = {scratch_path("no/folder.replay"), "/dev/full"};
    struct pty *pty = game_start(
        (struct pty_options){.command = PTY_LIST(GAME, "play", "own/test", "--record", paths[_i])});
    if (_i == 1) {
        pty_wait_for(pty, "PAUSED");
        pty_type(pty, "q");
    }
    ck_assert_int_eq(pty_wait_for_exit(pty), 2);
    assert_contains(pty_output(pty), paths[_i]);
    pty_free(pty);
}
END_TEST

START_TEST(only_outside_a_kiosk_can_the_player_name_a_file)
{
    bool kiosk = _i == 1;
    struct pty *pty =
        game_start((struct pty_options){.command = PTY_LIST(GAME, kiosk ? "--kiosk" : NULL)});
    pty_click(pty, pty_wait_for(pty, "Your levels"));
    pty_click(pty, pty_wait_for(pty, "1 Warm welcome"));
    pty_wait_for(pty, "PAUSED");
    pty_type(pty, "d");
    pty_wait_for(pty, "DEBUG");
    pty_type(pty, ":save ");
    pty_type(pty, scratch_path("chosen.replay"));
    pty_type(pty, "\rd");
    pty_wait_for(pty, "PAUSED");
    pty_free(pty);
    ck_assert_int_eq(access(scratch_path("chosen.replay"), F_OK) == 0, !kiosk);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_level_is_won_by_keyboard_and_its_recording_wins_again, 0, 2);
    add_loop_test(suite, a_level_is_chosen_and_won_by_mouse, 0, 2);
    add_loop_test(suite, a_paused_level_sends_nothing, 0, 2);
    add_loop_test(suite, a_recording_that_cannot_be_written_is_an_error, 0, 2);
    add_loop_test(suite, only_outside_a_kiosk_can_the_player_name_a_file, 0, 2);
    add_test(suite, a_bad_level_is_refused_before_the_terminal_is_touched);
}
