/* Zips and folders as packs, and the names of their levels. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "base/must.h"
#include "packs/pack_name.h"
#include "packs/pack_story.h"
#include "sim/level.h"
#include "support/packs.h"
#include "support/suite.h"
#include "text/whole_file.h"

static const char *const forms[] = {"p.zip", "p"};

static void enter_scratch(void)
{
    ck_assert_int_eq(chdir(scratch_path("")), 0);
}

/* "TITLE|1:TITLE|2:PROBLEM", or else the pack's problem. */
static const char *describe(const char *path)
{
    static char text[2048];
    struct problems problems = {0};
    struct pack *pack = pack_open(path, &problems);
    snprintf(text, sizeof text, "%s", pack ? pack->title : problems_first(&problems));
    for (size_t i = 0; pack && i < pack->count; i++) {
        problems_clear(&problems);
        struct level *level = pack_load_level(pack, i, &problems);
        text_append(text, sizeof text, "|%d:%s", pack->levels[i].number,
                    level ? level->title : problems_first(&problems));
        level_free(level);
    }
    pack_free(pack);
    problems_clear(&problems);
    return text;
}

START_TEST(paths_start_at_the_script_and_may_differ_in_case)
{
    sample_pack(
        forms[_i],
        SAMPLE_FILES({"in/deep/G.C2G", .text = "game \"G\"\nmap \"X\\ONE.c2m\"\nmap \"..\\B.c2m\"\n"
                                               "map \"../b.c2m\"\nmap \"\xC9.c2m\""},
                     {"in/deep/x/one.C2M", .title = "One"}, {"in/b.c2m", .title = "small"},
                     {"in/B.c2m", .title = "big"}, {"in/deep/é.c2m", .title = "E"},
                     {.path = "unnamed.c2m"}, {"readme.html", .text = "<p>"}));
    ck_assert_str_eq(describe(forms[_i]), "G|1:One|2:big|3:small|4:E");
}
END_TEST

START_TEST(bad_levels_keep_their_numbers_and_spare_the_rest)
{
    sample_folder("", SAMPLE_FILES({"out.c2m", .title = "Out"}));
    sample_pack(
        forms[_i],
        SAMPLE_FILES({"g.c2g", .text = "game \"G\"\nmap \"gone.c2m\"\nmap \"junk.c2m\"\n"
                                       "map \"..\\out.c2m\"\nmap \"huge.c2m\"\nmap \"a.c2m\""},
                     {"junk.c2m", .text = "[level]\n"}, {"huge.c2m", .zeros = 5 << 20},
                     {"a.c2m", .title = "A"}));
    const char *text = describe(forms[_i]);
    assert_contains(text, "/gone.c2m: the script names it, but it is missing|2:p");
    assert_contains(text, "/junk.c2m: ");
    assert_contains(text, ": the path '../out.c2m' leaves the pack|4:p");
    assert_contains(text, "the file is too big: the limit is 4 MiB|5:A");
}
END_TEST

START_TEST(without_a_script_levels_go_by_their_paths)
{
    sample_pack(forms[_i], SAMPLE_FILES({"10.c2m", .title = "c"}, {"9.C2M", .title = "b"},
                                        {"1/20.c2m", .title = "a"}, {"._9.c2m", .text = "twin"},
                                        {"__MACOSX/._g.c2g", .text = "twin"}));
    ck_assert_str_eq(describe(forms[_i]), "p|1:a|2:b|3:c");
}
END_TEST

START_TEST(of_several_scripts_the_shortest_with_a_title_is_used)
{
    sample_pack(forms[_i],
                SAMPLE_FILES({"a.c2g", .text = "\nmap \"a.c2m\""}, {"b.c2g", .zeros = 2 << 20},
                             {"a/a/a.c2g", .text = "game \"Long\"\nmap \"a.c2m\""},
                             {"zz.c2g", .text = "game \"Short\"\n7 level =\nmap \"a.c2m\""},
                             {"a.c2m", .title = "A"}));
    ck_assert_str_eq(describe(forms[_i]), "Short|7:A");
}
END_TEST

START_TEST(a_pack_with_nothing_to_play_is_refused)
{
    sample_pack(forms[_i], SAMPLE_FILES({"readme", .text = "hi"}));
    assert_contains(describe(forms[_i]), ": there is no .c2m level or .c2g script in it");
    sample_pack(forms[_i], SAMPLE_FILES({"g.c2g", .text = "game \"G\""}));
    assert_contains(describe(forms[_i]), "/g.c2g: the script names no level");
    sample_pack(forms[_i], SAMPLE_FILES({"g.c2g", .zeros = 2 << 20}));
    assert_contains(describe(forms[_i]), "the file is too big: the limit is 1 MiB");
}
END_TEST

