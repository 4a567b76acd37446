/* The player's data outlasts whatever ends the real game, and whatever is wrong with the disk. */
#include <limits.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "ui/game.h"

#define FIRST_RUN "data/weasels/runs/1.replay"

static struct pty *start_and_place(struct pty_options options)
{
    struct pty *pty = game_start(options);
    pty_wait_for(pty, "PAUSED");
    pty_type(pty, "..\r");
    pty_wait_for(pty, "Flamethrower×1");
    return pty;
}

static struct pty *start_usually(void)
{
    return start_and_place((struct pty_options){.command = PTY_LIST(GAME, "play", "own/test")});
}

static void assert_resumes(void)
{
    struct pty *pty = game_start((struct pty_options){.command = PTY_LIST(GAME)});
    pty_wait_for(pty, "Resume Warm welcome");
    pty_type(pty, "\r");
    pty_wait_for(pty, "Flamethrower×1");
    pty_free(pty);
}

static void kill_game(struct pty *pty)
{
    pty_signal(pty, SIGKILL);
    ck_assert_int_eq(pty_wait_for_exit(pty), 128 + SIGKILL);
    pty_free(pty);
}

/* Under each back end: a hangup, a hangup with SIGHUP ignored, and SIGTERM. */
START_TEST(a_run_that_is_cut_off_is_offered_next_time)
{
    int32_t ending = _i / 2;
    struct pty *pty = start_and_place(
        (struct pty_options){.command = PTY_LIST(GAME, "play", "own/test", backend_options[_i % 2]),
                             .ignores_hangup = ending == 1});
    game_wait_for_file(pty, FIRST_RUN, "flamethrower");
    pty_type(pty, "...\t");
    pty_wait_for(pty, "Weasel 0");
    if (ending == 2)
        pty_signal(pty, SIGTERM);
    else
        pty_hang_up(pty);
    pty_wait_for_exit(pty);
    pty_free(pty);
    assert_file_has(FIRST_RUN, "end = 5.2");
    assert_resumes();
}
END_TEST

START_TEST(a_kill_in_the_middle_of_a_save_leaves_the_one_before)
{
    struct pty *pty = start_usually();
    game_wait_for_file(pty, FIRST_RUN, "flamethrower");
    /* A pipe in the draft's place holds the next save up, half done. */
    char draft[PATH_MAX];
    snprintf(draft, sizeof draft, "%s.%d.tmp", scratch_path(FIRST_RUN), (int)pty_process(pty));
    ck_assert_int_eq(mkfifo(draft, 0600), 0);
    pty_type(pty, "L\r");
    pty_wait_for(pty, "Flamethrower×0");
    pty_run_for(pty, 1000);
    kill_game(pty);
    assert_resumes();
}
END_TEST

START_TEST(two_copies_keep_a_run_each)
{
    struct pty *one = start_usually();
    game_wait_for_file(one, FIRST_RUN, "flamethrower");
    struct pty *other = start_usually();
    pty_type(other, "L\r");
    game_wait_for_file(other, "data/weasels/runs/2.replay", "flamethrower 60 59");
    kill_game(one);
    pty_type(other, "q");
    ck_assert_int_eq(pty_wait_for_exit(other), 0);
    pty_free(other);
    assert_file_has(FIRST_RUN, "flamethrower 44 59");
    assert_file_has("data/weasels/runs/2.replay", "flamethrower 60 59");
}
END_TEST

static void win_despite_a_notice(struct pty *pty)
{
    pty_wait_for(pty, "Could not save");
    pty_type(pty, "=== ");
    pty_wait_for(pty, "Start again");
    pty_type(pty, "q");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    pty_free(pty);
}

/* A limit on the size of files makes every write fail, as a full disk does. */
START_TEST(a_full_disk_is_reported_and_spoils_nothing)
{
    static const char progress[] = "[progress]\nwon = 1 2 0123456789abcdef own/old\n";
    put_file("data/weasels/progress.ini", progress);
    win_despite_a_notice(start_and_place((struct pty_options){
        .command = PTY_LIST("/bin/sh", "-c", "ulimit -f 0; exec \"$0\" play own/test", GAME)}));
    assert_file_has("data/weasels/progress.ini", progress);
}
END_TEST

START_TEST(a_read_only_home_is_reported_and_play_goes_on)
{
    /* Permissions do not stop the superuser, but a file in a folder's place does. */
    put_file(geteuid() == 0 ? "data/weasels/runs" : "data/weasels/levels/other", "");
    ck_assert_int_eq(chmod(scratch_path("data/weasels"), 0500), 0);
    win_despite_a_notice(start_usually());
    ck_assert_int_eq(chmod(scratch_path("data/weasels"), 0700), 0);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_run_that_is_cut_off_is_offered_next_time, 0, 6);
    add_test(suite, a_kill_in_the_middle_of_a_save_leaves_the_one_before);
    add_test(suite, two_copies_keep_a_run_each);
    add_test(suite, a_full_disk_is_reported_and_spoils_nothing);
    add_test(suite, a_read_only_home_is_reported_and_play_goes_on);
}
