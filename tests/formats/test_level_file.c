#include <stdlib.h>
#include <unistd.h>

#include "base/array.h"
#include "formats/level_file.h"
#include "sim/digest.h"
#include "support/fields.h"
#include "text/paths.h"

#define SIZED "[level]\nsize = 100 50\n"

static void assert_refused(const char *text, const char *where, const char *cause)
{
    struct problems problems = {0};
    ck_assert_ptr_null(level_load(scratch_file("a.level", text), &problems));
    assert_contains(problems_first(&problems), where);
    assert_contains(problems_first(&problems), cause);
    problems_clear(&problems);
}

static char *repeated(const char *head, const char *line, size_t count)
{
    char *text = malloc(strlen(head) + count * strlen(line) + 1);
    char *end = stpcpy(text, head);
    for (size_t i = 0; i < count; i++)
        end = stpcpy(end, line);
    return text;
}

START_TEST(files_as_people_save_them_read_the_same)
{
    static const char *const forms[] = {
        "\xEF\xBB\xBF[level]\r\nsize = 100 50\r\n\r\n[scenery]\r\nrect = 0 40 90 5 "
        "steel\r\n[objects]\r\nweasel = 9 39 left",
        "[level]\rsize = 100 50\r[scenery]\rrect = 0 40 90 5 steel\r[objects]\rweasel = 9 39 "
        "left\r",
        "  [ Level ] ; top\n\tSIZE\t=\t100,50\n[SCENERY]\n    Rect=0, 40, 90, 5, Steel ; floor\n# "
        "note\n[objects]\n weasel: 9\xC2\xA0"
        "39 LEFT # him\n",
    };
    const struct field *clean =
        field_from(SIZED "[scenery]\nrect = 0 40 90 5 steel\n[objects]\nweasel = 9 39 left\n", "");
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const struct field *field = field_from(forms[i], "");
        ck_assert_uint_eq(sim_hash(&field->sim), sim_hash(&clean->sim));
        ck_assert_uint_eq(field->sim.level->digest, clean->sim.level->digest);
    }
}
END_TEST

START_TEST(long_lines_are_kept_whole_and_text_stays_text)
{
    char *comment = repeated("; ", "weasel = 1 1 ", 500);
    char *hint = repeated("", "é", 400);
    char *text =
        path_format("%s\n" SIZED "title = \x1B[2JÜber 鼬\nhint = %s ; why\n", comment, hint);
    const struct level *level = field_from(text, "")->sim.level;
    ck_assert_str_eq(level->title, "?[2JÜber 鼬");
    ck_assert_str_eq(level->hint, hint);
    free(comment), free(hint), free(text);
}
END_TEST

