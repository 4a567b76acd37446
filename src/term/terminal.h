/* Runs a client on the terminal, and restores the terminal however that ends. */
#ifndef WEASELS_TERM_TERMINAL_H
#define WEASELS_TERM_TERMINAL_H

#include "screen/client.h"
#include "term/device/terminal_options.h"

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

/* The window may be of any size, so put the client behind a size_guard.
 * Sets LC_CTYPE. After a hangup or a signal, the signals that end a run stay ignored, so that the
 * caller can save before it exits. */
struct terminal_result terminal_run(const struct client *client,
                                    const struct terminal_options *options);

#endif
