/* weasels debug --batch, weasels test and weasels diff, as a shell runs them. */
#include <stdarg.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "debug/session.h"
#include "support/program.h"

#define WALK RULE_LEVELS "walk-and-turn.level"

struct outcome_of_run {
    int status;
    char output[16384]; /* with standard error */
};

PRINTF_LIKE(1) static struct outcome_of_run weasels(const char *format, ...)
{
    char arguments[2048];
    va_list list;
    va_start(list, format);
    vsnprintf(arguments, sizeof arguments, format, list);
    va_end(list);
    struct outcome_of_run run;
    run.status = program_run(arguments, run.output, sizeof run.output);
    return run;
}

static const char *const spellings[] = {
    "goto 9\nexpect actor[0].x == 59\n",
    "\xEF\xBB\xBFgoto 9\r\nexpect actor[0].x == 59",
    "goto 9\rexpect actor[0].x == 59\r",
    "# A comment.\n\n\tGOTO\t9  ; another\n  Expect Actor[ 0 ].X==59 # and a third\n\n",
    "goto\u00A09\nexpect actor[0].x == 59\nquit\nnonsense\n",
};

START_TEST(a_sourced_file_runs_as_if_it_stood_there)
{
    ck_assert_int_eq(mkdir(scratch_path("sub"), 0700), 0);
    scratch_file("sub/outer", "goto 9\r\nsource inner\r\n");
    scratch_file("sub/inner", "# From its own folder.\nexpect tic == 8\n");
    scratch_file("a.wtest", "load '" WALK "'\nsource sub/outer\nexpect tic == 9\n");
    struct outcome_of_run run = weasels("test a.wtest");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.output, "not ok 1 - sub/inner:2: tic == 8\n");
    assert_contains(run.output, "\nok 2 - a.wtest:3: tic == 9\n");

    scratch_file("one", "step\n");
    scratch_file("script", "source one\n");
    run = weasels("debug '" WALK "' --json --batch script");
    ck_assert_str_eq(run.output, "{\"tic\":1,\"frame\":2,\"phase\":\"outcome\",\"line\":1}\n"
                                 "{\"tic\":1,\"frame\":2,\"phase\":\"outcome\"}\n");
}

static const char *const bad_sources[][3] = {
    {"source script\n", "", "being run already"},
    {"source missing\n", "", "No such file"},
    {"source /dev/zero\n", "", "not a plain file"},
    {"source script\n", "--kiosk", "switched off"},
};

START_TEST(what_cannot_be_sourced_is_refused)
{
    scratch_file("script", bad_sources[_i][0]);
    struct outcome_of_run run =
        weasels("debug '" WALK "' --json --batch script %s", bad_sources[_i][1]);
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.output, bad_sources[_i][2]);
}

START_TEST(scripts_read_the_same_however_they_are_saved)
{
    scratch_file("script", spellings[_i]);
    struct outcome_of_run run = weasels("debug '" WALK "' --json --batch - <script");
    ck_assert_int_eq(run.status, 0);
    const char *wanted = "{\"tic\":9,\"frame\":2,\"phase\":\"outcome\"}\n"
                         "{\"tic\":9,\"frame\":2,\"phase\":\"outcome\","
                         "\"condition\":\"actor[0].x == 59\",\"ok\":true}\n";
    ck_assert_mem_eq(run.output, wanted, strlen(wanted));
}

START_TEST(a_batch_goes_on_after_a_mistake_and_exits_2)
{
    scratch_file("script", "step tic\r\n\r\nwalk\r\nprint tic\r\n");
    struct outcome_of_run run = weasels("debug '" WALK "' --batch script");
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.output, "script:3: there is no command 'walk'");
    assert_contains(run.output, "tic = 1");
    assert_contains(weasels("debug '" WALK "' --batch script --json").output,
                    "\"error\":\"there is");
    ck_assert_int_eq(weasels("debug '" WALK "' --batch missing").status, 2);
    scratch_bytes("wide", "g\0o\0t\0o\0", 8);
    assert_contains(weasels("debug '" WALK "' --batch wide").output, "save it as UTF-8");
}

START_TEST(a_shot_is_a_png)
{
    scratch_file("script", "step probe\nshot a picture.png\n");
    ck_assert_int_eq(weasels("debug '" WALK "' --batch script").status, 0);
    char signature[5] = "";
    FILE *file = fopen(scratch_path("a picture.png"), "rb");
    ck_assert_ptr_nonnull(file);
    ck_assert_uint_eq(fread(signature, 1, 4, file), 4);
    fclose(file);
    ck_assert_str_eq(signature, "\x89PNG");
}

