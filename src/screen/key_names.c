#include "screen/key_names.h"

#include <stdio.h>

#include "base/array.h"
#include "base/text.h"

static const struct {
    uint32_t key;
    const char *name;
} named_keys[] = {
    {' ', "Space"},
    {PRESS_TAB, "Tab"},
    {PRESS_ENTER, "Enter"},
    {PRESS_ESCAPE, "Esc"},
    {PRESS_BACKSPACE, "Backspace"},
    {PRESS_UP, "Up"},
    {PRESS_DOWN, "Down"},
    {PRESS_LEFT, "Left"},
    {PRESS_RIGHT, "Right"},
    {PRESS_SHIFT_UP, "Shift-Up"},
    {PRESS_SHIFT_DOWN, "Shift-Down"},
    {PRESS_SHIFT_LEFT, "Shift-Left"},
    {PRESS_SHIFT_RIGHT, "Shift-Right"},
    {PRESS_SHIFT_TAB, "Shift-Tab"},
    {PRESS_HOME, "Home"},
    {PRESS_END, "End"},
    {PRESS_PAGE_UP, "Page-Up"},
    {PRESS_PAGE_DOWN, "Page-Down"},
    {PRESS_DELETE, "Delete"},
    {PRESS_F1, "F1"},
    {PRESS_F2, "F2"},
    {PRESS_F3, "F3"},
    {PRESS_F4, "F4"},
    {PRESS_F5, "F5"},
    {PRESS_F6, "F6"},
    {PRESS_F7, "F7"},
    {PRESS_F8, "F8"},
    {PRESS_F9, "F9"},
    {PRESS_F10, "F10"},
    {PRESS_F11, "F11"},
    {PRESS_F12, "F12"},
    {',', "Comma"},
    {';', "Semicolon"},
    {'#', "Hash"},
    {0, "none"},
};

struct key_name key_spelling(uint32_t key)
{
    struct key_name name = {""};
    for (size_t i = 0; i < COUNT_OF(named_keys); i++)
        if (named_keys[i].key == key)
            snprintf(name.text, sizeof name.text, "%s", named_keys[i].name);
    if (name.text[0])
        return name;
    if (key < ' ')
        snprintf(name.text, sizeof name.text, "Ctrl-%c", (char)('@' + key));
    else
        snprintf(name.text, sizeof name.text, "%s", text_encode(key).text);
    return name;
}

struct key_name key_name(uint32_t key)
{
    bool printable = key > ' ' && key < PRESS_BACKSPACE;
    return printable ? (struct key_name){{(char)key}} : key_spelling(key);
}

static uint32_t find_between(uint32_t first, uint32_t last, const char *name)
{
    for (uint32_t key = first; key <= last; key++)
        if (text_same(key_spelling(key).text, name))
            return key;
    return 0;
}

uint32_t key_from_name(const char *name)
{
    const char *rest = name;
    uint32_t character = *name ? text_next(&rest) : 0;
    if (!*rest)
        return character == TEXT_INVALID ? 0 : character;
    uint32_t key = find_between(1, PRESS_BACKSPACE, name);
    return key ? key : find_between(PRESS_UP, PRESS_F12, name);
}

bool key_can_be_bound(uint32_t key)
{
    static const uint32_t reserved[] = {
        0,    PRESS_ESCAPE, PRESS_CTRL('C'), PRESS_CTRL('L'), PRESS_CTRL('Z'),
        0xA0, 0x200B,       0x202F,          0xFEFF, /* which files read as spaces */
    };
    for (size_t i = 0; i < COUNT_OF(reserved); i++)
        if (key == reserved[i])
            return false;
    if (key >= PRESS_UP)
        return key <= PRESS_F12;
    return key <= PRESS_BACKSPACE || !text_is_control(key);
}
