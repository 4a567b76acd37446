/* `weasels convert`, and the debugger's `save FILE.c2m`. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "support/program.h"
#include "support/suite.h"
#include "text/whole_file.h"

#define POND "[level]\nkind = cc2\n[map]\nrow = @O~E\n"
#define WIN "[replay]\n[input]\n1 = hold right\n"
#define LATE_WIN "[replay]\n[input]\n2001 = hold right\n"

static char output[1 << 14];

static void assert_holds(const char *name, const char *text)
{
    struct problems problems = {0};
    size_t size;
    char *bytes = file_read(scratch_path(name), 1, &size, &problems);
    ck_assert_pstr_eq(bytes, text);
    free(bytes);
}

static bool exists(const char *name)
{
    return access(scratch_path(name), F_OK) == 0;
}

START_TEST(the_solution_goes_both_ways)
{
    scratch_file("a.level", POND);
    scratch_file("a.replay", WIN);
    assert_gives("convert a.level -o b.C2M", 0, "");
    ck_assert_str_eq(output, "");
    assert_gives("convert b.C2M -o c.level", 0, "");
    assert_gives("convert c.level -o d.level", 0, "");
    assert_gives("verify b.C2M c.level d.level", 0, "3 passed, 0 failed");
    assert_gives("run b.C2M --replay d.replay", 0, "{\"outcome\":\"won\"");
    ck_assert_ptr_null(strstr(output, "warning"));
}
END_TEST

START_TEST(another_replay_may_be_chosen)
{
    scratch_file("a.level", POND);
    scratch_file("a.replay", WIN);
    scratch_file("late.replay", LATE_WIN);
    scratch_file("idle.replay", "[replay]\n");
    assert_gives("convert a.level -o b.c2m", 0, "");
    assert_gives("convert b.c2m -o c.c2m --replay late.replay", 0, "");
    assert_gives("run c.c2m --solution", 0, "{\"outcome\":\"won\",\"tic\":201");
    assert_gives("convert b.c2m -o d.level --replay idle.replay", 0, "the replay does not win");
}
END_TEST

START_TEST(a_stale_replay_is_moved_and_not_lost)
{
    scratch_file("a.level", POND);
    scratch_file("b.replay", WIN);
    scratch_file("b.replay.old", LATE_WIN);
    assert_gives("convert a.level -o b.c2m", 0, "b.replay will be taken for its solution");
    assert_gives("convert a.level -o b.level", 0, "it is now b.replay.old2");
    ck_assert(!exists("b.replay"));
    assert_holds("b.replay.old", LATE_WIN);
    assert_holds("b.replay.old2", WIN);
}
END_TEST

START_TEST(a_solution_replaces_only_itself)
{
    scratch_file("a.level", POND);
    scratch_file("a.replay", WIN);
    scratch_file("b.replay", LATE_WIN);
    assert_gives("convert a.level -o b.level", 0, "it is now b.replay.old");
    assert_holds("b.replay.old", LATE_WIN);
    assert_gives("convert a.level -o b.level", 0, "");
    ck_assert(!exists("b.replay.old2"));
}
END_TEST

START_TEST(a_c2m_stands_for_its_replay)
{
    scratch_file("a.level", POND);
    scratch_file("late.replay", LATE_WIN);
    scratch_file("field.level", "[level]\nsize = 64 64\n");
    assert_gives("convert a.level -o bare.c2m", 0, "");
    assert_gives("convert a.level -o late.c2m --replay late.replay", 0, "");
    scratch_file("a.replay", WIN);
    assert_gives("convert a.level -o soon.c2m", 0, "");
    assert_gives("run a.level --replay late.c2m", 0, "{\"outcome\":\"won\",\"tic\":201");
    assert_gives("diff soon.c2m late.c2m", 1, "The runs part at 1.0");
    assert_gives("diff soon.c2m soon.c2m", 0, "");
    assert_gives("run a.level --replay bare.c2m", 2, "carries no replay");
    assert_gives("run field.level --replay soon.c2m", 2, "a replay of a field is needed");
    scratch_file("a.wtest", "load late.c2m --solution\ncontinue\nexpect tic > 2000\n"
                            "load late.c2m soon.c2m\ncontinue\nexpect tic < 100\n");
    assert_gives("test a.wtest", 0, "ok 1");
}
END_TEST

START_TEST(no_replay_or_picture_replaces_a_level_or_a_pack)
{
    static const char *const names[] = {"a.level", "p.zip", "p.C2G"};
    char command[80];
    scratch_file("b.level", POND);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        scratch_file(names[i], POND);
        snprintf(command, sizeof command, "shot b.level -o %s", names[i]);
        assert_gives(command, 2, "names a level or a pack");
        snprintf(command, sizeof command, "play b.level --record %s", names[i]);
        assert_gives(command, 2, "names a level or a pack");
        snprintf(command, sizeof command, "save %s\n", names[i]);
        scratch_file("script", command);
        assert_gives("debug b.level --batch script", 2, "names a level or a pack");
        snprintf(command, sizeof command, "shot %s\n", names[i]);
        scratch_file("script", command);
        assert_gives("debug b.level --batch script", 2, "names a level or a pack");
        assert_holds(names[i], POND);
    }
    assert_gives("play b.level --record new.c2m", 2, "a replay's name ends in .replay");
}
END_TEST

START_TEST(the_input_is_never_harmed)
{
    scratch_file("a.level", POND);
    scratch_file("a.txt", POND);
    scratch_file("a.replay", WIN);
    scratch_file("late.replay", LATE_WIN);
    ck_assert_int_eq(symlink("a.level", scratch_path("link.c2m")), 0);
    assert_gives("convert a.level -o ./a.level", 2, "is the input");
    assert_gives("convert a.level -o link.c2m", 2, "is the input");
    assert_gives("convert a.txt -o a.level --replay late.replay", 2, "belongs to the input");
    assert_holds("a.level", POND);
    assert_gives("convert a.txt -o a.level", 0, "");
    assert_holds("a.replay", WIN);
}
END_TEST

START_TEST(what_cannot_be_converted_is_refused)
{
    scratch_file("a.level", POND "[level]\ntime = 70000\n");
    scratch_file("field.level", "[level]\nsize = 64 64\n");
    assert_gives("convert a.level", 2, "needs a file to write");
    assert_gives("convert a.level -o b.png", 2, "must end in .level");
    assert_gives("convert a.level -o b.c2m", 2, "holds at most 65535");
    assert_gives("convert a.level -o nowhere/b.level", 2, "cannot be written");
    assert_gives("convert field.level -o b.c2m", 2, "is a field level");
    ck_assert(!exists("b.c2m"));
}
END_TEST

START_TEST(the_debugger_saves_the_run_into_a_c2m)
{
    scratch_file("a.level", POND);
    scratch_file("late.replay", LATE_WIN);
    scratch_file("field.level", "[level]\nsize = 64 64\n");
    scratch_file("script", "save b.c2m\n");
    assert_gives("debug a.level --batch script", 0, "the run does not win");
    assert_gives("verify b.c2m", 1, "does not win");
    assert_gives("debug b.c2m --replay late.replay --batch script", 0, "Saved the level");
    assert_gives("verify b.c2m", 0, "1 passed");
    ck_assert(!exists("b.c2m.old"));
    assert_gives("debug b.c2m --batch script", 0, "the old file is kept as b.c2m.old");
    assert_gives("run b.c2m.old --solution", 0, "\"won\"");
    assert_gives("debug field.level --batch script", 2, "holds a cc2 level, but this is a field");
}
END_TEST

#define TALK                                                                                       \
    "\n[dialogue]\nstart = Ann: {undo}; é \\n #1\narea = 1, 0, 1, 1,;two\nwon "                   \
    "=;three\nrepeat-area = 0 0 4 1 4\n"

START_TEST(dialogue_is_kept_in_text_and_missed_in_a_c2m)
{
    scratch_file("a.level", POND TALK);
    assert_gives("convert a.level -o b.level", 0, "");
    assert_gives("convert b.level -o c.level", 0, "");
    size_t size;
    char *text = file_read(scratch_path("c.level"), 1, &size, &(struct problems){0});
    assert_contains(text, TALK);
    free(text);
    assert_gives("convert a.level -o b.c2m", 0, "[dialogue] is left out");
    scratch_file("script", "save c.c2m\n");
    assert_gives("debug a.level --batch script", 0, "[dialogue] is left out");
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, the_solution_goes_both_ways);
    add_test(suite, another_replay_may_be_chosen);
    add_test(suite, a_stale_replay_is_moved_and_not_lost);
    add_test(suite, a_solution_replaces_only_itself);
    add_test(suite, a_c2m_stands_for_its_replay);
    add_test(suite, no_replay_or_picture_replaces_a_level_or_a_pack);
    add_test(suite, the_input_is_never_harmed);
    add_test(suite, what_cannot_be_converted_is_refused);
    add_test(suite, the_debugger_saves_the_run_into_a_c2m);
    add_test(suite, dialogue_is_kept_in_text_and_missed_in_a_c2m);
}
