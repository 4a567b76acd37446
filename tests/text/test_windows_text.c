#include <stdlib.h>
#include <string.h>

#include "support/suite.h"
#include "text/windows_text.h"

START_TEST(every_character_goes_there_and_back)
{
    for (int byte = 1; byte <= 0xFF; byte++) {
        const char given[] = {(char)byte, '\0'};
        size_t lacking = 0;
        char *text = text_from_windows(given, 1);
        char *back = text_to_windows(text, &lacking);
        ck_assert_str_eq(back, strchr("\x81\x8D\x8F\x90\x9D", byte) ? "?" : given);
        ck_assert_uint_eq(lacking, 0);
        free(text);
        free(back);
    }
}
END_TEST

START_TEST(what_it_lacks_is_counted)
{
    size_t lacking = 0;
    char *bytes = text_to_windows("\u20AC\u732B\u00E9\U0001F600", &lacking);
    ck_assert_str_eq(bytes, "\x80?\xE9?");
    ck_assert_uint_eq(lacking, 2);
    free(bytes);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, every_character_goes_there_and_back);
    add_test(suite, what_it_lacks_is_counted);
}
