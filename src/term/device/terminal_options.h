/* What the player may choose about the use of the terminal. */
#ifndef WEASELS_TERM_DEVICE_TERMINAL_OPTIONS_H
#define WEASELS_TERM_DEVICE_TERMINAL_OPTIONS_H

#include <stdbool.h>

#include "screen/cells.h"

enum terminal_backend { BACKEND_AUTO, BACKEND_CURSES, BACKEND_TICKIT };

/* Zeroed options are the defaults. */
struct terminal_options {
    enum terminal_backend backend;
    enum colour_depth colours; /* at most; the terminal and NO_COLOR may lower it */
    bool ascii;
    bool no_suspend; /* Ctrl-Z does nothing */
};

#endif
