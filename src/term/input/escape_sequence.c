#include "term/input/escape_sequence.h"

#include <string.h>

#include "base/array.h"
#include "term/input/key_report.h"

#define FOCUS_LOST "[O"

/* The bits of a mouse report's first number. */
enum { BUTTON_BITS = 3, NO_BUTTON = 3, MOTION_BIT = 32, WHEEL_BIT = 64, EXTRA_BUTTON_BIT = 128 };

enum { WHEEL_UP_BUTTON = 0, WHEEL_DOWN_BUTTON = 1 };

/* Terminals without SGR reports send "[M" and three bytes, each this much above its value. */
enum { OLD_MOUSE_LENGTH = 5, OLD_MOUSE_OFFSET = 32 };

/* The keys of the xterm, VT220, rxvt and Linux families, in either cursor mode. A terminfo entry
 * lists one family and one mode, and over SSH it is often not the player's. */
static const struct {
    char letter;        /* the sequence ends in this, */
    int32_t numbers[2]; /* or in one of these and a tilde */
    uint32_t key;
} keys[] = {
    {'A', {0}, PRESS_UP},          {'B', {0}, PRESS_DOWN},       {'C', {0}, PRESS_RIGHT},
    {'D', {0}, PRESS_LEFT},        {'a', {0}, PRESS_SHIFT_UP},   {'b', {0}, PRESS_SHIFT_DOWN},
    {'c', {0}, PRESS_SHIFT_RIGHT}, {'d', {0}, PRESS_SHIFT_LEFT}, {'Z', {0}, PRESS_SHIFT_TAB},
    {'M', {0}, PRESS_ENTER},       {'H', {1, 7}, PRESS_HOME},    {'F', {4, 8}, PRESS_END},
    {0, {3}, PRESS_DELETE},        {0, {5}, PRESS_PAGE_UP},      {0, {6}, PRESS_PAGE_DOWN},
    {'P', {11}, PRESS_F1},         {'Q', {12}, PRESS_F2},        {'R', {13}, PRESS_F3},
    {'S', {14}, PRESS_F4},         {0, {15}, PRESS_F5},          {0, {17}, PRESS_F6},
    {0, {18}, PRESS_F7},           {0, {19}, PRESS_F8},          {0, {20}, PRESS_F9},
    {0, {21}, PRESS_F10},          {0, {23}, PRESS_F11},         {0, {24}, PRESS_F12},
};

static bool starts_with(const char *sequence, const char start[static 2])
{
    return sequence[0] == start[0] && sequence[1] == start[1];
}

bool escape_sequence_is_whole(const char *start, size_t length, uint8_t last)
{
    if (starts_with(start, "[M"))
        return length == OLD_MOUSE_LENGTH;
    if (starts_with(start, "[["))
        return length == 3;
    /* rxvt ends its shifted keys with a dollar sign. */
    return last >= '@' || (last == '$' && start[1] != '?');
}

static bool decode_mouse(int32_t code, struct point from_one, bool released,
                         struct input_event *event)
{
    int32_t button = code & BUTTON_BITS;
    *event = (struct input_event){.cell = {max32(from_one.x - 1, 0), max32(from_one.y - 1, 0)}};
    if (code & EXTRA_BUTTON_BIT)
        return false;
    if (code & WHEEL_BIT) {
        event->kind = button == WHEEL_UP_BUTTON ? INPUT_WHEEL_UP : INPUT_WHEEL_DOWN;
        return (button == WHEEL_UP_BUTTON || button == WHEEL_DOWN_BUTTON) && !released;
    }
    if (button != NO_BUTTON)
        event->button = (enum mouse_button)button;
    if (code & MOTION_BIT)
        event->kind = button == NO_BUTTON ? INPUT_MOUSE_MOVE : INPUT_MOUSE_DRAG;
    else
        event->kind = released || button == NO_BUTTON ? INPUT_MOUSE_RELEASE : INPUT_MOUSE_PRESS;
    return true;
}