START_TEST(a_failed_test_gives_the_place_the_value_and_why)
{
    scratch_file("a.wtest",
                 "load \"" WALK "\"\ngoto 40\nexpect tic == 40\nexpect actor[0].dir == right\n");
    struct outcome_of_run run = weasels("test a.wtest");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.output, "\nok 1 - a.wtest:3: tic == 40\n");
    assert_contains(run.output, "\nnot ok 2 - a.wtest:4: actor[0].dir == right\n");
    assert_contains(run.output, "actor[0].dir is left");
    assert_contains(run.output, "why: weasel 0 stayed walking at 38.2");
    assert_contains(run.output, "\n1..2\n");
}

START_TEST(tests_that_test_nothing_fail)
{
    ck_assert_int_eq(weasels("test .").status, 2);
    scratch_file("a.wtest", "load \"" WALK "\"\ngoto 40\n");
    struct outcome_of_run run = weasels("test .");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.output, "no expect");
    scratch_file("a.wtest", "expect tic == 0\n");
    run = weasels("test .");
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.output, "not ok 1 - ./a.wtest:1: expect needs a level");
}

START_TEST(diff_names_the_frame_and_the_fields)
{
    scratch_file("a.replay", "[replay]\nformat = 1\n[input]\n40 = shoot 90 157\n");
    scratch_file("b.replay", "[replay]\nformat = 1\nlevel = " RULE_LEVELS "pop-balloon.level\n"
                             "[input]\n45 = shoot 90 157\n");
    struct outcome_of_run run = weasels("diff a.replay b.replay");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.output, "part at 40.2");
    assert_contains(run.output, "actor[0].state: falling | ballooning");
    ck_assert_int_eq(weasels("diff a.replay a.replay '" RULE_LEVELS "pop-balloon.level'").status,
                     0);
    run = weasels("diff a.replay a.replay");
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.output, "A B LEVEL");
}

static const char *const talkers[] = {
    "debug '" WALK "' --batch a.wtest",
    "debug '" WALK "' --batch a.wtest --json",
    "test a.wtest",
    "test failing.wtest",
    "test a.wtest --json --junit a.xml",
    "check '" WALK "'",
    "run '" WALK "' --tics 1",
    "run '" WALK "' --tics 900 --trace",
    "verify fields/01-first-steps",
    "verify fields/01-first-steps --json",
    "diff a.replay a.replay '" WALK "'",
    "list",
    "--help",
    "--version",
};

START_TEST(lost_output_is_an_error)
{
    scratch_file("a.wtest", "load \"" WALK "\"\nexpect tic == 0\n");
    scratch_file("failing.wtest", "load \"" WALK "\"\nexpect tic == 1\n");
    scratch_file("a.replay", "[replay]\n");
    static const char *const losses[] = {">&-", ">/dev/full"};
    for (size_t i = 0; i < (access("/dev/full", W_OK) == 0 ? 2U : 1U); i++) {
        struct outcome_of_run run =
            weasels("%s 2>errors %s; status=$?; cat errors; exit $status", talkers[_i], losses[i]);
        ck_assert_int_eq(run.status, 2);
        assert_contains(run.output, "cannot write the output");
    }
}

START_TEST(a_test_tells_of_warnings_and_refusals_and_still_passes)
{
    scratch_file("a.replay", "[replay]\ndigest = 0000000000000001\n[input]\n3 = place fan 9 9\n");
    scratch_file("a.wtest", "load \"" WALK "\" a.replay\ngoto 5\nexpect tic == 5\n"
                            "do place cannon 9 9\ngoto 9\nexpect tic == 9\n");
    struct outcome_of_run run = weasels("test a.wtest");
    ck_assert_int_eq(run.status, 0);
    assert_contains(run.output, "\n# a.wtest:1: a.replay:2: warning: the level has changed");
    assert_contains(run.output, "\n# a.wtest:3: warning: 'place fan 9 9' at 3.0 is refused: ");
    assert_contains(run.output, "\n# a.wtest:4: warning: 'place cannon 9 9' at 6.0 is refused: ");
    assert_contains(run.output, "\n# 2 passed, 0 failed\n# warnings above: 3\n");
}

