/* Reading a script for its title, order and story; and the paths in it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"
#include "lookup/natural_order.h"
#include "packs/c2g.h"
#include "packs/pack_paths.h"
#include "packs/pack_story.h"
#include "support/suite.h"

/* "TITLE|1:PATH|<PAGE>|...", with a score of 77; or else the problem. */
static const char *read_bytes(const char *bytes, size_t size)
{
    static char text[1024];
    struct problems problems = {0};
    struct c2g script;
    bool read = c2g_parse(&script, "a.c2g", bytes, size, &problems);
    const char *title = script.title ? script.title : "";
    snprintf(text, sizeof text, "%s", read ? title : problems_first(&problems));
    for (size_t i = 0, page = 0; i <= script.map_count; i++) {
        for (; page < script.page_count && script.pages[page].before == i; page++) {
            char *shown = pack_story_text(&script.pages[page], 77);
            text_append(text, sizeof text, "|<%s>", shown);
            free(shown);
        }
        if (i < script.map_count)
            text_append(text, sizeof text, "|%d:%s", script.maps[i].number, script.maps[i].path);
    }
    c2g_free(&script);
    problems_clear(&problems);
    return text;
}

static const struct {
    const char *script, *gives;
} cases[] = {
    {"game \"Hi\"\r\nmap \"a\"\r\nmap \"b\"", "Hi|1:a|2:b"},
    {"game \"Hi\"\rmap \"a\"\r", "Hi|1:a"},
    {"pack \"Hi\" \"Ho\"\ngame \"Later\"", "Hi"},
    {"; \"Not it\"\n\nGAME \"Hi\"", "Hi"},
    {"\nmusic \"map\" MAP \"x\\a; b, (c's).c2m\" ; 1", "|1:x/a; b, (c's).c2m"},
    {"\nmap \"unclosed\r\nmap \"b\" map \"dropped\" 9 level =\nmap\"c\"", "|1:unclosed|2:b|3:c"},
    {"\n; map \"a\"\n// map \"b\"\n#map \"c\"\nremap \"d\"\nmap\n\"e\"", ""},
    {"\n10 level = map \"a\"\nmap \"b\"\n0 LEVEL=\nmap \"c\"", "|10:a|11:b|0:c"},
    {"\n5 level == do\n5 score =\nreg1 level =\nmap \"a\"", "|1:a"},
    {"\nchdir \"x\\\"\nchdir \"y\" map \"a\"\nchdir \"..\\..\\z\"\nmap \".\\b\"", "|1:x/y/a|2:z/b"},
    {"\nscript\n\"\"\n\"a\"\n\n  \"b;\" ; c\nmap \"a\"\nscript\n\"z\"", "|<a\nb;>|1:a|<z>"},
    {"\nscript\n\"a\"\n; ends\n\"b\"\nscript\n\"c\"\nscript\nscript\n\"d\"", "|<a>|<c>|<d>"},
    {"\n4 level =\nscript\n\"%ld, %d, %d, %d\" score level 9 8", "|<77, 4, 9, %d>"},
    {"\nscript\n\"100%% %s %n %d 5%\"\n\"%d\" reg1", "|<100% %s %n %d 5%\n0>"},
    {"game \"\033[2J\"\nscript\n\"\1\a\"", "?[2J|<?\?>"},
    {"game \"Caf\xE9 \x93x\x94\"\nmap \"\xE9\"", "Café “x”|1:é"},
    {"\xEF\xBB\xBFgame \"Café\"\nmap\u00A0\"é\"", "Café|1:é"},
    {"\xFF\xFEg", "a.c2g: this is UTF-16 or not text at all; save it with UTF-8 as its encoding"},
    {"\n99999999999999999999 level =\nmap \"a\"",
     "a.c2g:3: this level's number is too high: the limit is 999999"},
};

START_TEST(a_script_gives_its_title_levels_and_pages)
{
    ck_assert_str_eq(read_bytes(cases[_i].script, strlen(cases[_i].script)), cases[_i].gives);
}
END_TEST

START_TEST(text_ends_at_a_zero_byte)
{
    static const char script[] = "\nmap \"a\"\n\0map \"b\"";
    ck_assert_str_eq(read_bytes(script, sizeof script), "|1:a");
}
END_TEST

static const char *read_repeated(const char *line, size_t times)
{
    char *script = must_allocate(times * strlen(line) + 1, 1);
    for (size_t i = 0; i < times; i++)
        stpcpy(script + i * strlen(line), line);
    const char *text = read_bytes(script, strlen(script));
    free(script);
    return text;
}

START_TEST(absurd_scripts_are_refused_at_their_line)
{
    assert_contains(read_repeated("map \"a\"\n", 10001), "a.c2g:10001: there are too many levels");
    assert_contains(read_repeated("chdir \"a\"\n", 1000), "a.c2g:257: the folder's path is too");
    assert_contains(read_repeated("chdir \".\"\n", 30000),
                    "a.c2g:20001: there are too many chdirs");
}
END_TEST

START_TEST(what_is_not_followed_gets_a_warning)
{
    static const char text[] = "map a.c2m\ngoto #end\nchain \"b.c2g\"\n";
    struct problems warnings = {0};
    struct c2g script;
    ck_assert(
        c2g_parse(&script, "a", text, strlen(text), &(struct problems){.warnings = &warnings}));
    ck_assert_uint_eq(warnings.count, 2);
    assert_contains(warnings.messages[0], "a:1: warning: map does nothing");
    assert_contains(warnings.messages[1], "a:2: warning: goto");
    c2g_free(&script);
    problems_clear(&warnings);
}
END_TEST

START_TEST(a_path_leaves_by_climbing_or_from_the_root)
{
    static const struct {
        const char *folder, *name;
        bool leaves;
    } paths[] = {
        {"a", "..\\b", false}, {"a", "..\\..\\b", true}, {"", "..", true},
        {"", "..b", false},    {"..", "b", true},        {"a", "\\b", true},
        {"a", "C:\\b", true},  {"/", "b", true},         {"C:", "..\\b", true},
        {"", "/b/..", true},   {"", "../a/../b", true},
    };
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        char *path = pack_path_join(paths[i].folder, paths[i].name);
        ck_assert_msg(pack_path_leaves(path) == paths[i].leaves, "%zu gives %s", i, path);
        free(path);
    }
}
END_TEST

START_TEST(digits_compare_as_numbers)
{
    static const char *const order[] = {
        "",    "02",  "2", "2a", "2B", "10", "99999999999999999999", "100000000000000000000",
        "a/9", "A/10"};
    for (size_t i = 0; i < COUNT_OF(order); i++)
        for (size_t j = 0; j < COUNT_OF(order); j++)
            ck_assert_msg((natural_compare(order[i], order[j]) < 0) == (i < j), "%zu %zu", i, j);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_script_gives_its_title_levels_and_pages, 0, COUNT_OF(cases));
    add_test(suite, text_ends_at_a_zero_byte);
    add_test(suite, absurd_scripts_are_refused_at_their_line);
    add_test(suite, what_is_not_followed_gets_a_warning);
    add_test(suite, a_path_leaves_by_climbing_or_from_the_root);
    add_test(suite, digits_compare_as_numbers);
}
