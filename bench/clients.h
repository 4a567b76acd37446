/* Many ssh clients at once, each with an emulated screen. */
#ifndef WEASELS_BENCH_CLIENTS_H
#define WEASELS_BENCH_CLIENTS_H

#include "base/text.h"
#include "support/emulator.h"
#include "support/sshd.h"

enum { MOST_CLIENTS = 200 };

struct ssh_client {
    struct job job;
    struct emulator *screen;
    int64_t pictures;
};

/* Start it zeroed, but for its sshd. */
struct clients {
    struct sshd sshd;
    struct ssh_client items[MOST_CLIENTS];
    int32_t count;
};

/* The next player's key, at 80x24. `command` may be NULL. */
struct ssh_client *clients_connect(struct clients *clients, const char *command);
void clients_close(struct clients *clients);

/* Gives every screen what has come for it, waiting for something until the deadline. */
void clients_pump(struct clients *clients, int64_t deadline);

/* Keeps all of them going meanwhile. It exits with a message if the text never comes. */
struct point clients_wait_for(struct clients *clients, struct ssh_client *client, const char *text);

PRINTF_LIKE(2) void client_type(const struct ssh_client *client, const char *format, ...);
void client_click(const struct ssh_client *client, struct point cell);

#endif
