#include "player.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/microseconds.h"
#include "term/device/tty.h"
#include "usage.h"

enum { KEY_REPEAT = SECOND / 25, PATIENCE = 30 * SECOND };

static const char status_request[] = "\033[5n";

static _Noreturn void give_up(struct player *player, const char *cause)
{
    fprintf(stderr, "%s%s\n", emulator_text(player->screen), cause);
    exit(EXIT_FAILURE);
}

void player_start(struct player *player, struct player_options options)
{
    *player = (struct player){
        .screen = emulator_new(options.size),
        .down = {.bytes_a_second = options.kilobits * 125, .delay = options.round_trip / 2},
        .up = {.delay = options.round_trip / 2},
        .started_at = microseconds_now(),
    };
    const char *command[] = {options.program, "play",
                             options.level,   "--backend",
                             options.backend, options.zoom ? "--zoom" : NULL,
                             options.zoom,    NULL};
    const char *environment[] = {options.kilobits ? "SSH_CONNECTION=simulated" : NULL, NULL};
    if (!job_start(&player->job,
                   (struct job_options){command, environment, options.home, options.size, false}))
        give_up(player, "cannot start the game");
}

void player_end(struct player *player)
{
    job_end(&player->job);
    emulator_free(player->screen);
    link_free(&player->down);
    link_free(&player->up);
}

void player_type(struct player *player, const char *keys)
{
    link_send(&player->up, keys, strlen(keys), microseconds_now());
}

static void count_output(struct player *player, const struct packet *packet)
{
    size_t request_size = sizeof status_request - 1;
    for (size_t i = 0; i < packet->size; i++) {
        player->tally.bytes++;
        if (packet->bytes[i] != status_request[player->request_matched])
            player->request_matched = 0;
        if (packet->bytes[i] != status_request[player->request_matched] ||
            ++player->request_matched < request_size)
            continue;
        player->tally.pictures +=
            player->tally.bytes - player->bytes_at_request > (int64_t)request_size;
        player->bytes_at_request = player->tally.bytes;
        player->request_matched = 0;
    }
}

static void deliver(struct player *player)
{
    struct packet *packet;
    while ((packet = link_receive(&player->down, microseconds_now()))) {
        count_output(player, packet);
        emulator_write(player->screen, packet->bytes, packet->size);
        size_t size = emulator_read(player->screen, packet->bytes, sizeof packet->bytes);
        if (size > 0)
            link_send(&player->up, packet->bytes, size, microseconds_now());
        free(packet);
    }
    while ((packet = link_receive(&player->up, microseconds_now()))) {
        tty_write(player->job.master, packet->bytes, packet->size);
        free(packet);
    }
}

static void step(struct player *player, int64_t deadline)
{
    if (player->held_key && microseconds_now() >= player->key_repeats_at) {
        player_type(player, player->held_key);
        player->key_repeats_at = (microseconds_now() / KEY_REPEAT + 1) * KEY_REPEAT;
    }
    deadline = sooner(deadline, link_next_arrival(&player->down));
    deadline = sooner(deadline, link_next_arrival(&player->up));
    if (player->held_key)
        deadline = sooner(deadline, player->key_repeats_at);
    poll(&(struct pollfd){player->job.master, POLLIN, 0}, 1, tty_timeout(deadline));

    char bytes[LINK_PACKET_SIZE];
    ssize_t size;
    while ((size = read(player->job.master, bytes, sizeof bytes)) > 0)
        link_send(&player->down, bytes, (size_t)size, microseconds_now());
    deliver(player);
    if (job_state(&player->job) == JOB_ENDED)
        give_up(player, "the game has ended");
}

void player_play_for(struct player *player, int64_t time)
{
    for (int64_t end = microseconds_now() + time; microseconds_now() < end;)
        step(player, end);
}

static void step_patiently(struct player *player, int64_t since)
{
    if (microseconds_now() > since + PATIENCE)
        give_up(player, "the game does not respond");
    step(player, since + PATIENCE);
}

int64_t player_wait_for(struct player *player, const char *text, bool shown)
{
    int64_t since = microseconds_now();
    while (emulator_find(player->screen, text, NULL) != shown)
        step_patiently(player, since);
    return microseconds_now() - since;
}

void player_wait_for_picture(struct player *player)
{
    int64_t since = microseconds_now();
    for (int64_t seen = player->tally.pictures; player->tally.pictures == seen;)
        step_patiently(player, since);
}

struct tally player_tally(const struct player *player)
{
    struct tally tally = player->tally;
    tally.processor_time = process_time(player->job.process);
    tally.time = microseconds_now() - player->started_at;
    return tally;
}

struct tally player_tally_since(const struct player *player, struct tally start)
{
    struct tally now = player_tally(player);
    return (struct tally){now.time - start.time, now.processor_time - start.processor_time,
                          now.bytes - start.bytes, now.pictures - start.pictures};
}

int64_t player_peak_memory(const struct player *player)
{
    return process_status(player->job.process, "VmHWM");
}
