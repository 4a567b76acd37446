#include <string.h>

#include "base/array.h"
#include "base/microseconds.h"
#include "base/text.h"
#include "support/suite.h"
#include "term/input/input_filter.h"

struct listener {
    struct input_filter filter;
    char heard[512];
};

static void note_event(void *context, const struct input_event *event)
{
    static const char *const kinds[] = {"key",  "lift",    "move", "press",
                                        "drag", "release", "up",   "down"};
    static const char *const names[] = {"Up",    "Down", "Left", "Right", "UP",   "DOWN", "LEFT",
                                        "RIGHT", "TAB",  "Home", "End",   "PgUp", "PgDn", "Delete"};
    struct listener *listener = context;
    char *heard = listener->heard;
    size_t size = sizeof listener->heard;
    if (event->kind == INPUT_PASTE)
        text_append(heard, size, event->key >= ' ' && event->key < 127 ? "'%c" : "'#%x",
                    event->key);
    else if (event->kind == INPUT_KEY_RELEASE)
        text_append(heard, size, "^%x ", event->keycap);
    else if (event->kind != INPUT_KEY)
        text_append(heard, size, "%s%d@%d,%d ", kinds[event->kind], event->button, event->cell.x,
                    event->cell.y);
    else if (event->key >= PRESS_F1)
        text_append(heard, size, "F%u ", event->key - PRESS_F1 + 1);
    else if (event->key >= PRESS_UP)
        text_append(heard, size, "%s ", names[event->key - PRESS_UP]);
    else
        text_append(heard, size, event->key > ' ' && event->key < 127 ? "%c " : "#%x ", event->key);
    if (event->kind == INPUT_KEY && event->keycap)
        text_append(heard, size, "%s%x ", event->is_repeat ? "=" : "_", event->keycap);
}

static void note_reply(void *context, enum terminal_reply reply)
{
    static const char *const names[] = {
        [REPLY_STATUS] = "reply", [REPLY_KEY_PROTOCOL] = "kitty", [REPLY_GNU_SCREEN] = "screen"};
    struct listener *listener = context;
    text_append(listener->heard, sizeof listener->heard, "%s ", names[reply]);
}

static void listen_with(struct listener *listener)
{
    *listener = (struct listener){.filter.sink = {listener, note_event, note_reply}};
}

static void push(struct listener *listener, const char *bytes, int64_t now)
{
    input_filter_push(&listener->filter, bytes, strlen(bytes), now);
}

#define PASTE(text) "\033[200~" text "\033[201~"
#define KEY(report) "\033[" report "u"
#define RELEASES_ON KEY("?31")

static const struct {
    const char *bytes, *heard;
} samples[] = {
    {"a?\t\r\n\b\177\001", "a ? #9 #d #d #7f #7f #1 "},
    {"é鼬🦦", "#e9 #9f2c #1f9a6 "},
    {"\xe9x\x80\xc2\x9by", "x y "},
    {"\033[A\033OB\033[D\033OC", "Up Down Left Right "},
    {"\033[1;2A\033[1;6D\033[1;5C\033[b\033[Z", "UP LEFT Right DOWN TAB "},
    {"\033[H\033OF\033[1~\033[8~\033[3~\033[5~\033[6;5~", "Home End Home End Delete PgUp PgDn "},
    {"\033OP\033[15~\033[24~\033[[A\033[[E\033[12~", "F1 F5 F12 F1 F5 F2 "},
    {"\033[<0;1;1M\033[<32;300;2M\033[<0;300;2m", "press0@0,0 drag0@299,1 release0@299,1 "},
    {"\033[<35;224;60M\033[<2;5;6M\033[<17;5;6M", "move0@223,59 press2@4,5 press1@4,5 "},
    {"\033[<64;3;4M\033[<65;3;4M\033[<66;3;4M\033[<128;3;4M", "up0@2,3 down0@2,3 "},
    {"\033[M !\"\033[M#\xff!", "press0@0,1 release0@222,0 "},
    {"a\033[0nb\033[0n", "a reply b reply "},
    {"\033[>83;40900;0c\033[>41;379;0c\033[>1;10;0c\033[>830;0;0c", "screen "},
    {"\033\033[0n\033x", "#1b reply #1b x "},
    {"\033[?69;1$y\033[201~\033[I\033[3$z", "z "},
    {"\033[<0;1\033[Aq", "Up q "},
    {"\033[<0;99999999999;1M\033[<0;1M\033[<0;1;1;1Mq", "q "},
    {"\033[1111111111111111111111111111111111111111111111111111111111111111111111Aq", "q "},
    {"a" PASTE("q é") "b", "a 'q' '#e9b "},
    {PASTE("a\r\nb\r\rc\n\td\r") PASTE("\n"), "'a'#a'b'#a'#a'c'#a' 'd'#a'#a"},
    {PASTE("\003\b\177\014\xc2\x9b\xff!"), "'!"},
    {PASTE("\033[A\033OP\033[<0;1;1M\033[31mx\033y\033[200~z") "q", "'x'y'zq "},
    {PASTE("\033") PASTE("\033[") PASTE("\033[M") PASTE("\xe9") "q", "q "},
    {PASTE("a\033[0nb"), "'areply 'b"},
    {"\033" PASTE("q"), "#1b 'q"},

    /* The kitty keyboard protocol. A press is _KEYCAP, a repeat =KEYCAP and a release ^KEYCAP. */
    {RELEASES_ON KEY("108;;108") KEY("108;1:2;108") KEY("108;1:3"), "kitty l _6c l =6c ^6c "},
    {RELEASES_ON "\033[C\033[1;2:2C\033[1;6:3C", "kitty Right _110004 RIGHT =110004 ^110004 "},
    {RELEASES_ON KEY("108:76;2;76") KEY("57441;1:3") KEY("108;1:3"), "kitty L _6c ^6c "},
    {RELEASES_ON KEY("?0") "\033[C" KEY("?3") "\033[C", "kitty kitty Right kitty Right "},
    {RELEASES_ON "l" KEY("0;;26085:26412") "\033[I\033[O", "kitty l #65e5 #672c ^0 "},
    {KEY("27") KEY("13") KEY("9") KEY("9;2") KEY("127") KEY("32;;32"), "#1b #d #9 TAB #7f #20 "},
    {"\033[1;129A\033[1;194A\033[3;1:2~\033[P\033[13~\033[13;1:3~", "Up UP Delete F1 F3 ^110011 "},
    {KEY("97;65;65") KEY("97;65") KEY("97;66") KEY("97;2") KEY("47:63;2"), "A A a A ? "},
    {KEY("1076::108;;1076") KEY("1076:1044:108;2;1044") KEY("101;;233"), "#434 #414 #e9 "},
    {KEY("97;5") KEY("97;197") KEY("1092::97;5") KEY("92;5") KEY("104;5"), "#1 #1 #1 #1c #7f "},
    {KEY("97;5;97") KEY("113;7;64") KEY("120;3") KEY("120;9") KEY("32;5"), "#1 @ x "},
    {KEY("57403;129;52") KEY("57417") KEY("57419;2") KEY("57414") KEY("57413"), "4 Left UP #d + "},
    {KEY("57441;2") KEY("57358;65") KEY("57425") KEY("57428;1:3") "\033[E", ""},
    {KEY("") KEY("1") KEY("55296") KEY("1114113") KEY("0;;27:155") KEY("97;1;97;1"), ""},
    {PASTE("a" KEY("113") KEY("?31") KEY("108;1:3")) "\033[C", "'a^6c Right "},
};

