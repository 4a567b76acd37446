/* However a run ends or pauses, the terminal is given back as it was found. */
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "base/array.h"
#include "support/job.h"
#include "term/fixture.h"

static struct pty *start_running(int backend)
{
    return demo_start((struct pty_options){.command = DEMO(backend_name(backend), "running")});
}

START_TEST(leaving_restores_the_terminal_and_leaves_no_reply)
{
    struct pty *pty = start_running(_i);
    struct emulator_modes modes = emulator_modes(pty_screen(pty));
    ck_assert(modes.alternate_screen && modes.cursor_hidden && modes.mouse);
    ck_assert(pty_brackets_pastes(pty));
    assert_contains(pty_output(pty), "\033[?1003h\033[?1006h");
    ck_assert_ptr_null(strstr(pty_output(pty), "\033[?69h"));
    pty_quit(pty);
}
END_TEST

START_TEST(a_cursor_saved_during_play_does_not_come_back)
{
    struct pty *pty = demo_start_plainly(_i);
    emulator_write(pty_screen(pty), "\033[41m\0337", 7);
    pty_quit(pty);
}
END_TEST

static bool screen_is_given_back(struct pty *pty, void *context)
{
    (void)context;
    return !emulator_modes(pty_screen(pty)).alternate_screen;
}

START_TEST(late_replies_do_not_reach_the_shell)
{
    struct pty *pty = demo_start_plainly(_i);
    pty_withhold_replies(pty, true);
    pty_type(pty, "a");
    pty_wait_for(pty, "key 61.");
    pty_type(pty, "q");
    pty_wait_until(pty, screen_is_given_back, NULL);
    pty_withhold_replies(pty, false);
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    pty_assert_restored(pty);
    pty_free(pty);
}
END_TEST

static const int ending_signals[] = {SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGUSR1};

START_TEST(a_signal_restores_the_terminal)
{
    int number = ending_signals[_i / BACKEND_COUNT];
    struct pty *pty = start_running(_i % BACKEND_COUNT);
    pty_signal(pty, number);
    ck_assert_int_eq(pty_wait_for_exit(pty), 128 + number);
    pty_assert_restored(pty);
    pty_free(pty);
}
END_TEST

START_TEST(control_c_ends_the_run)
{
    struct pty *pty = start_running(_i);
    pty_type(pty, "\003");
    ck_assert_int_eq(pty_wait_for_exit(pty), 128 + SIGINT);
    pty_assert_restored(pty);
    pty_free(pty);
}
END_TEST

static const char *const crashes[] = {"A", "S", "X"};

START_TEST(a_crash_restores_the_terminal)
{
    struct pty *pty = demo_start_plainly(_i % BACKEND_COUNT);
    pty_type(pty, crashes[_i / BACKEND_COUNT]);
    /* A sanitiser turns the signal into a status of its own. */
    ck_assert_int_ne(pty_wait_for_exit(pty), 0);
    pty_assert_restored(pty);
    pty_free(pty);
}
END_TEST

START_TEST(a_hangup_ends_the_run)
{
    struct pty *pty = demo_start((struct pty_options){
        .command = DEMO(backend_name(_i % BACKEND_COUNT)), .ignores_hangup = _i >= BACKEND_COUNT});
    pty_hang_up(pty);
    ck_assert_int_eq(pty_wait_for_exit(pty), 128 + SIGHUP);
    pty_free(pty);
}
END_TEST

/* Its first picture is far more than a pty holds, and nothing reads it. */
static void start_blocked(struct job *job, int backend)
{
    ck_assert(job_start(job, (struct job_options){.command = DEMO(backend_name(backend)),
                                                  .home = scratch_path(""),
                                                  .size = {900, 400},
                                                  .ignores_hangup = true}));
    while (poll(&(struct pollfd){job->slave, POLLOUT, 0}, 1, 0) > 0)
        poll(NULL, 0, 5);
}

static int wait_without_reading(struct job *job)
{
    while (job_state(job) != JOB_ENDED)
        poll(NULL, 0, 5);
    return job->exit_status;
}

START_TEST(a_hangup_ends_a_blocked_write)
{
    struct job job;
    start_blocked(&job, _i);
    job_hang_up(&job);
    ck_assert_int_eq(wait_without_reading(&job), 128 + SIGHUP);
    job_end(&job);
}
END_TEST

START_TEST(a_signal_ends_a_blocked_write)
{
    struct job job;
    start_blocked(&job, _i);
    ck_assert(job_signal(&job, SIGTERM));
    ck_assert_int_eq(wait_without_reading(&job), 128 + SIGTERM);
    ck_assert(job_line_is_restored(&job));
    job_end(&job);
}
END_TEST

