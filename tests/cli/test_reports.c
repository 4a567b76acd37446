/* What weasels test and weasels verify write for other programs: TAP, JSON Lines and JUnit XML. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"
#include "support/fields.h"
#include "support/packs.h"
#include "support/program.h"

#define HUNT                                                                                       \
    MEADOW                                                                                         \
    "[level]\ngoal = kill 1\n[objects]\nweasel = 9 199\nexit = 200 199\n[tools]\nweight = 1\n"
#define WINNING_INPUT "92 = place weight 100 170\n"
#define SCRIPTS "good.wtest false.wtest bad.wtest empty.wtest wide.wtest"

/* A quote, markup, an escape code, a newline, a stray byte, U+FFFF and a letter. */
#define ODD_NAME "\"<&>\x1B\n\xFF\xEF\xBF\xBF\u00E9"

static char output[1 << 16];

static void set_up(void)
{
    scratch_file("a.level", HUNT);
    scratch_file("a.replay", "[replay]\n[input]\n" WINNING_INPUT);
    scratch_file("good.wtest", "load a.level\ndo place cannon 9 9\ngoto 5\nexpect tic < 9\n");
    scratch_file("false.wtest", "load a.level\nexpect tic == 0\nexpect actor[0].x > 9\n");
    scratch_file("bad.wtest", "jump\n");
    scratch_file("empty.wtest", "load a.level\n");
    scratch_bytes("wide.wtest", "g\0o\0", 4);
    sample_zip("p.zip",
               SAMPLE_FILES({"g.c2g", .text = "map \"a.c2m\"\nmap \"gone.c2m\"\nmap \"c.c2m\"\n"
                                              "map \"junk.c2m\""},
                            {.path = "a.c2m"}, {"c.c2m", .replay = SAMPLE_HAS_NO_REPLAY},
                            {"junk.c2m", .text = "junk"}));
}

/* Leaves standard output alone in `output`, and checks that it is so many lines of JSON. */
static void run_json(const char *arguments, int status, size_t lines)
{
    char command[256] = "";
    text_append(command, sizeof command, "%s --json 2>errors; exit $?", arguments);
    ck_assert_int_eq(program_run(command, output, sizeof output), status);
    size_t count = 0;
    for (const char *line = output; *line; line += strcspn(line, "\n") + 1, count++) {
        json_t *row = json_loadb(line, strcspn(line, "\n"), 0, NULL);
        ck_assert_msg(json_is_object(row), "not JSON: %s", line);
        json_decref(row);
    }
    ck_assert_uint_eq(count, lines);
}

/* Leaves the report in `output`, without its times. */
static void read_report(void)
{
    assert_gives("--version >/dev/null; sed 's/ time=\"[0-9]*[.][0-9]*\"//' r.xml", 0, "<?xml ");
}

START_TEST(json_has_a_line_for_each_point_and_warning)
{
    run_json("test " SCRIPTS, 2, 8);
    assert_contains(output, "{\"script\":\"good.wtest\",\"file\":\"good.wtest\",\"line\":2,"
                            "\"warning\":\"good.wtest:2: warning: 'place cannon 9 9'");
    assert_contains(output, "\"line\":4,\"point\":1,\"ok\":true,\"tic\":5,\"frame\":2,"
                            "\"phase\":\"outcome\",\"condition\":\"tic < 9\"}\n");
    assert_contains(output, "\"line\":3,\"point\":3,\"ok\":false,");
    assert_contains(output, "\"actual\":{\"actor[0].x\":9},\"why\":{");
    assert_contains(output, "\"error\":\"there is no command 'jump'");
    assert_contains(output, "\"point\":5,\"ok\":false,\"error\":\"the script has no expect");
    assert_contains(output, "\"line\":1,\"point\":6,\"ok\":false,\"error\":\"cannot be read: ");
    assert_contains(output, "\n{\"passed\":2,\"failed\":4,\"warnings\":1}\n");
    run_json("test good.wtest", 0, 3);
    run_json("test false.wtest", 1, 3);
    run_json("test empty.wtest", 1, 2);
}