START_TEST(each_fault_has_its_line_and_cause)
{
    static const char *const faults[][3] = {
        {"", "a.level:1:", "no [level]"},
        {"size = 9 9\n", ":1:", "before any heading"},
        {"[level]\n", ":1:", "no size"},
        {"[level]\nformat = 2\nnovelty = 1\n", ":2:", "format 2 is newer"},
        {"[level]\nkind = maze\n", ":2:", "field, burrow or cc2"},
        {"[level]\nsize = 4097 9\n", ":2:", "4096"},
        {"[level]\nsize = 9 99999999999999999999\n", ":2:", "1024"},
        {SIZED "intervall = 3\n", ":3:", "did you mean 'interval'"},
        {SIZED "[scenary]\n", ":3:", "did you mean 'scenery'"},
        {SIZED "[scenery\n", ":3:", "expected KEY = VALUE"},
        {SIZED "title = caf\xE9\n", ":3:", "UTF-8"},
        {SIZED "weasels = 10001\n", ":3:", "10,000"},
        {SIZED "goal = breed mud\n", ":3:", "moss"},
        {SIZED "time = 1.5\n", ":3:", "whole number"},
        {SIZED "[scenery]\nrect = 1 2 3\n", ":4:", "height is missing"},
        {SIZED "[scenery]\nrect = 1 2 3 4 iron\n", ":4:", "steel"},
        {SIZED "[scenery]\nground = 9 9 1 1\n", ":4:", "left to right"},
        {SIZED "[scenery]\nimage = no such.png 0 0\n", ":4:", "no such.png"},
        {SIZED "[objects]\nmine = 100 9\n", ":4:", "0 to 99"},
        {SIZED "[objects]\nmine = 9 9 up\n", ":4:", "left, right or fixed"},
        {SIZED "[tuning]\nmine-radios = 3\n", ":4:", "'mine-radius'"},
        {SIZED "[tuning]\ngravity = 0,3\n", ":4:", "too many"},
        {SIZED "[scenes]\nstart = missing.scene\n", ":4:", "no scene"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        assert_refused(faults[i][0], faults[i][1], faults[i][2]);
}
END_TEST

START_TEST(a_scene_s_faults_name_the_scene)
{
    static const char *const faults[][3] = {
        {"sprite = glitter\n", ":7:", "sparkle"},
        {"frame-time = 0\n", ":7:", "seconds"},
        {"[actions]\n2 = cat kill\n", ":8:", "from 0 to 1"},
        {"[actions]\n0 = weasel kill\n", ":8:", "cat, narrator or level"},
        {"[actions]\n0 = cat dance\n", ":8:", "wound"},
        {"[actions]\n0 = narrator kill\n", ":8:", "only say"},
        {"[animation dust]\n", ":7:", "no sprite"},
        {"[cast]\ndog = 0 0\n", ":8:", "unknown key"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        char *scene = path_format(
            "[scene]\n[cast]\ncat = 0 0\n[animation]\nsprite = dust\nsequence = 0 1\n%s",
            faults[i][0]);
        char *where = path_format("b.scene%s", faults[i][1]);
        scratch_file("b.scene", scene);
        assert_refused(SIZED "[scenes]\nwon = b.scene\n", where, faults[i][2]);
        free(scene), free(where);
    }
}
END_TEST

START_TEST(every_problem_is_reported)
{
    struct problems problems = {0};
    const char *text = "[level]\nsize = 0 0\noops\nwater = wet\n[objects]\nweasle = 1 1\n";
    ck_assert_ptr_null(level_load(scratch_file("a.level", text), &problems));
    ck_assert_uint_eq(problems.count, 4);
    problems_clear(&problems);
}
END_TEST

START_TEST(utf_16_is_named)
{
    struct problems problems = {0};
    ck_assert_ptr_null(level_load(scratch_bytes("a.level", "\xFF\xFE[\0l\0", 6), &problems));
    assert_contains(problems_first(&problems), "UTF-16");
    problems_clear(&problems);
}
END_TEST

START_TEST(limits_are_named)
{
    static const struct {
        const char *head, *line;
        size_t most;
        const char *limit;
    } limits[] = {
        {SIZED "[objects]\n", "weasel = 1 1\n", 10000, "10,000"},
        {SIZED "[scenes]\n", "area = 1 1 1 1 sparkle\n", 64, "64"},
        {SIZED "[scenes]\n", "start = sparkle\n", 16, "16"},
        {SIZED "[objects]\n", "mine = 1 1\n", 1000, "1,000"},
        {SIZED, ";234567\n", (4 << 20) / 8 - 3, "4 MiB"},
    };
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        char *text = repeated(limits[i].head, limits[i].line, limits[i].most + 1);
        assert_refused(text, "a.level:", limits[i].limit);
        text[strlen(text) - strlen(limits[i].line)] = '\0';
        field_from(text, "");
        free(text);
    }
}
END_TEST

START_TEST(a_huge_or_endless_file_is_refused_by_its_size)
{
    const char *huge = scratch_file("a.level", SIZED);
    ck_assert_int_eq(truncate(huge, INT32_MAX), 0);
    const char *const paths[] = {huge, "/dev/zero"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        struct problems problems = {0};
        ck_assert_ptr_null(level_load(paths[i], &problems));
        assert_contains(problems_first(&problems), "4 MiB");
        problems_clear(&problems);
    }
}
END_TEST

START_TEST(reading_gives_up_past_the_entries_of_the_longest_replay)
{
    char *text = repeated("[level]\n", "a=\n", 1200000);
    assert_refused(text, "a.level:1100001:", "1,000,000 inputs");
    free(text);
}
END_TEST

START_TEST(a_scene_that_is_named_twice_is_read_once)
{
    const struct field *field =
        field_from(SIZED "[scenes]\nstart = sparkle\nwon = victory\nstart = sparkle\n", "");
    ck_assert_int_eq(field->level->scene_count, 2);
    ck_assert_int_eq(field->level->on_start.count, 2);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, files_as_people_save_them_read_the_same);
    add_test(suite, long_lines_are_kept_whole_and_text_stays_text);
    add_test(suite, each_fault_has_its_line_and_cause);
    add_test(suite, a_scene_s_faults_name_the_scene);
    add_test(suite, every_problem_is_reported);
    add_test(suite, utf_16_is_named);
    add_test(suite, limits_are_named);
    add_test(suite, a_huge_or_endless_file_is_refused_by_its_size);
    add_test(suite, reading_gives_up_past_the_entries_of_the_longest_replay);
    add_test(suite, a_scene_that_is_named_twice_is_read_once);
}
