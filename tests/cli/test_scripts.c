/* weasels debug --batch, weasels test and weasels diff, as a shell runs them. */
#include <stdarg.h>
#include <stdio.h>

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

void add_tests(struct suite *suite)
{
    add_loop_test(suite, scripts_read_the_same_however_they_are_saved, 0, COUNT_OF(spellings));
    add_test(suite, a_batch_goes_on_after_a_mistake_and_exits_2);
    add_test(suite, a_shot_is_a_png);
    add_test(suite, a_failed_test_gives_the_place_the_value_and_why);
    add_test(suite, tests_that_test_nothing_fail);
    add_test(suite, diff_names_the_frame_and_the_fields);
}