START_TEST(junit_has_a_suite_for_each_script_and_a_case_for_each_point)
{
    assert_gives("test --junit r.xml " SCRIPTS, 2, "\n1..6\n");
    read_report();
    assert_contains(output,
                    "<testsuites name=\"weasels\" tests=\"6\" failures=\"1\" errors=\"3\">\n"
                    "  <testsuite name=\"good.wtest\" file=\"good.wtest\" skipped=\"0\" tests=\"1\""
                    " failures=\"0\" errors=\"0\">\n"
                    "    <testcase name=\"1 - good.wtest:4: tic &lt; 9\" classname=\"good.wtest\""
                    " file=\"good.wtest\" line=\"4\"/>\n"
                    "    <system-out>good.wtest:2: warning: ");
    assert_contains(output, "tests=\"2\" failures=\"1\" errors=\"0\">");
    assert_contains(output,
                    "line=\"3\">\n      <failure message=\"FALSE at 0.2: actor[0].x &gt; 9\">"
                    "false.wtest:3: ");
    assert_contains(output, "\n  actor[0].x is 9\n  why: ");
    assert_contains(output, "<error message=\"there is no command 'jump'");
    assert_contains(output, "<error message=\"the script has no expect");
    assert_contains(output,
                    "file=\"wide.wtest\" line=\"1\">\n      <error message=\"cannot be read: ");
    assert_contains(output, "</error>\n    </testcase>\n  </testsuite>\n</testsuites>\n");
}

static const char *const forms[] = {"", "--json"};

START_TEST(a_report_replaces_the_last_and_leaves_the_output_alone)
{
    char command[128] = "";
    text_append(command, sizeof command, "test %s good.wtest false.wtest", forms[_i]);
    assert_gives(command, 1, "passed");
    char *without = must(strdup(output));
    scratch_file("r.xml", "stale");
    text_append(command, sizeof command, " --junit r.xml");
    ck_assert_int_eq(program_run(command, output, sizeof output), 1);
    ck_assert(strcmp(output, without) == 0);
    free(without);
    read_report();
    assert_contains(output, "tests=\"3\" failures=\"1\" errors=\"0\"");
}

START_TEST(any_name_can_be_written_in_each_form)
{
    scratch_file("#" ODD_NAME ".wtest", "load a.level\nexpect tic == 1\n");
    assert_gives("test ?\\\"*", 1, "\nnot ok 1 - ?\"<&>???\xEF\xBF\xBF\u00E9.wtest:2: tic == 1\n");
    run_json("test ?\\\"* --junit r.xml", 1, 2);
    assert_contains(output, "\"file\":\"#\\\"<&>???\xEF\xBF\xBF\u00E9.wtest\"");
    read_report();
    assert_contains(output, " classname=\"#&quot;&lt;&amp;&gt;????\u00E9.wtest\"");
    assert_contains(output, "\">#&quot;&lt;&amp;&gt;????\u00E9.wtest:2: ");
    ck_assert(text_is_utf8(output) && !strchr(output, '\x1B') && !strstr(output, "\xEF\xBF\xBF"));

    scratch_file(ODD_NAME ".level", HUNT);
    run_json("verify \\\"*", 1, 2);
    assert_contains(output, "{\"level\":\"\\\"<&>???\xEF\xBF\xBF\u00E9.level\"");
    assert_contains(output, "\u00E9.replay\"");
}

START_TEST(a_report_that_cannot_be_written_is_an_error)
{
    assert_gives("test good.wtest --junit no/r.xml", 2, "cannot write the report to no/r.xml: ");
    assert_contains(output, "# 1 passed, 0 failed");
    assert_gives("test good.wtest --junit .", 2, "cannot write the report to .: ");
}

static const char *const inputs[] = {"good.wtest", "false.wtest", "script",  "a.level",
                                     "a.replay",   "p.zip",       "link.xml"};

