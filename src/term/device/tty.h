/* The terminal device, on standard input and output. */
#ifndef WEASELS_TERM_DEVICE_TTY_H
#define WEASELS_TERM_DEVICE_TTY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <termios.h>

#include "base/geometry.h"

struct tty {
    struct termios original;
    const char *volatile restore_first; /* undoes what was switched on later */
    const char *restore;
    /* Pictures are written here. It leads to the terminal or, when muted, nowhere. */
    int picture_fd;
    int nowhere_fd;
};

/* Milliseconds for poll, rounded up; INT64_MAX gives -1. */
int tty_timeout(int64_t deadline);

/* False, with errno set, if there is no terminal. `restore` must outlive the tty. */
bool tty_open(struct tty *tty, const char *restore);
void tty_close(struct tty *tty);
struct point tty_size(void);

/* Makes input raw, even the keys that raise signals, and unmutes. */
void tty_take(const struct tty *tty);

/* The rest are safe in a signal handler. */

/* Writes all, or until the descriptor fails. */
void tty_write(int fd, const char *bytes, size_t size);
/* Lets a write that is blocked in a library finish at once. */
void tty_mute(const struct tty *tty);
/* Sends the restoring sequences, unless the terminal takes none before the deadline. */
void tty_restore_screen(const struct tty *tty, int64_t deadline);
/* Also discards unread input. */
void tty_restore_line(const struct tty *tty);

#endif
