#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/fields.h"
#include "support/program.h"
#include "text/paths.h"

#define HUNT                                                                                       \
    MEADOW                                                                                         \
    "[level]\ngoal = kill 1\n[objects]\nweasel = 9 199\nexit = 200 199\n[tools]\nweight = 1\n"

static char output[1 << 16];

START_TEST(run_prints_json_lines)
{
    scratch_file("a.level", HUNT);
    assert_gives("run a.level --tics 1 --trace", 0,
                 "{\"tic\":1,\"frame\":2,\"actors\":[{\"id\":0,\"kind\":\"weasel\",\"state\":"
                 "\"walking\",\"x\":10,\"y\":199,\"dir\":\"right\",\"life\":100}],\"objects\":[{"
                 "\"id\":0,\"kind\":\"exit\",\"x\":200,\"y\":199}],\"world\":{\"killed\":0,"
                 "\"escaped\":0}}\n{\"outcome\":\"playing\",\"tic\":1,\"frame\":2,\"hash\":\"");
    assert_gives("run a.level", 0, "{\"outcome\":\"lost\",\"tic\":190,");
}
END_TEST

START_TEST(verify_wants_a_win_that_takes_doing)
{
    scratch_file("a.level", HUNT);
    assert_gives("verify .", 1, "no replay");
    scratch_file("a.replay", "[replay]\n[input]\n20 = place weight 100 170\n");
    assert_gives("verify a.level", 1, "does not win");
    assert_gives("verify --late 3 a.level", 1, "does not win: lost");
    scratch_file("a.replay", "[replay]\n[input]\n92 = place weight 100 170\n");
    assert_gives("verify a.level", 0, "1 passed, 0 failed");
    assert_gives("verify --late 3 a.level", 1, "tics late");
    scratch_file("a.level", HUNT "[objects]\nflamethrower = 50 199\n[level]\nskills = none\n");
    assert_gives("verify a.level", 1, "doing nothing wins");
}
END_TEST

START_TEST(every_shipped_level_is_won_by_its_replay_even_late)
{
    assert_gives("verify --late 3", 0, " passed, 0 failed");
}
END_TEST

START_TEST(check_warns_of_what_is_legal_but_pointless)
{
    scratch_file("a.level", "[level]\nsize = 9 9\nweasels = 3\ngoal = survive\n");
    assert_gives("check a.level", 0, "a.level:3: warning: these weasels have no way in");
    assert_contains(output, "a.level:4: warning: 'survive' is won when time is up");
    assert_gives("run a.level --tics 1", 0, "playing");
}
END_TEST

START_TEST(bad_files_and_usage_exit_2)
{
    scratch_file("\x1B[2J.level", "[level]\nsize = 9 9\ntitel = x\n");
    scratch_file("b.replay.txt", "[replay]\n[input]\n1 = jump\n");
    assert_gives("check *.level", 2, "?[2J.level:3: unknown key 'titel'");
    assert_gives("check b.replay.txt", 2, "b.replay.txt:3: the command cannot be 'jump'");
    assert_gives("run nowhere", 2, "weasels list");
    assert_gives("rnu a", 2, "did you mean 'run'");
    assert_gives("run", 2, "usage");
    assert_gives("run a --tics x", 2, "--tics");
    assert_gives("list --trace", 2, "does not go with list");
    assert_gives("--frob", 2, "unknown option '--frob'");
    assert_gives("shot fields/01-first-steps", 2, "-o");
}
END_TEST

START_TEST(built_in_scenes_and_variants_are_sound)
{
    assert_gives("check '" SOURCE_DIR "'/assets/scenes/* '" SOURCE_DIR "'/assets/*.variants", 0,
                 "catch.scene: ok");
}
END_TEST

START_TEST(the_list_has_installed_and_own_levels_even_bad_ones)
{
    assert_gives("--version && mkdir -p weasels/levels", 0, "weasels ");
    scratch_file("weasels/levels/bad.level", "oops");
    scratch_file("weasels/levels/good.level", HUNT);
    assert_gives("list", 0, "fields/01-first-steps ");
    assert_contains(output, "\nown/bad ");
    assert_gives("run own/good --tics 2", 0, "playing");
}
END_TEST

START_TEST(shot_writes_the_whole_level)
{
    scratch_file("a.level", HUNT);
    assert_gives("shot a.level --at 5.1 -o a.png && od -An -tu1 -j16 -N8 a.png | tr -s ' '", 0,
                 "0 0 2 0 0 0 1 0");
    assert_gives("shot --help", 0, "--scale");
}
END_TEST

START_TEST(verify_warns_of_a_replay_that_misses_par)
{
    scratch_file("a.replay",
                 "[replay]\n[input]\n1 = place mine 400 199\n92 = place weight 100 170\n");
    scratch_file("a.level", HUNT "mine = 1\n[level]\npar = 1\n");
    assert_gives("verify a.level", 0,
                 "a.level: warning: its replay misses par: it scores 2, and par is 1");
    scratch_file("a.level", HUNT "mine = 1\n[level]\npar = 2\n");
    assert_gives("verify a.level", 0, "1 passed");
    ck_assert_ptr_null(strstr(output, "warning"));
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, run_prints_json_lines);
    add_test(suite, verify_wants_a_win_that_takes_doing);
    add_test(suite, every_shipped_level_is_won_by_its_replay_even_late);
    add_test(suite, check_warns_of_what_is_legal_but_pointless);
    add_test(suite, bad_files_and_usage_exit_2);
    add_test(suite, built_in_scenes_and_variants_are_sound);
    add_test(suite, the_list_has_installed_and_own_levels_even_bad_ones);
    add_test(suite, shot_writes_the_whole_level);
    add_test(suite, verify_warns_of_a_replay_that_misses_par);
}
