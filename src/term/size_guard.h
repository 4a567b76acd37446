/* Stands between the loop and a client. While the window is too small it shows a notice in the
 * client's place and stops the client's clock, so that play goes on from where it was. */
#ifndef WEASELS_TERM_SIZE_GUARD_H
#define WEASELS_TERM_SIZE_GUARD_H

#include "screen/client.h"

enum { TERMINAL_MIN_COLUMNS = 40, TERMINAL_MIN_ROWS = 12 };

struct size_guard {
    const struct client *client;
    bool too_small;
    int64_t stopped_at, time_lost;
};

/* The guard and the guarded client outlive the result. */
struct client size_guard_wrap(struct size_guard *guard, const struct client *client);

#endif