START_TEST(a_script_stands_for_its_folder)
{
    sample_folder("p", SAMPLE_FILES({"a.c2g", .text = "game \"A\"\nmap \"a.c2m\""},
                                    {"other.c2g", .text = "game \"B\"\nmap \"A.c2m\""},
                                    {"a.c2m", .title = "a"}));
    ck_assert_str_eq(describe("p/other.c2g"), "B|1:a");
    ck_assert_int_eq(chdir("p"), 0);
    ck_assert_str_eq(describe("other.c2g"), "B|1:a");
}
END_TEST

START_TEST(links_are_followed_only_within_the_folder)
{
    sample_folder("pp", SAMPLE_FILES({"a.c2m", .title = "Out"}));
    sample_folder("p",
                  SAMPLE_FILES({"g.c2g", .text = "game \"G\"\nmap \"in\\a.c2m\"\nmap \"b.c2m\"\n"
                                                 "map \"OUT\\a.c2m\"\nmap \"pipe.c2m\""},
                               {"x/a.c2m", .title = "A"}));
    ck_assert(symlink("x", "p/in") == 0 && symlink("../pp/a.c2m", "p/b.c2m") == 0 &&
              symlink("../pp", "p/out") == 0 && symlink("..", "p/x/loop") == 0 &&
              mkfifo("p/pipe.c2m", 0600) == 0);
    ck_assert_str_eq(describe("p"), "G|1:A|2:p: the path 'b.c2m' leaves the pack|3:p: the path "
                                    "'OUT/a.c2m' leaves the pack|4:p/pipe.c2m: the script names "
                                    "it, but it is missing");
}
END_TEST

START_TEST(a_zip_from_windows_may_have_backslashes_and_any_name)
{
    sample_zip("download", SAMPLE_FILES({"x\\g.c2g", .text = "game \"G\"\nmap \"y/a.c2m\""},
                                        {"x\\y\\a.c2m", .title = "A"}));
    ck_assert_str_eq(describe("download"), "G|1:A");
}
END_TEST

START_TEST(a_zip_cut_anywhere_is_refused)
{
    size_t size;
    char *bytes = must(file_read(sample_zip("p.zip", SAMPLE_FILES({.path = "a.c2m"})), 1, &size,
                                 &(struct problems){0}));
    for (size_t length = 0; length < size; length++) {
        scratch_bytes("cut.zip", bytes, length);
        assert_contains(describe("cut.zip"), "cut.zip: ");
    }
    ck_assert_str_eq(describe("cut.zip"), "cut.zip: the zip is cut off, or is not a zip at all");
    free(bytes);
}
END_TEST

/* Changes a byte of the first member's entry in the zip's directory. */
static void damage_entry(const char *path, size_t offset)
{
    size_t size;
    char *bytes = must(file_read(path, 1, &size, &(struct problems){0}));
    char *entry = must(memmem(bytes, size, "PK\1\2", 4));
    entry[offset] ^= 0x10;
    scratch_bytes(path, bytes, size);
    free(bytes);
}

START_TEST(a_member_that_is_not_as_the_zip_says_spoils_only_itself)
{
    static const size_t checksum_and_size[] = {16, 24, 26};
    sample_zip("p.zip", SAMPLE_FILES({"1.c2m", .zeros = 1 << 20}, {"2.c2m", .title = "B"}));
    damage_entry("p.zip", checksum_and_size[_i]);
    assert_contains(describe("p.zip"), "|1:p.zip/1.c2m: cannot be unpacked: ");
    assert_contains(describe("p.zip"), "|2:B");
}
END_TEST

START_TEST(a_zip_that_unpacks_to_too_much_is_refused)
{
    char script[2048] = "";
    for (int i = 0; i < 100; i++)
        text_append(script, sizeof script, "map \"a\"\n");
    sample_zip("p.zip", SAMPLE_FILES({"g.c2g", .text = script}, {"a", .zeros = 3 << 20}));
    assert_contains(describe("p.zip"), "p.zip: its levels are too big when unpacked");
}
END_TEST

START_TEST(every_level_has_a_name_that_finds_it)
{
    sample_pack(forms[_i],
                SAMPLE_FILES({"g.c2g", .text = "\n5 level =\nmap \"a\"\nmap \"b\"\n5 level =\n"
                                               "map \"c\"\n5 level =\nmap \"d\""}));
    static const char *const endings[] = {":5", ":6", ":5.2", ":5.3"};
    struct pack *pack = must(pack_open(forms[_i], &(struct problems){0}));
    for (size_t i = 0, index; i < COUNT_OF(endings); i++) {
        char *name = pack_name_of(pack, i);
        ck_assert_str_eq(name + strlen(forms[_i]), endings[i]);
        pack_free(must(pack_name_open(name, &index, NULL)));
        ck_assert_uint_eq(index, i);
        free(name);
    }
    pack_free(pack);
}
END_TEST

