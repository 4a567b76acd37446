/* weasels edit, on a pseudo-terminal. */
#include <signal.h>

#include "base/array.h"
#include "ui/game.h"

#define TEST_LEVEL "data/weasels/levels/test.level"

static struct pty *start(const char *const *command)
{
    return game_start((struct pty_options){.command = command});
}

static const struct {
    const char *kind, *name, *file, *sign;
} beginnings[] = {
    {"field", "new", "new.level", "goal = kill"},
    {"RANCH", "new.level", "new.level", "goal = breed"},
    {"cc2", "caves/new.level", "caves/new.level", "kind = cc2"},
    {"burrow", "own/new", "data/weasels/levels/new.level", "kind = burrow"},
    {"field", "new.c2m", "new.c2m", "CC2M"},
};

START_TEST(a_missing_file_starts_as_the_kind_asked_for)
{
    const char *name = strstr(beginnings[_i].name, "own/") ? beginnings[_i].name
                                                           : scratch_path(beginnings[_i].name);
    struct pty *pty = start(PTY_LIST(GAME, "edit", name, "--kind", beginnings[_i].kind));
    pty_wait_for(pty, "No warnings");
    pty_press(pty, PRESS_CTRL('S'));
    pty_wait_for(pty, "Saved new.");
    assert_file_has(beginnings[_i].file, beginnings[_i].sign);
    pty_quit(pty);
}
END_TEST

static const int endings[] = {SIGHUP, SIGTERM, SIGINT};

START_TEST(work_outlasts_the_end_of_the_program)
{
    struct pty *pty = start(PTY_LIST(GAME, "edit", "own/test", "--kiosk"));
    pty_wait_for(pty, "Doing nothing");
    pty_type(pty, "o\rKept safe\r");
    pty_wait_for(pty, "test.level*");
    if (endings[_i] == SIGHUP)
        pty_hang_up(pty);
    else
        pty_signal(pty, endings[_i]);
    pty_wait_for_exit(pty);
    pty_free(pty);

    pty = start(PTY_LIST(GAME, "edit", scratch_path(TEST_LEVEL)));
    pty_wait_for(pty, "Your unsaved work is back");
    pty_type(pty, "qy");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    pty_free(pty);
    assert_file_has(TEST_LEVEL, "title = Kept safe");
}
END_TEST

START_TEST(a_level_of_the_games_is_copied_and_not_changed)
{
    struct pty *pty = start(PTY_LIST(GAME, "edit", "fields/02-the-moat"));
    pty_wait_for(pty, "A copy to edit");
    pty_type(pty, "Moat\r");
    pty_wait_for(pty, "Solution wins");
    assert_file_has("data/weasels/levels/moat/moat.level", "title = Moat\n");
    pty_quit(pty);
}
END_TEST

static const struct {
    const char *name, *cause;
} refusals[] = {
    {"notes.txt", "that is not a level"},
    {"data", "a folder or a pack"},
    {"nowhere/at/all.level", "there is no such folder"},
};

START_TEST(what_is_no_level_is_refused)
{
    put_file("notes.txt", "Buy eggs.\n");
    struct pty *pty = start(PTY_LIST(GAME, "edit", scratch_path(refusals[_i].name)));
    ck_assert_int_eq(pty_wait_for_exit(pty), 2);
    assert_contains(pty_output(pty), refusals[_i].cause);
    pty_free(pty);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_missing_file_starts_as_the_kind_asked_for, 0, COUNT_OF(beginnings));
    add_loop_test(suite, work_outlasts_the_end_of_the_program, 0, COUNT_OF(endings));
    add_test(suite, a_level_of_the_games_is_copied_and_not_changed);
    add_loop_test(suite, what_is_no_level_is_refused, 0, COUNT_OF(refusals));
}
