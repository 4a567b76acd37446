/* The commands, on packs and on the levels in them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"
#include "support/fields.h"
#include "support/packs.h"
#include "support/program.h"

static char output[1 << 16];

static void set_up(void)
{
    sample_zip("p.zip",
               SAMPLE_FILES({"g.c2g", .text = "game \"The pack\"\nmap \"a.c2m\"\nmap \"gone.c2m\"\n"
                                              "map \"c.c2m\""},
                            {"a.c2m", .title = "First"},
                            {"c.c2m", .title = "Third", .replay = SAMPLE_HAS_NO_REPLAY}));
}

START_TEST(verify_lists_what_it_cannot_run_without_failing)
{
    assert_gives("verify p.zip", 0, "ok   p.zip:1 (a.c2m): won at tic ");
    assert_contains(output, "\nskip p.zip:2 (gone.c2m): it is missing\n"
                            "skip p.zip:3 (c.c2m): it has no replay\n"
                            "1 passed, 0 failed, 1 with no replay, 1 missing\n");
    assert_gives("verify p.zip:1", 0, "\n1 passed, 0 failed\n");
}
END_TEST

START_TEST(verify_fails_a_replay_that_does_not_win_and_a_level_that_cannot_be_read)
{
    sample_folder("f", SAMPLE_FILES({"1.c2m", .text = "junk"}, {"2.c2m", .replay = SAMPLE_DAWDLES},
                                    {.path = "3.c2m"}));
    assert_gives("verify f/", 1, "FAIL f:1 (1.c2m): it cannot be loaded\n");
    assert_contains(output, "FAIL f:2 (2.c2m): its replay does not win: playing at tic 1201\n");
    assert_contains(output, "1 passed, 2 failed\n");
    assert_gives("verify f/3.c2m", 0, "ok   f/3.c2m: won at tic ");
    assert_gives("verify f/2.c2m", 1, "playing at tic 1201");
    scratch_file("cut.zip", "PK\3\4");
    assert_gives("verify cut.zip p.zip", 2, "cut.zip: the zip is cut off");
    assert_contains(output, "1 passed");
}
END_TEST

START_TEST(verify_takes_both_kinds_in_a_folder)
{
    sample_folder("f",
                  SAMPLE_FILES({"a.level", .text = MEADOW
                                           "[level]\ngoal = kill 1\n[objects]\nweasel = 9 199\n"},
                               {.path = "b.c2m"}));
    assert_gives("verify f", 1, "FAIL f/a.level: it has no replay");
    assert_contains(output, "ok   f:1 (b.c2m)");
}
END_TEST

START_TEST(verify_says_the_same_whatever_the_jobs)
{
    char script[4096] = "";
    for (int i = 0; i < 20; i++)
        text_append(script, sizeof script, "map \"slow\"\nmap \"quick\"\nmap \"junk\"\n");
    sample_zip("q.zip", SAMPLE_FILES({"g.c2g", .text = script}, {"slow", .replay = SAMPLE_DAWDLES},
                                     {.path = "quick"}, {"junk", .text = "junk"}));
    assert_gives("verify q.zip p.zip --jobs 1", 1, "21 passed, 40 failed");
    char *alone = must(strdup(output));
    assert_gives("verify q.zip p.zip --jobs 5", 1, "");
    ck_assert(strcmp(output, alone) == 0);
    free(alone);
    assert_gives("verify p.zip --jobs 0", 2, "--jobs");
}
END_TEST

START_TEST(list_and_check_show_every_level)
{
    assert_gives("list p.zip", 0,
                 "The pack\np.zip:1    First, by Ann\np.zip:2    gone (missing)\n");
    assert_gives("check p.zip", 2, "p.zip/gone.c2m: the script names it, but it is missing");
    sample_folder("f", SAMPLE_FILES({"g.c2g", .text = "game \"G\"\nmap \"a.c2m\"\ngoto #x"},
                                    {.path = "a.c2m"}));
    assert_gives("check f f/g.c2g f/a.c2m p.zip:1", 0, "f/g.c2g:3: warning: goto");
    assert_contains(output, "f/g.c2g: ok\nf/a.c2m: ok\np.zip:1: ok\n");
    assert_gives("list nothing", 2, "nothing: there is no pack there");
}
END_TEST

START_TEST(a_whole_pack_is_no_level)
{
    static const char *const commands[] = {"run p.zip", "shot p.zip -o a.png", "debug p.zip",
                                           "debug p.zip --batch /dev/null", "play p.zip --watch"};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        assert_gives(commands[i], 2, "this is a pack: name one of its levels, such as p.zip:1;");
    assert_gives("run p.zip:9", 2, "p.zip: it has no level 9: its first is 1, and its last 3");
    assert_gives("run p.zip:2", 2, "it is missing");
}
END_TEST

START_TEST(a_run_of_a_level_in_a_pack_can_be_saved_and_found_again)
{
    sample_folder("",
                  SAMPLE_FILES({"sub/a.wtest", .text = "load ../p.zip:1\nstep 3\nsave a.replay\n"
                                                       "expect world.clock == 100\n"}));
    assert_gives("test sub", 0, "ok 1");
    assert_gives("diff sub/a.replay sub/a.replay", 0, "");
    assert_gives("run p.zip:1 --replay sub/a.replay --tics 1", 0, "\"outcome\":\"playing\"");
    assert_gives("play p.zip:1 --record p.zip", 2, "that is the level's own file");
}
END_TEST

START_TEST(the_solution_goes_with_any_command_that_takes_a_replay)
{
    scratch_file("script", "continue\nexpect outcome == won\n");
    assert_gives("run p.zip:1 --solution", 0, "\"outcome\":\"won\"");
    assert_gives("debug p.zip:1 --solution --batch script", 0, "");
    assert_gives("debug burrows/01-down-the-hole --solution --batch script", 0, "");
    assert_gives("shot fields/01-first-steps --solution --at 50 -o a.png", 0, "");
    static const char *const commands[] = {"play", "debug", "debug --batch script",
                                           "shot -o a.png"};
    scratch_file("p.replay", "[replay]\n");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        char line[100];
        snprintf(line, sizeof line, "%s p.zip:3 --solution", commands[i]);
        assert_gives(line, 2, "p.zip:3: the level has no replay of its own");
        snprintf(line, sizeof line, "%s p.zip:1 --solution --replay p.replay", commands[i]);
        assert_gives(line, 2, "--replay");
    }
}
END_TEST

START_TEST(the_players_own_c2m_levels_are_listed)
{
    sample_folder("weasels/levels", SAMPLE_FILES({"mine.c2m", .title = "My level"}));
    assert_gives("list", 0, "own/mine.c2m                     My level\n");
    assert_gives("verify own/mine.c2m", 0, "1 passed");
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, NULL);
    add_test(suite, verify_lists_what_it_cannot_run_without_failing);
    add_test(suite, verify_fails_a_replay_that_does_not_win_and_a_level_that_cannot_be_read);
    add_test(suite, verify_takes_both_kinds_in_a_folder);
    add_test(suite, verify_says_the_same_whatever_the_jobs);
    add_test(suite, list_and_check_show_every_level);
    add_test(suite, a_whole_pack_is_no_level);
    add_test(suite, a_run_of_a_level_in_a_pack_can_be_saved_and_found_again);
    add_test(suite, the_solution_goes_with_any_command_that_takes_a_replay);
    add_test(suite, the_players_own_c2m_levels_are_listed);
}
