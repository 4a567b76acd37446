/* `weasels solve`. */
#include <string.h>
#include <unistd.h>

#include "support/program.h"
#include "support/pty.h"

#define PIER                                                                                       \
    "[level]\nsize = 160 84\nskills = none\ntime = 20\nrefunds = no\n"                             \
    "[scenery]\nrect = 0 60 160 3 wood\n"                                                          \
    "[objects]\nweasel = 10 59 right\nexit = 150 59\n[tools]\nmine = 2\n[level]\n"
#define BURROW(row) "[level]\nkind = burrow\n[map]\nrow = " row "\n[objects]\nkeeper = 1 0 up\n"

static char output[1 << 14];

static const char *last_line(void)
{
    output[strlen(output) - 1] = '\0';
    const char *before = strrchr(output, '\n');
    return before ? before + 1 : output;
}

START_TEST(a_win_is_printed_and_written_and_verifies)
{
    scratch_file("pier.level", PIER "goal = kill 1\n");
    assert_gives("solve pier.level -o pier.replay --jobs 2 --seed 7", 0, " = place mine ");
    assert_contains(last_line(), "{\"solved\":true,\"score\":1,\"proved\":false,\"runs\":");
    ck_assert_int_eq(program_run("verify pier.level", output, sizeof output), 0);
}
END_TEST

START_TEST(the_levels_own_replay_is_not_read)
{
    scratch_file("hole.level", BURROW("~..E"));
    scratch_file("hole.replay", "\001 this is no replay");
    assert_gives("solve hole.level", 0, "1.0 = hold right");
    ck_assert_ptr_null(strstr(output, "hole.replay"));
}
END_TEST

START_TEST(no_win_gives_status_1_and_no_file)
{
    scratch_file("hole.level", BURROW("~.#E"));
    assert_gives("solve hole.level -o won.replay", 1, "runs");
    assert_contains(last_line(), "{\"solved\":false,\"score\":null,\"proved\":true,\"runs\":");
    scratch_file("pier.level", PIER "goal = kill 1\n");
    assert_gives("solve pier.level --under 1 --seconds 1 -o won.replay", 1, "\"proved\":false");
    ck_assert_int_ne(access(scratch_path("won.replay"), F_OK), 0);
}
END_TEST

START_TEST(it_goes_on_from_a_replay)
{
    scratch_file("hole.level", BURROW("~..E"));
    scratch_file("drowns.replay", "[replay]\n[input]\n30 = hold left\n");
    assert_gives("solve hole.level --replay drowns.replay --at 29 -o won.replay", 0, "\"score\":2");
    assert_gives("run hole.level --replay won.replay", 0, "\"won\"");
    assert_gives("solve hole.level --replay drowns.replay --at 30", 1, "\"proved\":true");
}
END_TEST

START_TEST(bad_requests_are_refused)
{
    scratch_file("pier.level", PIER "goal = kill 1\n");
    assert_gives("solve pier.level -o pier.level", 2, "names a level");
    assert_gives("solve pier.level --seconds 0", 2, "--seconds");
    assert_gives("solve pier.level --solution", 2, "does not go with solve");
    assert_gives("solve pier.level -o nowhere/won.replay", 2, " = place mine ");
    scratch_file("sandbox.level", PIER);
    assert_gives("solve sandbox.level", 1, "no goal");
}
END_TEST

START_TEST(an_interrupt_keeps_the_best_so_far_and_the_file_that_was_there)
{
    const char *level =
        scratch_file("pier.level", PIER "goal = kill 2\n[tools]\nmine = 1\n"
                                        "[scenery]\nrect = 0 0 30 30 steel\ncut = 3 3 24 24\n"
                                        "[objects]\nweasel = 15 26\n");
    const char *program = BUILD_DIR "/weasels";
    struct pty *pty = pty_start((struct pty_options){
        .command = PTY_LIST(program, "solve", level, "-o", scratch_file("best.replay", "dear"))});
    while (!strstr(pty_output(pty), "best: 1 of 2 killed"))
        pty_run_for(pty, 20);
    pty_type(pty, "\003");
    ck_assert_int_eq(pty_wait_for_exit(pty), 1);
    assert_contains(pty_output(pty), "\"solved\":false");
    pty_free(pty);
    scratch_file("script", "continue\nexpect world.killed == 1\n");
    assert_gives("debug pier.level --replay best.replay --batch script", 0, "");
    ck_assert_int_eq(access(scratch_path("best.replay.old"), F_OK), 0);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, a_win_is_printed_and_written_and_verifies);
    add_test(suite, the_levels_own_replay_is_not_read);
    add_test(suite, no_win_gives_status_1_and_no_file);
    add_test(suite, it_goes_on_from_a_replay);
    add_test(suite, bad_requests_are_refused);
    add_test(suite, an_interrupt_keeps_the_best_so_far_and_the_file_that_was_there);
}
