/* Wrapped text. */
#include "support/suite.h"
#include "ui/widgets/panel.h"

START_TEST(paragraphs_break_at_spaces_and_split_long_words)
{
    ck_assert_int_eq(paragraph_rows("", 5), 0);
    ck_assert_int_eq(paragraph_rows("ab cd ef", 5), 2);
    ck_assert_int_eq(paragraph_rows("a\n\nb", 5), 3);
    ck_assert_int_eq(paragraph_rows("abcdefghijk", 5), 3);
    ck_assert_int_eq(paragraph_rows("鼬鼬鼬", 5), 2);
    ck_assert_int_eq(paragraph_rows("ab", 0), 2);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, paragraphs_break_at_spaces_and_split_long_words);
}
