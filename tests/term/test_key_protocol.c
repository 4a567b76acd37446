/* The kitty keyboard protocol is used only where it is understood, and is always switched off. */
#include <signal.h>

#include "base/array.h"
#include "term/fixture.h"

#define KEY(report) "\033[" report "u"

static struct pty *start(int backend, const char *option)
{
    struct pty *pty = demo_start((struct pty_options){
        .command = DEMO(backend_name(backend), option), .has_key_protocol = true});
    pty_wait_for_key_reports(pty, true);
    return pty;
}

static void assert_ends(struct pty *pty, int status)
{
    ck_assert_int_eq(pty_wait_for_exit(pty), status);
    pty_assert_restored(pty);
    pty_free(pty);
}

START_TEST(a_terminal_that_does_not_answer_gets_only_the_question)
{
    struct pty *pty = demo_start_plainly(_i);
    pty_type(pty, "q");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    assert_contains(pty_output(pty), "\0337\033[?u\0338");
    ck_assert(!strstr(pty_output(pty), "\033[>31u") && !strstr(pty_output(pty), "\033[<u"));
    pty_free(pty);
}
END_TEST

START_TEST(presses_releases_and_pastes_arrive)
{
    struct pty *pty = start(_i, NULL);
    pty_type(pty, KEY("57441;2") KEY("98:66;2;66"));
    pty_wait_for(pty, "#1 key 42.");
    pty_type(pty, KEY("113;1:3") KEY("99;5:3"));
    pty_wait_for(pty, "let go of 63.");
    pty_paste(pty, "a" KEY("99;5") "b");
    pty_wait_for(pty, "pasted ab.");
    pty_type(pty, KEY("113;;113"));
    assert_ends(pty, 0);
}
END_TEST

START_TEST(a_release_still_on_its_way_does_not_reach_the_shell)
{
    struct pty *pty = start(_i, NULL);
    pty_withhold_replies(pty, true);
    pty_type(pty, KEY("113;;113"));
    pty_wait_for_key_reports(pty, false);
    pty_type(pty, KEY("113;1:3"));
    pty_withhold_replies(pty, false);
    assert_ends(pty, 0);
}
END_TEST

static const struct {
    const char *report;
    int signal;
} interruptions[] = {{KEY("99;5"), SIGINT}, {KEY("1089::99;197"), SIGINT}, {KEY("92;5"), SIGQUIT}};

START_TEST(ctrl_keys_still_raise_signals)
{
    struct pty *pty = start(_i % BACKEND_COUNT, NULL);
    pty_type(pty, interruptions[_i / BACKEND_COUNT].report);
    assert_ends(pty, 128 + interruptions[_i / BACKEND_COUNT].signal);
}
END_TEST

START_TEST(a_crash_switches_it_off)
{
    struct pty *pty = start(_i, NULL);
    pty_withhold_replies(pty, true);
    pty_type(pty, KEY("97:65;2;65"));
    ck_assert_int_ne(pty_wait_for_exit(pty), 0);
    pty_assert_restored(pty);
    pty_free(pty);
}
END_TEST

START_TEST(it_is_off_for_as_long_as_the_game_is_suspended)
{
    struct pty *pty = start(_i, NULL);
    pty_type(pty, KEY("122;5"));
    pty_wait_for_stop(pty);
    pty_assert_restored(pty);
    pty_signal(pty, SIGCONT);
    pty_wait_for(pty, "suspended 1.");
    pty_wait_for_key_reports(pty, true);
    pty_type(pty, KEY("98;;98"));
    pty_wait_for(pty, "#1 key 62.");
    pty_quit(pty);
}
END_TEST

START_TEST(it_is_not_pushed_twice_after_a_stop)
{
    struct pty *pty = start(_i, NULL);
    pty_signal(pty, SIGSTOP);
    pty_wait_for_stop(pty);
    pty_signal(pty, SIGCONT);
    pty_type(pty, KEY("98;;98"));
    pty_wait_for(pty, "key 62.");
    pty_wait_for_key_reports(pty, true);
    pty_quit(pty);
}
END_TEST

START_TEST(ctrl_z_is_a_key_where_suspending_is_refused)
{
    struct pty *pty = start(_i, "no-suspend");
    pty_type(pty, KEY("122;5"));
    pty_wait_for(pty, "#1 key 1a.");
    pty_quit(pty);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_terminal_that_does_not_answer_gets_only_the_question, 0, BACKEND_COUNT);
    add_loop_test(suite, presses_releases_and_pastes_arrive, 0, BACKEND_COUNT);
    add_loop_test(suite, a_release_still_on_its_way_does_not_reach_the_shell, 0, BACKEND_COUNT);
    add_loop_test(suite, ctrl_keys_still_raise_signals, 0, BACKEND_COUNT * COUNT_OF(interruptions));
    add_loop_test(suite, a_crash_switches_it_off, 0, BACKEND_COUNT);
    add_loop_test(suite, it_is_off_for_as_long_as_the_game_is_suspended, 0, BACKEND_COUNT);
    add_loop_test(suite, it_is_not_pushed_twice_after_a_stop, 0, BACKEND_COUNT);
    add_loop_test(suite, ctrl_z_is_a_key_where_suspending_is_refused, 0, BACKEND_COUNT);
}
