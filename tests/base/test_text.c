#include <string.h>

#include "base/text.h"
#include "support/suite.h"

START_TEST(decodes_every_length_of_character)
{
    const char *text = "aé▀🦦";
    ck_assert_uint_eq(text_next(&text), 'a');
    ck_assert_uint_eq(text_next(&text), 0xE9);
    ck_assert_uint_eq(text_next(&text), 0x2580);
    ck_assert_uint_eq(text_next(&text), 0x1F9A6);
    ck_assert_str_eq(text, "");
}
END_TEST

START_TEST(encodes_every_length_of_character)
{
    ck_assert(strcmp(text_encode('a').text, "a") == 0);
    ck_assert(strcmp(text_encode(0xE9).text, "é") == 0);
    ck_assert(strcmp(text_encode(0x2580).text, "▀") == 0);
    ck_assert(strcmp(text_encode(0x1F9A6).text, "🦦") == 0);
}
END_TEST

START_TEST(refuses_overlong_cut_and_surrogate_forms)
{
    ck_assert(!text_is_utf8("\xC0\x9B"));
    ck_assert(!text_is_utf8("\xE2\x96"));
    ck_assert(!text_is_utf8("\xED\xA0\x80"));
    ck_assert(!text_is_utf8("caf\xE9"));
}
END_TEST

START_TEST(disarming_leaves_only_text)
{
    char text[] = "é\x1B[2J\t\xC2\x9B\x9B\a▀";
    text_disarm(text);
    ck_assert_str_eq(text, "é?[2J ???▀");
}
END_TEST

START_TEST(names_are_found_suggested_and_listed)
{
    static const char *const names[] = {"title", "time", "interval", NULL};
    ck_assert_int_eq(names_find(names, "TIME"), 1);
    ck_assert_int_eq(names_find(names, "tim"), -1);
    ck_assert_str_eq(names_nearest(names, "Intervall"), "interval");
    char list[32] = "";
    names_append(list, sizeof list, names);
    ck_assert_str_eq(list, "title, time or interval");
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, decodes_every_length_of_character);
    add_test(suite, encodes_every_length_of_character);
    add_test(suite, refuses_overlong_cut_and_surrogate_forms);
    add_test(suite, disarming_leaves_only_text);
    add_test(suite, names_are_found_suggested_and_listed);
}
