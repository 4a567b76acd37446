/* Signals, turned into things that the loop can wait for. A crash restores the terminal at once. */
#ifndef WEASELS_TERM_DEVICE_SIGNALS_H
#define WEASELS_TERM_DEVICE_SIGNALS_H

#include <stdbool.h>

#include "term/device/tty.h"

struct pending_signals {
    bool resized, suspended, continued;
};

/* Returns a descriptor that is readable when a signal is pending, or -1. */
int signals_catch(const struct tty *tty, bool may_suspend);
/* If the run was cut short, the signals that end one are ignored from now on. */
void signals_release(bool cut_short);

struct pending_signals signals_take_pending(void);
/* The first signal that asked the program to end, or 0. Pictures were muted when it came. */
int signals_ending(void);

/* Stops as Ctrl-Z does, and returns when continued: at once, if no shell could do that. */
void signals_stop_process(void);

#endif
