/* Burrows in the real game, on a pseudo-terminal. */
#include "ui/game.h"

#define LEVEL                                                                                      \
    "[level]\nkind = burrow\n[map]\nrow = .o#\nrow = ~GE\nrow = #*#\n[objects]\nkeeper = 0 0 "     \
    "right\n"

static struct pty *start(const char *backend)
{
    struct pty *pty = game_start((struct pty_options){
        .command = PTY_LIST(GAME, "play", scratch_file("x.level", LEVEL), backend)});
    pty_wait_for(pty, "PAUSED");
    return pty;
}

START_TEST(a_burrow_is_lost_taken_back_and_won_by_keyboard)
{
    struct pty *pty = start(backend_options[_i]);
    pty_press(pty, PRESS_DOWN);
    pty_wait_for(pty, "You lost");
    pty_wait_for(pty, "A keeper drowned.");
    pty_type(pty, "u");
    pty_wait_for(pty, "PAUSED");
    pty_press(pty, PRESS_RIGHT);
    pty_wait_for(pty, "Eggs 1/1");
    pty_press(pty, PRESS_DOWN);
    pty_wait_for(pty, "Fire: burns you");
    pty_press(pty, PRESS_RIGHT);
    pty_wait_for(pty, "You won!");
    pty_quit(pty);
}
END_TEST

START_TEST(without_colours_tiles_are_lettered_and_can_be_clicked)
{
    struct pty *pty = pty_start(
        (struct pty_options){.command = PTY_LIST(GAME, "play", scratch_file("x.level", LEVEL)),
                             .environment = PTY_LIST("NO_COLOR=1")});
    pty_wait_for(pty, "PAUSED");
    pty_type(pty, " ");
    pty_wait_for_no(pty, "PAUSED");
    pty_wait_for(pty, " @ ");
    pty_click(pty, pty_wait_for(pty, " o "));
    pty_wait_for(pty, "Eggs 1/1");
    pty_click(pty, pty_wait_for(pty, " E "));
    pty_wait_for(pty, "You won!");
    pty_quit(pty);
}
END_TEST

START_TEST(a_key_that_is_held_walks_with_no_repeat)
{
    const char *level = scratch_file(
        "x.level", "[level]\nkind = burrow\n[map]\nrow = ....E\n[objects]\nkeeper = 0 0 right\n");
    struct pty *pty = game_start((struct pty_options){
        .command = PTY_LIST(GAME, "play", level, backend_options[_i]), .has_key_protocol = true});
    pty_wait_for_key_reports(pty, true);
    pty_wait_for(pty, "PAUSED");
    pty_type(pty, "\033[C");
    pty_wait_for(pty, "You won!");
    pty_type(pty, "\033[1;1:3C");
    pty_quit(pty);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_burrow_is_lost_taken_back_and_won_by_keyboard, 0, 2);
    add_loop_test(suite, a_key_that_is_held_walks_with_no_repeat, 0, 2);
    add_test(suite, without_colours_tiles_are_lettered_and_can_be_clicked);
}