START_TEST(control_c_ends_a_blocked_write)
{
    struct job job;
    start_blocked(&job, _i);
    ck_assert_int_eq(write(job.master, "\003", 1), 1);
    ck_assert_int_eq(wait_without_reading(&job), 128 + SIGINT);
    ck_assert(job_line_is_restored(&job));
    job_end(&job);
}
END_TEST

START_TEST(a_second_control_backslash_ends_a_game_that_hangs)
{
    struct pty *pty = demo_start_plainly(_i);
    pty_type(pty, "H");
    pty_wait_for(pty, "hanging");
    pty_type(pty, "\034\034");
    ck_assert_int_eq(pty_wait_for_exit(pty), 128 + SIGQUIT);
    pty_assert_restored(pty);
    pty_free(pty);
}
END_TEST

START_TEST(control_c_also_ends_a_script_that_runs_the_game)
{
    struct pty *pty = demo_start(
        (struct pty_options){.command = PTY_LIST("sh", "-c", "trap 'exit 7' INT; \"$0\" $1; exit 0",
                                                 demo_path, backend_name(_i))});
    pty_type(pty, "\003");
    ck_assert_int_eq(pty_wait_for_exit(pty), 7);
    pty_free(pty);
}
END_TEST

START_TEST(control_z_suspends_and_the_game_comes_back)
{
    struct pty *pty = start_running(_i);
    for (int round = 1; round <= 2; round++) {
        pty_type(pty, "\032");
        pty_wait_for_stop(pty);
        pty_assert_restored(pty);
        pty_resize(pty, (struct point){90 + round, 30});
        pty_signal(pty, SIGCONT);
        char status[32];
        snprintf(status, sizeof status, "suspended %d.", round);
        ck_assert_int_eq(pty_wait_for(pty, status).y, 28);
        ck_assert(emulator_modes(pty_screen(pty)).mouse && pty_brackets_pastes(pty));
    }
    pty_quit(pty);
}
END_TEST

START_TEST(a_suspended_game_can_be_killed)
{
    struct pty *pty = start_running(_i);
    pty_type(pty, "\032");
    pty_wait_for_stop(pty);
    emulator_write(pty_screen(pty), "the shell", 9);
    pty_signal(pty, SIGTERM);
    pty_signal(pty, SIGCONT);
    ck_assert_int_eq(pty_wait_for_exit(pty), 128 + SIGTERM);
    ck_assert(pty_shows(pty, "the shell"));
    pty_assert_restored(pty);
    pty_free(pty);
}
END_TEST

START_TEST(the_screen_is_drawn_again_after_sigstop)
{
    struct pty *pty = demo_start_plainly(_i);
    pty_signal(pty, SIGSTOP);
    pty_wait_for_stop(pty);
    emulator_write(pty_screen(pty), "\033[2J", 4);
    pty_signal(pty, SIGCONT);
    pty_wait_for(pty, "suspended 0.");
    pty_quit(pty);
}
END_TEST

START_TEST(a_kiosk_cannot_be_suspended)
{
    struct pty *pty =
        demo_start((struct pty_options){.command = DEMO(backend_name(_i), "no-suspend")});
    pty_type(pty, "\032a");
    pty_wait_for(pty, "key 61.");
    ck_assert(pty_shows(pty, "suspended 0."));
    pty_quit(pty);
}
END_TEST

void add_tests(struct suite *suite)
{
    const TTest *const for_both[] = {
        leaving_restores_the_terminal_and_leaves_no_reply,
        a_cursor_saved_during_play_does_not_come_back,
        late_replies_do_not_reach_the_shell,
        control_c_ends_the_run,
        a_hangup_ends_a_blocked_write,
        a_signal_ends_a_blocked_write,
        control_c_ends_a_blocked_write,
        a_second_control_backslash_ends_a_game_that_hangs,
        control_c_also_ends_a_script_that_runs_the_game,
        control_z_suspends_and_the_game_comes_back,
        a_suspended_game_can_be_killed,
        the_screen_is_drawn_again_after_sigstop,
        a_kiosk_cannot_be_suspended,
    };
    for (size_t i = 0; i < COUNT_OF(for_both); i++)
        add_loop_test(suite, for_both[i], 0, BACKEND_COUNT);
    add_loop_test(suite, a_signal_restores_the_terminal, 0,
                  BACKEND_COUNT * COUNT_OF(ending_signals));
    add_loop_test(suite, a_crash_restores_the_terminal, 0, BACKEND_COUNT * COUNT_OF(crashes));
    add_loop_test(suite, a_hangup_ends_the_run, 0, 2 * BACKEND_COUNT);
}
