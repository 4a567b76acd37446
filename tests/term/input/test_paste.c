#include "base/array.h"
#include "base/microseconds.h"
#include "support/suite.h"
#include "term/input/paste.h"

static void follow(struct paste *paste, const char *bytes, int64_t now)
{
    for (; *bytes; bytes++)
        paste_follow(paste, (uint8_t)*bytes, now);
}

START_TEST(text_that_keeps_coming_keeps_a_paste_open)
{
    struct paste paste = {0};
    follow(&paste, PASTE_OPENING_BRACKET, 0);
    for (int64_t now = 0; now < 60LL * SECOND; now += SECOND / 7) {
        ck_assert(paste.is_open && !paste_is_abandoned(&paste, now));
        follow(&paste, "x", now);
    }
    follow(&paste, PASTE_CLOSING_BRACKET, 60LL * SECOND);
    ck_assert(!paste.is_open && !paste_is_abandoned(&paste, INT64_MAX));
}
END_TEST

static const char *const no_paste[] = {"", "\033[0n", "\033[<35;9;9M", "\003", "q"};

START_TEST(replies_the_mouse_and_trying_the_keys_do_not)
{
    struct paste paste = {0};
    follow(&paste, PASTE_OPENING_BRACKET "a long note, which is cut short", 0);
    int64_t now = 0;
    for (; now < 4LL * SECOND; now += SECOND / 2)
        follow(&paste, no_paste[_i], now);
    ck_assert(paste_is_abandoned(&paste, now));
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, text_that_keeps_coming_keeps_a_paste_open);
    add_loop_test(suite, replies_the_mouse_and_trying_the_keys_do_not, 0, COUNT_OF(no_paste));
}
