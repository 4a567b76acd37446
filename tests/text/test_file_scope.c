/* The gate between a file and those that it names. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "base/must.h"
#include "support/packs.h"
#include "support/suite.h"
#include "text/file_scope.h"

static struct problems problems;
static struct file_scope scope;
static struct document *document;
static const struct entry *entry;
static char *folder;

static void set_up(void)
{
    sample_folder("", SAMPLE_FILES({"in/sub/a.level", .text = "[level]\nkey = value\n"},
                                   {"in/sub/near", .text = "[near]\n"}, {"in/top", .text = ""},
                                   {"in/sub/Art/Pic.PNG", .text = ""}, {"secret", .text = ""},
                                   {"inner/other", .text = ""},
                                   {"in/sub/out", "../../secret", .is_link = true},
                                   {"in/sub/stays", "near", .is_link = true},
                                   {"in/sub/dangles", "../../nothing", .is_link = true},
                                   {"in/sub/up", "../..", .is_link = true},
                                   {"alias", "in", .is_link = true}));
    ck_assert_int_eq(mkfifo(scratch_path("in/sub/pipe"), 0600), 0);
    scope = (struct file_scope){.folder = folder = must(strdup(scratch_path("in")))};
    document = must(document_load(scratch_path("in/sub/a.level"), 1, &problems));
    document->scope = &scope;
    entry = document_find(document, "level", "key");
}

static void tear_down(void)
{
    document_free(document);
    problems_clear(&problems);
    free(folder);
}

static void assert_finds(const char *name, const char *file)
{
    char *path = entry_path(entry, name);
    ck_assert_msg(path && path_is_same_file(path, scratch_path(file)), "%s", name);
    ck_assert_uint_eq(problems.count, 0);
    free(path);
}

static const char *const ways_out[] = {
    "../../secret", "../../nothing", "../../in/top",   "../../inner/other", "/no/such",
    "out",          "OUT",           "stays",          "dangles",           "up/secret",
    "UP/secret",    "up/in/top",     "..\\..\\secret", "\\secret",          "no/../../../secret",
    "no/../out",    "no\\..\\up/",   ".//..//..",      "Art/../up/secret",  "pipe",
};

START_TEST(no_name_leads_out_or_through_a_link)
{
    ck_assert_ptr_null(entry_path(entry, ways_out[_i]));
    ck_assert_uint_eq(problems.count, 1);
    assert_contains(problems_first(&problems), "a.level:2: '");
    assert_contains(problems_first(&problems), OUT_OF_SCOPE);
}
END_TEST

START_TEST(a_name_may_go_anywhere_within)
{
    assert_finds("near", "in/sub/near");
    assert_finds("./Art/../../top", "in/top");
    assert_finds("gone/../near", "in/sub/near");
    assert_finds("art\\pic.png", "in/sub/Art/Pic.PNG");
    assert_finds("..\\TOP", "in/top");
    scope.folder = scratch_path("alias/");
    assert_finds("../top", "in/top");
    scope.folder = "/";
    assert_finds("../../secret", "secret");
}
END_TEST

START_TEST(a_document_outside_the_folder_can_name_nothing)
{
    ck_assert(!path_stays_within(folder, scratch_path("inner/other"), "other"));
    ck_assert(!path_stays_within(folder, scratch_path("secret"), "in/top"));
    ck_assert(!path_stays_within(scratch_path("gone"), scratch_path("gone/a"), "b"));
}
END_TEST

START_TEST(without_a_folder_a_name_is_taken_as_it_is)
{
    scope.folder = NULL;
    assert_finds("out", "secret");
    assert_finds(scratch_path("secret"), "secret");
    char *path = entry_path(entry, "NEAR");
    ck_assert_str_eq(path_file_name(path), "NEAR");
    free(path);
}
END_TEST

START_TEST(each_file_that_is_there_is_noted_once)
{
    struct path_list named = {0};
    scope.named = &named;
    static const char *const names[] = {"near", "missing", "NEAR", "../top", "out"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        free(entry_path(entry, names[i]));
    ck_assert_uint_eq(named.count, 2);
    ck_assert_str_eq(named.items[0], scratch_path("in/sub/near"));
    ck_assert_str_eq(named.items[1], scratch_path("in/sub/../top"));
    path_list_free(&named);
}
END_TEST

START_TEST(unsaved_text_stands_in_for_a_file_and_takes_on_the_scope)
{
    struct unsaved_file unsaved = {scratch_path("in/sub/new"), "[draft]\n"};
    scope.unsaved = &unsaved;
    scope.unsaved_count = 1;
    char *path = entry_path(entry, "new");
    ck_assert(entry_finds_file(entry, path));
    struct document *draft = must(entry_load_document(entry, path));
    ck_assert_str_eq(draft->entries[0].section, "draft");
    ck_assert_ptr_null(entry_path(draft->entries, "../../secret"));
    document_free(draft);
    free(path);
}
END_TEST

START_TEST(past_the_limit_on_effort_nothing_is_opened_and_that_is_said_once)
{
    int64_t effort = 0;
    scope.effort = &effort;
    assert_finds("near", "in/sub/near");
    ck_assert_int_gt(effort, 0);
    ck_assert(entry_may_spend(entry, MOST_EFFORT - effort));
    ck_assert_ptr_null(entry_path(entry, "near"));
    ck_assert_ptr_null(entry_load_document(entry, scratch_path("in/sub/near")));
    ck_assert_uint_eq(problems.count, 1);
    assert_contains(problems_first(&problems), "too slow to load: the limit");
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, tear_down);
    add_loop_test(suite, no_name_leads_out_or_through_a_link, 0, COUNT_OF(ways_out));
    add_test(suite, a_name_may_go_anywhere_within);
    add_test(suite, a_document_outside_the_folder_can_name_nothing);
    add_test(suite, without_a_folder_a_name_is_taken_as_it_is);
    add_test(suite, each_file_that_is_there_is_noted_once);
    add_test(suite, unsaved_text_stands_in_for_a_file_and_takes_on_the_scope);
    add_test(suite, past_the_limit_on_effort_nothing_is_opened_and_that_is_said_once);
}