START_TEST(other_names_are_no_packs)
{
    sample_zip("p.zip", SAMPLE_FILES({.path = "a.c2m"}));
    scratch_file("p.zip:2", "a file");
    ck_assert(pack_name_is_one("p.zip:1"));
    static const char *const names[] = {"p.zip",    "p.zip:",  "p.zip:x", "p.zip:1.",
                                        "p.zip:-1", "p.zip:2", "q.zip:1", ":1"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        ck_assert_msg(!pack_name_is_one(names[i]), "%s", names[i]);
}
END_TEST

static char *lasting_name(const char *name)
{
    size_t index;
    struct pack *pack = must(pack_name_open(name, &index, NULL));
    char *lasting = pack_lasting_name(pack, index);
    pack_free(pack);
    return lasting;
}

static bool share_progress(const char *one, const char *other)
{
    char *first = lasting_name(one);
    char *second = lasting_name(other);
    bool same = strcmp(first, second) == 0;
    free(first);
    free(second);
    return same;
}

START_TEST(progress_follows_the_title_and_the_file)
{
    sample_zip("p.zip",
               SAMPLE_FILES({"top/g.c2g", .text = "game \"G\"\nmap \"x/a\"\nmap \"y/a\""}));
    sample_folder("later",
                  SAMPLE_FILES({"g.c2g", .text = "game \"G\"\nmap \"new\"\nmap \"x\\a\""}));
    sample_folder("other", SAMPLE_FILES({"g.c2g", .text = "game \"H\"\nmap \"x/a\""}));
    sample_folder("", SAMPLE_FILES({.path = "a/bare/1.c2m"}, {.path = "b/bare/1.c2m"}));
    ck_assert(share_progress("p.zip:1", "later:2"));
    ck_assert(!share_progress("p.zip:1", "p.zip:2"));
    ck_assert(!share_progress("p.zip:1", "other:1"));
    ck_assert(share_progress("a/bare:1", "b/../a/bare/:1"));
    ck_assert(!share_progress("a/bare:1", "b/bare:1"));
}
END_TEST

START_TEST(pages_of_missing_levels_go_with_the_next)
{
    sample_zip(
        "p.zip",
        SAMPLE_FILES({"g.c2g", .text = "\nscript\n\"0\"\nmap \"a\"\nscript\n\"1\"\nmap \"gone\"\n"
                                       "script\n\"2\"\nmap \"a\"\nscript\n\"3\"\nmap \"gone\"\n"},
                     {.path = "a"}));
    struct pack *pack = must(pack_open("p.zip", &(struct problems){0}));
    ck_assert_uint_eq(pack_next_playable(pack, 0), 2);
    ck_assert_uint_eq(pack_next_playable(pack, 2), 4);
    ck_assert_uint_eq(pack_story_before(pack, 0).count, 1);
    ck_assert_uint_eq(pack_story_before(pack, 2).count, 2);
    ck_assert_str_eq(pack_story_before(pack, 2).items[0].text, "1\n");
    ck_assert_str_eq(pack_story_before(pack, 4).items[0].text, "3\n");
    pack_free(pack);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, enter_scratch, NULL);
    add_loop_test(suite, paths_start_at_the_script_and_may_differ_in_case, 0, 2);
    add_loop_test(suite, bad_levels_keep_their_numbers_and_spare_the_rest, 0, 2);
    add_loop_test(suite, without_a_script_levels_go_by_their_paths, 0, 2);
    add_loop_test(suite, of_several_scripts_the_shortest_with_a_title_is_used, 0, 2);
    add_loop_test(suite, a_pack_with_nothing_to_play_is_refused, 0, 2);
    add_test(suite, a_script_stands_for_its_folder);
    add_test(suite, links_are_followed_only_within_the_folder);
    add_test(suite, a_zip_from_windows_may_have_backslashes_and_any_name);
    add_test(suite, a_zip_cut_anywhere_is_refused);
    add_loop_test(suite, a_member_that_is_not_as_the_zip_says_spoils_only_itself, 0, 3);
    add_test(suite, a_zip_that_unpacks_to_too_much_is_refused);
    add_loop_test(suite, every_level_has_a_name_that_finds_it, 0, 2);
    add_test(suite, other_names_are_no_packs);
    add_test(suite, progress_follows_the_title_and_the_file);
    add_test(suite, pages_of_missing_levels_go_with_the_next);
}
