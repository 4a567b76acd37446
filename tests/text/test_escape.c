#include <stdlib.h>
#include <string.h>

#include "support/suite.h"
#include "text/document.h"
#include "text/escape.h"
#include "text/paths.h"

START_TEST(every_byte_comes_back_from_a_key_and_from_a_value)
{
    char name[256] = "";
    for (size_t i = 0; i < sizeof name - 1; i++)
        name[i] = (char)(uint8_t)(i + 1);
    char *key = text_escape(name, true);
    char *value = text_escape(name, false);
    char *text = path_format("[a]\n%s = %s\n", key, value);
    struct problems problems = {0};
    struct document *document = document_parse("a.ini", text, strlen(text), &problems);
    char *from_key = text_unescape(document->entries[1].key);
    char *from_value = text_unescape(document->entries[1].value);
    ck_assert_str_eq(from_key, name);
    ck_assert_str_eq(from_value, name);
    free(key), free(value), free(text), free(from_key), free(from_value);
    document_free(document);
}
END_TEST

START_TEST(a_stray_percent_sign_stands_for_itself)
{
    char *plain = text_unescape("5% %g1 %00 %4");
    ck_assert_str_eq(plain, "5% %g1 %00 %4");
    free(plain);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, every_byte_comes_back_from_a_key_and_from_a_value);
    add_test(suite, a_stray_percent_sign_stands_for_itself);
}
