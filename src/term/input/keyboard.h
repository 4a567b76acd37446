/* Reads the terminal, and turns Ctrl-C, Ctrl-\ and Ctrl-Z into signals. The kernel would do that,
 * but it cannot tell a key from a byte in a paste. While the program is busy a timer goes on
 * reading, so those keys still reach a game that is blocked or has hung. */
#ifndef WEASELS_TERM_INPUT_KEYBOARD_H
#define WEASELS_TERM_INPUT_KEYBOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "term/device/tty.h"

/* Keys that raised signals are left out, and a paste that was abandoned gains a closing bracket. */
struct keyboard_input {
    const char *bytes; /* they last until the next wait */
    size_t size;
    bool hung_up;
};

/* For as long as the line is raw. Uses SIGALRM. */
void keyboard_take(const struct tty *tty, bool may_suspend);
void keyboard_release(void);

/* Returns when there is input, when `wake_fd` (which may be -1) is readable, or at the deadline. */
struct keyboard_input keyboard_wait(int wake_fd, int64_t deadline);

#endif