START_TEST(bytes_mean_the_same_wherever_they_are_split)
{
    const char *bytes = samples[_i].bytes;
    for (size_t split = 0; split <= strlen(bytes); split++) {
        struct listener listener;
        listen_with(&listener);
        input_filter_push(&listener.filter, bytes, split, 0);
        push(&listener, bytes + split, 1000);
        ck_assert_str_eq(listener.heard, samples[_i].heard);
    }
}
END_TEST

START_TEST(escape_alone_is_a_key_after_a_short_wait)
{
    struct listener listener;
    listen_with(&listener);
    ck_assert_int_eq(input_filter_deadline(&listener.filter, false), INT64_MAX);
    push(&listener, "\033", SECOND);
    ck_assert_str_eq(listener.heard, "");
    ck_assert_int_le(input_filter_deadline(&listener.filter, false), SECOND + SECOND / 10);
    ck_assert_int_ge(input_filter_deadline(&listener.filter, true), SECOND + SECOND / 2);
    input_filter_expire(&listener.filter);
    push(&listener, "O", 2 * SECOND);
    ck_assert_str_eq(listener.heard, "#1b O ");
}
END_TEST

START_TEST(the_late_rest_of_a_sequence_is_not_taken_for_keys)
{
    struct listener listener;
    listen_with(&listener);
    push(&listener, "\033", 0);
    input_filter_expire(&listener.filter);
    push(&listener, "[0n\033[<0;", SECOND);
    ck_assert_int_eq(input_filter_deadline(&listener.filter, false), INT64_MAX);
    push(&listener, "7;8M", 9 * SECOND);
    ck_assert_str_eq(listener.heard, "#1b reply press0@6,7 ");
}
END_TEST

START_TEST(a_bracket_typed_after_escape_is_a_key)
{
    struct listener listener;
    listen_with(&listener);
    push(&listener, "\033", 0);
    input_filter_expire(&listener.filter);
    push(&listener, "[", SECOND);
    input_filter_expire(&listener.filter);
    push(&listener, "A\033", 2 * SECOND);
    input_filter_expire(&listener.filter);
    push(&listener, "[A", 9 * SECOND);
    ck_assert_str_eq(listener.heard, "#1b [ A #1b [ A ");
}
END_TEST

START_TEST(a_slow_paste_is_text_to_its_end)
{
    struct listener listener;
    listen_with(&listener);
    int64_t now = 0;
    for (const char *byte = PASTE("a quick note, and\033[A a slow one") "q"; *byte; byte++) {
        if (now >= input_filter_deadline(&listener.filter, false))
            input_filter_expire(&listener.filter);
        input_filter_push(&listener.filter, byte, 1, now);
        now += SECOND / 7;
    }
    /* What comes before the opening bracket is whole cannot be told from keys. */
    ck_assert_str_eq(strchr(listener.heard, '\''),
                     "'a' 'q'u'i'c'k' 'n'o't'e',' 'a'n'd' 'a' 's'l'o'w' 'o'n'eq ");
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, bytes_mean_the_same_wherever_they_are_split, 0, COUNT_OF(samples));
    add_test(suite, escape_alone_is_a_key_after_a_short_wait);
    add_test(suite, the_late_rest_of_a_sequence_is_not_taken_for_keys);
    add_test(suite, a_bracket_typed_after_escape_is_a_key);
    add_test(suite, a_slow_paste_is_text_to_its_end);
}
