/* What the player does, as screens receive it from any terminal back end. */
#ifndef WEASELS_SCREEN_INPUT_H
#define WEASELS_SCREEN_INPUT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"

/* A key is a Unicode character, a PRESS_CTRL or one of these. The prefix stays clear
 * of curses' KEY_ macros. */
enum special_key {
    PRESS_TAB = '\t',
    PRESS_ENTER = '\r',
    PRESS_ESCAPE = 27,
    PRESS_BACKSPACE = 127,
    PRESS_UP = 0x110001,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_SHIFT_UP,
    PRESS_SHIFT_DOWN,
    PRESS_SHIFT_LEFT,
    PRESS_SHIFT_RIGHT,
    PRESS_SHIFT_TAB,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_DELETE,
    PRESS_F1,
    PRESS_F2,
    PRESS_F3,
    PRESS_F4,
    PRESS_F5,
    PRESS_F6,
    PRESS_F7,
    PRESS_F8,
    PRESS_F9,
    PRESS_F10,
    PRESS_F11,
    PRESS_F12,
};

/* A capital letter, typed with Ctrl. */
#define PRESS_CTRL(letter) ((letter) - '@')

enum input_kind {
    INPUT_KEY,
    INPUT_KEY_RELEASE, /* of `keycap`; with 0, of every key */
    INPUT_MOUSE_MOVE,  /* no button is down */
    INPUT_MOUSE_PRESS,
    INPUT_MOUSE_DRAG,
    INPUT_MOUSE_RELEASE,
    INPUT_WHEEL_UP,
    INPUT_WHEEL_DOWN,
    INPUT_PASTE,   /* one character of pasted text, in `key`; a line end is '\n' */
    INPUT_RESIZE,  /* also the first event of all */
    INPUT_SUSPEND, /* the process is about to stop: pause */
};

enum mouse_button { MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT };

struct input_event {
    enum input_kind kind;
    uint32_t key;
    uint32_t keycap; /* the same whatever the modifiers; 0 if no release will be reported */
    bool is_repeat;  /* known only with a keycap */
    enum mouse_button button;
    struct point cell; /* the mouse's column and row, from 0; for a resize, the new size */
};

/* 1 for a turn of the wheel down, -1 for one up, and 0 for any other event. */
static inline int32_t input_wheel_step(const struct input_event *event)
{
    if (event->kind == INPUT_WHEEL_DOWN)
        return 1;
    return event->kind == INPUT_WHEEL_UP ? -1 : 0;
}

#endif