START_TEST(a_report_replaces_no_input)
{
    scratch_file("script", "load a.level\nexpect tic == 0\n");
    char command[256] = "";
    text_append(command, sizeof command, "--version && ln -s a.level link.xml && cp %s copy",
                inputs[_i]);
    assert_gives(command, 0, "weasels");
    snprintf(command, sizeof command, "test good.wtest ./script --junit %s", inputs[_i]);
    assert_gives(command, 2, "a report's name ends in .xml");
    snprintf(command, sizeof command, "--version && cmp %s copy", inputs[_i]);
    assert_gives(command, 0, "weasels");
}

START_TEST(verify_gives_the_run_that_decided)
{
    run_json("verify a.level", 0, 2);
    assert_contains(output, "{\"level\":\"a.level\",\"ok\":true,\"status\":\"passed\",\"reason\":"
                            "\"won at tic ");
    assert_contains(output, "\"outcome\":\"won\",\"tic\":");
    assert_contains(output, "\"score\":1,\"warnings\":[],\"errors\":[]}\n");
    run_json("verify a.level --late 3", 1, 2);
    assert_contains(output, "\"ok\":false,\"status\":\"failed\"");
    assert_contains(output, "\"outcome\":\"lost\",\"tic\":190,\"late\":");
    scratch_file("a.level", HUNT "[objects]\nflamethrower = 50 199\n[level]\nskills = none\n");
    run_json("verify a.level", 1, 2);
    assert_contains(output, "\"idle\":true");
}

START_TEST(verify_tells_warnings_from_errors)
{
    scratch_file("a.replay", "[replay]\n[input]\n1 = place mine 400 199\n" WINNING_INPUT);
    scratch_file("a.level", HUNT "mine = 1\n[level]\npar = 1\n");
    scratch_file("b.level", "[level]\nsize = 9 9\ntitel = x\n");
    scratch_file("cut.zip", "PK\3\4");
    run_json("verify a.level b.level cut.zip", 2, 3);
    assert_contains(output, "\"score\":2,\"par\":1,\"warnings\":[\"a.level: warning: its replay");
    assert_contains(output, "\"warnings\":[],\"errors\":[\"b.level:3: unknown key 'titel'");
    assert_contains(output, "\n{\"passed\":1,\"failed\":1,\"no_replay\":0,\"missing\":0,"
                            "\"warnings\":1,\"bad_paths\":1}\n");
}

START_TEST(verify_lists_a_pack_the_same_whatever_the_jobs)
{
    run_json("verify a.level p.zip --jobs 1", 1, 6);
    assert_contains(output, "\n{\"level\":\"p.zip:1\",\"file\":\"a.c2m\",\"ok\":true,");
    assert_contains(output, "\"file\":\"gone.c2m\",\"ok\":true,\"status\":\"missing\"");
    assert_contains(output, "\"file\":\"c.c2m\",\"ok\":true,\"status\":\"no_replay\"");
    assert_contains(output, "\"file\":\"junk.c2m\",\"ok\":false,\"status\":\"failed\"");
    assert_contains(output, "\n{\"passed\":2,\"failed\":1,\"no_replay\":1,\"missing\":1,");
    char *alone = must(strdup(output));
    run_json("verify a.level p.zip --jobs 5", 1, 6);
    ck_assert(strcmp(output, alone) == 0);
    free(alone);
}

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, NULL);
    add_test(suite, json_has_a_line_for_each_point_and_warning);
    add_test(suite, junit_has_a_suite_for_each_script_and_a_case_for_each_point);
    add_loop_test(suite, a_report_replaces_the_last_and_leaves_the_output_alone, 0,
                  COUNT_OF(forms));
    add_test(suite, any_name_can_be_written_in_each_form);
    add_test(suite, a_report_that_cannot_be_written_is_an_error);
    add_loop_test(suite, a_report_replaces_no_input, 0, COUNT_OF(inputs));
    add_test(suite, verify_gives_the_run_that_decided);
    add_test(suite, verify_tells_warnings_from_errors);
    add_test(suite, verify_lists_a_pack_the_same_whatever_the_jobs);
}
