/* A document gives its entries however it was saved, and keeps its lines as they were. */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "sim/random.h"
#include "support/suite.h"
#include "text/document.h"

static const char untidy[] = "\xEF\xBB\xBF; A note\r\n"
                             "\r\n"
                             "  [ Level ] ; top\n"
                             "\tSIZE\t=  100\xC2\xA0"
                             "50   ; wide\r"
                             "hint: a;b = c\n"
                             "# another\n"
                             "title =";

static struct document *parse(const char *text, struct problems *problems)
{
    return document_parse("a.ini", text, strlen(text), problems);
}

static void assert_span(struct text_span span, const char *wanted)
{
    ck_assert_msg(span.length == strlen(wanted) && memcmp(span.start, wanted, span.length) == 0,
                  "'%.*s' is not '%s'", (int)span.length, span.start, wanted);
}

START_TEST(entries_are_plain_and_in_order)
{
    struct problems problems = {0};
    struct document *document = parse(untidy, &problems);
    char text[200] = "";
    for (size_t i = 0; i < document->count; i++) {
        const struct entry *entry = &document->entries[i];
        text_append(text, sizeof text, "%d %s.%s=%s|", entry->line, entry->section,
                    entry->key ? entry->key : "", entry->value);
    }
    ck_assert_str_eq(text, "3 level.=|4 level.size=100 50|5 level.hint=a;b = c|7 level.title=|");
    ck_assert_uint_eq(problems.count, 0);
    document_free(document);
}
END_TEST

START_TEST(lines_keep_their_parts_as_written)
{
    static const struct {
        enum ini_line_kind kind;
        const char *name, *value, *comment;
    } wanted[] = {
        {INI_COMMENT, "", "", "; A note"},
        {INI_BLANK, "", "", ""},
        {INI_HEADING, "Level", "", "; top"},
        {INI_PAIR, "SIZE",
         "100\xC2\xA0"
         "50",
         "; wide"},
        {INI_PAIR, "hint", "a;b = c", ""},
        {INI_COMMENT, "", "", "# another"},
        {INI_PAIR, "title", "", ""},
    };
    struct problems problems = {0};
    struct document *document = parse(untidy, &problems);
    struct ini_line line = document_lines(document);
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        ck_assert(ini_line_next(&line));
        ck_assert_int_eq(line.kind, wanted[i].kind);
        assert_span(line.name, wanted[i].name);
        assert_span(line.value, wanted[i].value);
        assert_span(line.comment, wanted[i].comment);
    }
    ck_assert(!ini_line_next(&line));
    document_free(document);
}
END_TEST

START_TEST(one_value_can_be_replaced_alone)
{
    struct problems problems = {0};
    struct document *document = parse(untidy, &problems);
    struct ini_line line = document_lines(document);
    while (line.number < document_find(document, "level", "size")->line)
        ck_assert(ini_line_next(&line));
    char text[200] = "";
    text_append(text, sizeof text, "%.*s7 8%s", (int)(line.value.start - document->source),
                document->source, line.value.start + line.value.length);
    ck_assert_str_eq(text, "\xEF\xBB\xBF; A note\r\n\r\n  [ Level ] ; top\n\tSIZE\t=  7 8   ; "
                           "wide\rhint: a;b = c\n# another\ntitle =");
    document_free(document);
}
END_TEST

static bool is_within_line(struct text_span part, struct text_span whole)
{
    return part.start >= whole.start && part.start + part.length <= whole.start + whole.length;
}

START_TEST(the_lines_of_any_text_add_up_to_it)
{
    static const char *const bits[] = {"[", "]",    "=",    ":",    ";",        "#",
                                       " ", "\t",   "\r",   "\n",   "\n",       "a",
                                       "é", "\xFF", "\xC2", "\x1B", "\xC2\xA0", "\xE2\x80\x8B"};
    for (uint32_t round = 0, seed = 1; round < 3000; round++) {
        char text[200] = "";
        for (int32_t i = random_between(&seed, 0, 40); i > 0; i--)
            text_append(text, sizeof text, "%s",
                        bits[random_between(&seed, 0, COUNT_OF(bits) - 1)]);
        struct problems problems = {0};
        struct document *document = parse(text, &problems);
        char again[sizeof text] = "";
        for (struct ini_line line = document_lines(document); ini_line_next(&line);) {
            text_append(again, sizeof again, "%.*s", (int)line.whole.length, line.whole.start);
            if (!is_within_line(line.name, line.whole) || !is_within_line(line.value, line.whole) ||
                !is_within_line(line.comment, line.whole))
                ck_abort_msg("a part of line %d strays in round %u", line.number, round);
        }
        ck_assert_str_eq(again, text);
        problems_clear(&problems);
        document_free(document);
    }
}
END_TEST

START_TEST(names_are_never_cut_and_hold_no_controls)
{
    char name[301] = "";
    memset(name, 'n', sizeof name - 1);
    char text[700] = "";
    text_append(text, sizeof text,
                "[%s]\n%s = 1\n[a\x1B"
                "b]\nc\x07 = 2\n",
                name, name);
    struct problems problems = {0};
    struct document *document = parse(text, &problems);
    ck_assert_str_eq(document_find(document, name, name)->value, "1");
    ck_assert_str_eq(document_find(document, "a?b", "c?")->value, "2");
    document_free(document);
}
END_TEST

START_TEST(a_broken_heading_is_one_problem)
{
    struct problems problems = {0};
    struct document *document = parse("[a]\n[b ; c]  \nx = 1\n[d]\ny = 2\n", &problems);
    ck_assert_uint_eq(problems.count, 1);
    ck_assert_str_eq(problems_first(&problems),
                     "a.ini:2: expected KEY = VALUE, a [section] or a ; comment, not '[b ; c]'");
    ck_assert_ptr_null(document_find(document, "a", "x"));
    ck_assert_ptr_nonnull(document_find(document, "d", "y"));
    problems_clear(&problems);
    document_free(document);
}
END_TEST

START_TEST(a_message_quotes_whole_characters_and_no_empty_key)
{
    struct problems problems = {0};
    document_free(parse("[a]\n= 5\n123456789012345678901234567890123456789é\n", &problems));
    assert_contains(problems.messages[0],
                    "expected KEY = VALUE, a [section] or a ; comment, not '= 5'");
    assert_contains(problems.messages[1], "789'");
    problems_clear(&problems);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, entries_are_plain_and_in_order);
    add_test(suite, lines_keep_their_parts_as_written);
    add_test(suite, one_value_can_be_replaced_alone);
    add_test(suite, the_lines_of_any_text_add_up_to_it);
    add_test(suite, names_are_never_cut_and_hold_no_controls);
    add_test(suite, a_broken_heading_is_one_problem);
    add_test(suite, a_message_quotes_whole_characters_and_no_empty_key);
}
