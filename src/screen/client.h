/* The seam between screens and terminal: the terminal's loop drives a client through this. */
#ifndef WEASELS_SCREEN_CLIENT_H
#define WEASELS_SCREEN_CLIENT_H

#include <stdbool.h>
#include <stdint.h>

#include "screen/cells.h"
#include "screen/input.h"

/* Times are microseconds on a monotonic clock. */
#define CLIENT_NEVER INT64_MAX

struct client_status {
    bool changed;    /* it would paint something new */
    bool finished;   /* the player has left */
    int64_t wake_at; /* when to update again if no input comes, or CLIENT_NEVER */
};

struct client {
    void *context;
    void (*handle)(void *context, const struct input_event *event, int64_t now);
    /* Brings the game up to `now`. Called after every batch of input, and at `wake_at`. */
    struct client_status (*update)(void *context, int64_t now);
    /* Paints every cell and sets the band. Called after a change, as often as the link allows. */
    void (*paint)(void *context, struct cells *cells);
};

#endif
