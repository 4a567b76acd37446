#include "clients.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/microseconds.h"
#include "term/device/tty.h"

enum { PATIENCE = 60 * SECOND };

struct ssh_client *clients_connect(struct clients *clients, const char *command)
{
    struct ssh_client *client = &clients->items[clients->count++];
    char host[32];
    snprintf(host, sizeof host, "player%d", clients->count);
    const char *const line[] = {"ssh", "-F", clients->sshd.config, host, command, NULL};
    /* A table may be long. */
    struct point size = {80, command ? MOST_CLIENTS : 24};
    *client = (struct ssh_client){.screen = emulator_new(size)};
    if (!job_start(&client->job, (struct job_options){line, .home = "/", .size = size})) {
        perror("ssh");
        exit(EXIT_FAILURE);
    }
    return client;
}

void clients_close(struct clients *clients)
{
    for (int32_t i = 0; i < clients->count; i++) {
        job_end(&clients->items[i].job);
        emulator_free(clients->items[i].screen);
    }
    clients->count = 0;
}

/* Each picture ends with a request for the terminal's status, which has a reply of four bytes. */
static void take_output(struct ssh_client *client)
{
    char bytes[16384];
    ssize_t size = read(client->job.master, bytes, sizeof bytes);
    if (size <= 0)
        return;
    emulator_write(client->screen, bytes, (size_t)size);
    size_t replied = emulator_read(client->screen, bytes, sizeof bytes);
    client->pictures += (int64_t)(replied / strlen("\033[0n"));
    if (replied > 0)
        tty_write(client->job.master, bytes, replied);
}

void clients_pump(struct clients *clients, int64_t deadline)
{
    struct pollfd waits[MOST_CLIENTS];
    for (int32_t i = 0; i < clients->count; i++)
        waits[i] = (struct pollfd){clients->items[i].job.master, POLLIN, 0};
    poll(waits, (nfds_t)clients->count, tty_timeout(deadline));
    for (int32_t i = 0; i < clients->count; i++)
        if (waits[i].revents & POLLIN)
            take_output(&clients->items[i]);
}

struct point clients_wait_for(struct clients *clients, struct ssh_client *client, const char *text)
{
    struct point at;
    for (int64_t end = microseconds_now() + PATIENCE; !emulator_find(client->screen, text, &at);) {
        if (microseconds_now() > end) {
            fprintf(stderr, "%swaited in vain for %s\n", emulator_text(client->screen), text);
            exit(EXIT_FAILURE);
        }
        clients_pump(clients, end);
    }
    return at;
}

void client_type(const struct ssh_client *client, const char *format, ...)
{
    char keys[256] = "";
    va_list arguments;
    va_start(arguments, format);
    text_append_list(keys, sizeof keys, format, arguments);
    va_end(arguments);
    tty_write(client->job.master, keys, strlen(keys));
}

void client_click(const struct ssh_client *client, struct point cell)
{
    client_type(client, "\033[<0;%d;%dM\033[<0;%d;%dm", cell.x + 1, cell.y + 1, cell.x + 1,
                cell.y + 1);
}
