/* Kinds of terminal, and environments as they arrive over SSH. */
#include "base/array.h"
#include "term/fixture.h"

#define OVER_SSH "SSH_CONNECTION=127.0.0.1 1 127.0.0.1 22"

static int32_t highest_colour(struct pty *pty)
{
    struct point size = emulator_size(pty_screen(pty));
    int32_t highest = EMULATOR_DEFAULT_COLOUR;
    for (int32_t i = 0; i < size.x * size.y; i++) {
        struct emulated_cell cell =
            emulator_cell(pty_screen(pty), (struct point){i % size.x, i / size.x});
        highest = max32(highest, max32(cell.fg, cell.bg));
    }
    return highest;
}

static int32_t count_colours(struct pty *pty)
{
    int32_t highest = highest_colour(pty);
    return highest < 0 ? 0 : highest < 8 ? 8 : highest < 16 ? 16 : 256;
}

/* These entries come with every ncurses, or are meant to be missing. */
static const struct {
    const char *setting, *option;
    int32_t colours;
    bool suits_tickit;
} kinds[] = {
    {"TERM=xterm-256color", NULL, 256, true},
    {"TERM=tmux-256color", NULL, 256, true},
    {"TERM=screen-256color", NULL, 256, true},
    {"TERM=xterm-unheard-of", NULL, 256, true},
    {"TERM=xterm-direct", NULL, 256, true},
    {"TERM", NULL, 256, true},
    {"TERM=xterm-256color", "16", 16, true},
    {"TERM=xterm", NULL, 8, true},
    {"TERM=linux", NULL, 8, false},
    {"TERM=vt100", NULL, 0, false},
    {"TERM=vt220", NULL, 0, false},
    {"NO_COLOR=1", NULL, 0, true},
    {"NO_COLOR=", NULL, 256, true},
    {"LANG=C", NULL, 256, true},
    {"LC_ALL=xx_XX.UTF-8", NULL, 256, true},
};

START_TEST(each_kind_gets_what_it_can_show)
{
    int backend = _i % BACKEND_COUNT;
    int kind = _i / BACKEND_COUNT;
    struct pty *pty =
        demo_start((struct pty_options){.command = DEMO(backend_name(backend), kinds[kind].option),
                                        .environment = PTY_LIST(kinds[kind].setting)});
    ck_assert(pty_shows(pty, backend_name(kinds[kind].suits_tickit ? backend : 0)));
    ck_assert(pty_shows(pty, "┌─→ café 鼬鼠") && pty_shows(pty, "▀"));
    ck_assert_int_eq(count_colours(pty), kinds[kind].colours);
    pty_press(pty, PRESS_UP);
    pty_click(pty, (struct point){7, 8});
    pty_wait_for(pty, "#3 release 0 at 7,8.");
    pty_quit(pty);
}
END_TEST

START_TEST(ascii_sends_nothing_else)
{
    struct pty *pty = demo_start(
        (struct pty_options){.command = DEMO(backend_name(_i % BACKEND_COUNT), "ascii"),
                             .environment = PTY_LIST(_i < BACKEND_COUNT ? "NO_COLOR=1" : NULL)});
    ck_assert(pty_shows(pty, "+-> cafe ? ?"));
    const char *output = pty_output(pty);
    while (*output && (unsigned char)*output < 0x80)
        output++;
    ck_assert_str_eq(output, "");
    pty_quit(pty);
}
END_TEST

START_TEST(tickit_is_chosen_over_ssh_where_it_works)
{
    static const char *const cases[][3] = {{"TERM=xterm-256color", "SSH_CONNECTION", "curses"},
                                           {"TERM=xterm-256color", OVER_SSH, "tickit"},
                                           {"TERM=tmux-256color", OVER_SSH, "tickit"},
                                           {"TERM=vt220", OVER_SSH, "curses"}};
    struct pty *pty = demo_start((struct pty_options){
        .command = DEMO("auto"), .environment = PTY_LIST(cases[_i][0], cases[_i][1])});
    ck_assert(pty_shows(pty, cases[_i][2]));
    pty_quit(pty);
}
END_TEST

START_TEST(exported_sizes_are_ignored)
{
    struct pty *pty = demo_start((struct pty_options){
        .command = DEMO(backend_name(_i)), .environment = PTY_LIST("LINES=15", "COLUMNS=50")});
    pty_resize(pty, (struct point){120, 40});
    ck_assert_int_eq(pty_wait_for(pty, "120x40").y, 38);
    ck_assert_int_eq(emulator_cell(pty_screen(pty), (struct point){119, 39}).glyph, '$');
    pty_quit(pty);
}
END_TEST

static void assert_refused(struct pty_options options, const char *cause)
{
    struct pty *pty = pty_start(options);
    ck_assert_int_eq(pty_wait_for_exit(pty), 2);
    assert_contains(pty_output(pty), cause);
    ck_assert_ptr_null(strchr(pty_output(pty), '\033'));
    pty_free(pty);
}

START_TEST(no_usable_terminal_is_a_clear_error)
{
    assert_refused((struct pty_options){.command = DEMO(backend_name(_i)),
                                        .environment = PTY_LIST("TERM=dumb")},
                   "type dumb cannot move its cursor");
    assert_refused((struct pty_options){.command = PTY_LIST("sh", "-c", "\"$0\" $1 </dev/null",
                                                            demo_path, backend_name(_i))},
                   "needs a terminal");
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, each_kind_gets_what_it_can_show, 0, BACKEND_COUNT * COUNT_OF(kinds));
    add_loop_test(suite, ascii_sends_nothing_else, 0, 2 * BACKEND_COUNT);
    add_loop_test(suite, tickit_is_chosen_over_ssh_where_it_works, 0, 4);
    add_loop_test(suite, exported_sizes_are_ignored, 0, BACKEND_COUNT);
    add_loop_test(suite, no_usable_terminal_is_a_clear_error, 0, BACKEND_COUNT);
}