static bool decode_sgr_mouse(const char *text, struct input_event *event)
{
    struct parameters report;
    if (!parameters_read(text, &report) || report.field_count != 3 || !strchr("Mm", report.final))
        return false;
    return decode_mouse(report.at[0][0], (struct point){report.at[1][0], report.at[2][0]},
                        report.final == 'm', event);
}

static bool decode_old_mouse(const uint8_t bytes[static 3], struct input_event *event)
{
    struct point from_one = {bytes[1] - OLD_MOUSE_OFFSET, bytes[2] - OLD_MOUSE_OFFSET};
    return decode_mouse(bytes[0] - OLD_MOUSE_OFFSET, from_one, false, event);
}

static uint32_t find_key(const struct parameters *report)
{
    int32_t number = report->final == '~' ? report->at[0][0] : 0;
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        bool numbered =
            number > 0 && (keys[i].numbers[0] == number || keys[i].numbers[1] == number);
        if (numbered || keys[i].letter == report->final)
            return keys[i].key;
    }
    return 0;
}

/* The Linux console sends "[[" and a letter for each of the first function keys. */
static uint32_t linux_function_key(char letter)
{
    static const uint32_t from_a[] = {PRESS_F1, PRESS_F2, PRESS_F3, PRESS_F4, PRESS_F5};
    return letter >= 'A' && letter <= 'E' ? from_a[letter - 'A'] : 0;
}

static uint32_t with_shift(uint32_t key)
{
    static const struct {
        uint32_t plain, shifted;
    } pairs[] = {
        {PRESS_UP, PRESS_SHIFT_UP},     {PRESS_DOWN, PRESS_SHIFT_DOWN},
        {PRESS_LEFT, PRESS_SHIFT_LEFT}, {PRESS_RIGHT, PRESS_SHIFT_RIGHT},
        {PRESS_TAB, PRESS_SHIFT_TAB},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        if (pairs[i].plain == key)
            return pairs[i].shifted;
    return key;
}

static size_t decode_keys(const char *text, struct input_event events[MOST_DECODED])
{
    struct parameters report;
    if (!parameters_read(text, &report) || (report.final != 'u' && report.field_count > 2))
        return 0;
    uint32_t meant[MOST_DECODED] = {find_key(&report)};
    uint32_t keycap = meant[0];
    size_t count = meant[0] != 0;
    if (report.final == 'u') {
        keycap = key_report_keycap(&report);
        count = key_report_keys(&report, meant);
    }
    if (parameters_stroke(&report) == STROKE_RELEASE) {
        events[0] = (struct input_event){.kind = INPUT_KEY_RELEASE, .keycap = keycap};
        return keycap != 0;
    }
    bool has_shift = parameters_have_modifier(&report, MODIFIER_SHIFT);
    for (size_t i = 0; i < count; i++)
        events[i] = (struct input_event){.kind = INPUT_KEY,
                                         .key = has_shift ? with_shift(meant[i]) : meant[i],
                                         .keycap = keycap,
                                         .is_repeat = parameters_stroke(&report) == STROKE_REPEAT};
    return count;
}

size_t escape_sequence_decode(const char *sequence, struct input_event events[MOST_DECODED])
{
    if (starts_with(sequence, "[<"))
        return decode_sgr_mouse(sequence + 2, events);
    if (starts_with(sequence, "[M"))
        return decode_old_mouse((const uint8_t *)sequence + 2, events);
    if (starts_with(sequence, "[[")) {
        events[0] = (struct input_event){.kind = INPUT_KEY, .key = linux_function_key(sequence[2])};
        return events[0].key != 0;
    }
    if (strcmp(sequence, FOCUS_LOST) == 0) {
        events[0] = (struct input_event){.kind = INPUT_KEY_RELEASE};
        return 1;
    }
    return decode_keys(sequence + 1, events);
}