START_TEST(check_rehearses_a_script_and_writes_nothing)
{
    scratch_file("a.wtest", "load \"" WALK "\"\ndo place cannon 9 9\nsave a.replay\nshot a.png\n"
                            "expect tic == 77\nload \"" WALK "\" a.replay\n");
    struct outcome_of_run run = weasels("check a.wtest");
    ck_assert_int_eq(run.status, 0);
    assert_contains(run.output, "a.wtest:2: warning: 'place cannon 9 9'");
    assert_contains(run.output, "a.wtest:6: warning: checking stops here");
    ck_assert_int_ne(access(scratch_path("a.replay"), F_OK), 0);
    ck_assert_int_ne(access(scratch_path("a.png"), F_OK), 0);

    scratch_file("b.wtest.txt", "load \"" WALK "\"\ngto 5\nexpect actor[0].kind == wesel\n");
    run = weasels("check b.wtest.txt");
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.output, "b.wtest.txt:2: there is no command 'gto'");
    assert_contains(run.output, "b.wtest.txt:3: actor[0].kind is never 'wesel'");
    scratch_file("c.wtest", "load \"" WALK "\"\n");
    assert_contains(weasels("check c.wtest").output, "has no expect");
}

/* A script spells each with what comes before its ending, and after. */
static const struct {
    const char *name, *before, *after;
} odd_names[] = {
    {"a ;b", "\"a ;b", "\""},
    {"a #b", "'a #b", "'"},
    {" a ", "' a ", "'"},
    {"it's", "\"it's", "\""},
    {"say \" ; x", "'say \" ; x", "'"},
    {"'\"", "%\"'%22", "\""},
    {"a\nb", "%'a%0ab", "'"},
    {"\xFF\xFE", "'\xFF\xFE", "'"},
    {"-a", "'-a", "'"},
    {"#a", "'#a", "'"},
    {"%41\\n", "\"%41\\n", "\""},
    {"\033[2J", "%'%1b[2J", "'"},
};

START_TEST(any_file_name_survives_a_round_trip)
{
    char file[64] = "";
    char level[64] = "";
    char replay[64] = "";
    char script[512] = "";
    text_append(file, sizeof file, "%s.level ", odd_names[_i].name);
    text_append(level, sizeof level, "%s.level %s", odd_names[_i].before, odd_names[_i].after);
    text_append(replay, sizeof replay, "%s.replay%s", odd_names[_i].before, odd_names[_i].after);
    text_append(script, sizeof script, "load %s ; a comment\ngoto 5\nsave %s\nload %s %s\n", level,
                replay, level, replay);
    scratch_file(file, "[level]\nsize = 99 99\ngoal = none\n");
    scratch_file("script", script);
    struct outcome_of_run run = weasels("debug '" WALK "' --batch script --json");
    ck_assert_msg(run.status == 0, "%s", run.output);

    /* The level is found again after both have moved. */
    run = weasels("--version && mkdir moved && mv -- *.replay *.level? moved");
    ck_assert_int_eq(run.status, 0);
    assert_contains(weasels("diff moved/*.replay moved/*.replay").output, "The runs agree");
    ck_assert_int_eq(weasels("check moved/*").status, 0);
    run = weasels("run moved/*.level? --replay moved/*.replay --tics 5");
    ck_assert_int_eq(run.status, 0);
    ck_assert_ptr_null(strstr(run.output, "warning"));
}

void add_tests(struct suite *suite)
{
    add_test(suite, a_sourced_file_runs_as_if_it_stood_there);
    add_loop_test(suite, what_cannot_be_sourced_is_refused, 0, COUNT_OF(bad_sources));
    add_loop_test(suite, scripts_read_the_same_however_they_are_saved, 0, COUNT_OF(spellings));
    add_test(suite, a_batch_goes_on_after_a_mistake_and_exits_2);
    add_test(suite, a_shot_is_a_png);
    add_test(suite, a_failed_test_gives_the_place_the_value_and_why);
    add_test(suite, tests_that_test_nothing_fail);
    add_test(suite, diff_names_the_frame_and_the_fields);
    add_loop_test(suite, lost_output_is_an_error, 0, COUNT_OF(talkers));
    add_test(suite, a_test_tells_of_warnings_and_refusals_and_still_passes);
    add_test(suite, check_rehearses_a_script_and_writes_nothing);
    add_loop_test(suite, any_file_name_survives_a_round_trip, 0, COUNT_OF(odd_names));
}
