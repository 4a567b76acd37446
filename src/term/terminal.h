/* Runs a client on the terminal, and restores the terminal however that ends. */
#ifndef WEASELS_TERM_TERMINAL_H
#define WEASELS_TERM_TERMINAL_H

#include <stdbool.h>

#include "screen/client.h"

/* In a smaller window a notice is shown in the client's place, and the client's clock stops. */
enum { TERMINAL_MIN_COLUMNS = 40, TERMINAL_MIN_ROWS = 12 };

enum terminal_backend { BACKEND_AUTO, BACKEND_CURSES, BACKEND_TICKIT };

/* Zeroed options are the defaults. */
struct terminal_options {
    enum terminal_backend backend;
    enum colour_depth colours; /* at most; the terminal and NO_COLOR may lower it */
    bool ascii;
    bool no_suspend; /* Ctrl-Z does nothing */
};

enum terminal_ending {
    TERMINAL_FINISHED, /* the client said so */
    TERMINAL_HUNG_UP,
    TERMINAL_SIGNALLED, /* Ctrl-C too */
    TERMINAL_UNUSABLE,  /* the client never ran */
};

struct terminal_result {
    enum terminal_ending ending;
    int exit_status;   /* 0, 128 plus the signal's number, or 2 if unusable */
    char message[200]; /* why it is unusable, with no newline */
};

/* Sets LC_CTYPE. After a hangup or a signal, the signals that end a run stay ignored, so that the
 * caller can save before it exits. */
struct terminal_result terminal_run(const struct client *client,
                                    const struct terminal_options *options);

#endif
