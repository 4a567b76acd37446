#include "term/input/key_report.h"

#include "base/array.h"
#include "base/text.h"
#include "screen/input.h"

/* Keys that type nothing have codes from one of Unicode's private areas. */
enum { FIRST_PRIVATE = 0xE000, LAST_PRIVATE = 0xF8FF, FIRST_KEYPAD = 57399 };
enum { FIRST_SURROGATE = 0xD800, LAST_SURROGATE = 0xDFFF };

/* clang-format off */
static const uint32_t keypad[] = {
    '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '.', '/', '*', '-', '+', PRESS_ENTER, '=', ',',
    PRESS_LEFT, PRESS_RIGHT, PRESS_UP, PRESS_DOWN, PRESS_PAGE_UP, PRESS_PAGE_DOWN,
    PRESS_HOME, PRESS_END, 0 /* Insert */, PRESS_DELETE,
};
/* clang-format on */

static bool is_text(uint32_t code)
{
    return !text_is_control(code) && (code < FIRST_SURROGATE || code > LAST_SURROGATE);
}

static uint32_t key_of_code(int32_t number)
{
    uint32_t code = (uint32_t)number;
    if (code >= FIRST_KEYPAD && code < FIRST_KEYPAD + COUNT_OF(keypad))
        return keypad[code - FIRST_KEYPAD];
    if (code == PRESS_TAB || code == PRESS_ENTER || code == PRESS_ESCAPE || code == PRESS_BACKSPACE)
        return code;
    return is_text(code) && (code < FIRST_PRIVATE || code > LAST_PRIVATE) ? code : 0;
}

uint32_t key_report_keycap(const struct parameters *report)
{
    return key_of_code(report->at[0][0]) ? (uint32_t)report->at[0][0] : 0;
}

static uint32_t capital(uint32_t key)
{
    return key >= 'a' && key <= 'z' ? key - 'a' + 'A' : key;
}

/* Under a layout of another script, Ctrl goes with the Latin letter that shares the key. */
static uint32_t with_ctrl(uint32_t key, uint32_t latin)
{
    uint32_t letter = capital(key > PRESS_BACKSPACE && latin ? latin : key);
    if (letter >= '@' && letter <= '_')
        return PRESS_CTRL(letter);
    return key == ' ' ? 0 : key;
}

/* For a report that comes without its text. */
static uint32_t modified_key(const struct parameters *report)
{
    uint32_t key = key_of_code(report->at[0][0]);
    uint32_t shifted = key_of_code(report->at[0][1]);
    bool has_shift = parameters_have_modifier(report, MODIFIER_SHIFT);
    if (parameters_have_modifier(report, MODIFIER_CTRL))
        return with_ctrl(key, key_of_code(report->at[0][2]));
    if (capital(key) != key)
        return has_shift != parameters_have_modifier(report, MODIFIER_CAPS_LOCK) ? capital(key)
                                                                                 : key;
    return has_shift && shifted ? shifted : key;
}

size_t key_report_keys(const struct parameters *report, uint32_t keys[MOST_PARTS])
{
    if (parameters_have_modifier(report, MODIFIERS_OF_THE_DESKTOP))
        return 0;
    /* Some systems report AltGr as Ctrl and Alt. */
    bool types = !parameters_have_modifier(report, MODIFIER_CTRL) ||
                 parameters_have_modifier(report, MODIFIER_ALT);
    size_t count = 0;
    for (size_t i = 0; types && i < MOST_PARTS; i++)
        if (is_text((uint32_t)report->at[2][i]))
            keys[count++] = (uint32_t)report->at[2][i];
    if (count > 0)
        return count;
    keys[0] = modified_key(report);
    return keys[0] != 0;
}
