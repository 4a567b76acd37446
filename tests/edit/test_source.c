/* Changing INI text in place. */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"
#include "edit/text/change.h"
#include "edit/text/value.h"
#include "support/suite.h"

#define BOM "\xEF\xBB\xBF"

static char *text;

static void start(const char *with)
{
    must_set_text(&text, with);
}

static void tear_down(void)
{
    free(text);
    text = NULL;
}

START_TEST(a_value_changes_and_nothing_round_it)
{
    start("[Level]\r\n\t Title\t=  Old   ; why\r\nsize: 1 2");
    source_set(&text, "level", "title", "New");
    source_set(&text, "level", "size", "3 4");
    ck_assert_str_eq(text, "[Level]\r\n\t Title\t=  New   ; why\r\nsize: 3 4");
}
END_TEST

START_TEST(an_empty_value_is_filled_clear_of_its_comment)
{
    start("[a]\nx =\ny = ; later\n");
    source_set(&text, "a", "x", "1");
    source_set(&text, "a", "y", "2");
    ck_assert_str_eq(text, "[a]\nx = 1\ny = 2 ; later\n");
}
END_TEST

START_TEST(the_last_of_a_repeated_key_is_set_and_all_are_removed)
{
    start("[a]\nx = 1\n[b]\nx = 5\n[a]\nx = 2\n");
    source_set(&text, "a", "x", "3");
    ck_assert_str_eq(text, "[a]\nx = 1\n[b]\nx = 5\n[a]\nx = 3\n");
    source_set(&text, "a", "x", NULL);
    ck_assert_str_eq(text, "[a]\n[b]\nx = 5\n[a]\n");
}
END_TEST

static const struct {
    const char *before, *after;
} additions[] = {
    {"[a]\nx = 1\n\n; next\n[b]\n", "[a]\nx = 1\nk = v\n\n; next\n[b]\n"},
    {"[a]\r\n  x=1\r\n", "[a]\r\n  x=1\r\n  k=v\r\n"},
    {"[a]\rx = 1\r", "[a]\rx = 1\rk = v\r"},
    {"[a]\r\nx = 1", "[a]\r\nx = 1\r\nk = v"},
    {BOM "[A]\n", BOM "[A]\nk = v\n"},
    {"[b]\r\n", "[b]\r\n\r\n[a]\r\nk = v\r\n"},
    {"[b]\n\n", "[b]\n\n[a]\nk = v\n"},
    {"", "[a]\nk = v\n"},
};

START_TEST(a_new_line_takes_its_neighbours_style)
{
    start(additions[_i].before);
    int32_t line = source_add(&text, "a", "k", "v");
    ck_assert_str_eq(text, additions[_i].after);
    ck_assert_int_eq(line, source_find(text, "a", "k").number);
}
END_TEST

START_TEST(the_mark_stays_first_and_a_missing_line_end_stays_missing)
{
    start(BOM "; one\r\n; two\r\n; three");
    source_swap(&text, 1, 3);
    ck_assert_str_eq(text, BOM "; three\r\n; two\r\n; one");
    source_remove(&text, 1);
    source_remove(&text, 2);
    ck_assert_str_eq(text, BOM "; two");
    source_insert(&text, 0, "; top");
    ck_assert_str_eq(text, BOM "; top\n; two");
}
END_TEST

START_TEST(words_change_between_their_own_separators)
{
    start("rect = +10,\t20,\u00A0 030 , 4 steel # note 7 ; more");
    struct ini_line line = source_line(text, 1);
    ck_assert_int_eq(value_word_count(&line), 5);
    value_set_number(&text, 1, 0, 10);
    value_set_number(&text, 1, 2, -5);
    value_insert_word(&text, 1, 9, "rough");
    value_remove_word(&text, 1, 4);
    ck_assert_str_eq(text, "rect = +10,\t20,\u00A0 -5 , 4 rough # note 7 ; more");
}
END_TEST

#define BASE "[a]\nx = 1\ny = 2\nz = 3\n"

static const struct {
    const char *mine, *theirs, *merged;
} merges[] = {
    {"[a]\nx = 7\ny = 2\nz = 3\n", "[a]\nx = 1\ny = 8\nz = 3\n", "[a]\nx = 7\ny = 8\nz = 3\n"},
    {"[a]\nx = 7\ny = 2\nz = 9\n", "[a]\nx = 1\ny = 8\nz = 3\n", "[a]\nx = 7\ny = 8\nz = 9\n"},
    {"[a]\nx = 1\ny = 8\nz = 3\n", "[a]\nx = 7\ny = 2\nz = 9\n", "[a]\nx = 7\ny = 8\nz = 9\n"},
    {"[a]\nx = 7\ny = 2\nz = 3\n", BASE "; end\n", "[a]\nx = 7\ny = 2\nz = 3\n; end\n"},
    {"[a]\nx = 7\ny = 2\nz = 3\n", "; top\n" BASE, "; top\n[a]\nx = 7\ny = 2\nz = 3\n"},
    {"[a]\nx = 1\nz = 3\n", "[a]\nx = 7\ny = 2\nz = 3\n", "[a]\nx = 7\nz = 3\n"},
    {BASE, "anything", "anything"},
    {"[a]\nx = 7\ny = 2\nz = 3\n", "[a]\nx = 8\ny = 2\nz = 3\n", NULL},
    {"[a]\nx = 10\ny = 2\nz = 3\n", "[a]\nxx = 1\ny = 2\nz = 3\n", NULL},
    {"[a]\nx = 1\nz = 3\n", "[a]\nx = 1\ny = 8\nz = 3\n", NULL},
    {"[a]\nx = 7\ny = 2\nz = 3\n", "", NULL},
};

START_TEST(changes_merge_only_where_they_touch_other_lines)
{
    text = text_merge(BASE, merges[_i].mine, merges[_i].theirs);
    ck_assert_pstr_eq(text, merges[_i].merged);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, NULL, tear_down);
    add_test(suite, a_value_changes_and_nothing_round_it);
    add_test(suite, an_empty_value_is_filled_clear_of_its_comment);
    add_test(suite, the_last_of_a_repeated_key_is_set_and_all_are_removed);
    add_loop_test(suite, a_new_line_takes_its_neighbours_style, 0, COUNT_OF(additions));
    add_test(suite, the_mark_stays_first_and_a_missing_line_end_stays_missing);
    add_test(suite, words_change_between_their_own_separators);
    add_loop_test(suite, changes_merge_only_where_they_touch_other_lines, 0, COUNT_OF(merges));
}
