/* The game on a pty, with a simulated link between it and an emulated screen. */
#ifndef WEASELS_BENCH_PLAYER_H
#define WEASELS_BENCH_PLAYER_H

#include <stdbool.h>
#include <stdint.h>

#include "base/microseconds.h"
#include "link.h"
#include "support/emulator.h"
#include "support/job.h"

struct player_options {
    const char *program, *level, *backend, *home;
    const char *zoom; /* may be NULL */
    struct point size;
    int64_t kilobits, round_trip; /* 0 for a local terminal */
};

/* Totals since the start. A picture is whatever precedes a status request. */
struct tally {
    int64_t time, processor_time;
    int64_t bytes, pictures;
};

struct player {
    struct job job;
    struct emulator *screen;
    struct link down, up;
    struct tally tally;
    int64_t started_at;
    int64_t bytes_at_request;
    size_t request_matched;
    const char *held_key; /* repeats 25 times a second; may be NULL */
    int64_t key_repeats_at;
};

/* These exit with a message if the game does not do its part. */
void player_start(struct player *player, struct player_options options);
void player_end(struct player *player);
void player_type(struct player *player, const char *keys);
void player_play_for(struct player *player, int64_t time);
/* Returns how long it took until the text was shown, or was not. */
int64_t player_wait_for(struct player *player, const char *text, bool shown);
void player_wait_for_picture(struct player *player);

struct tally player_tally(const struct player *player);
struct tally player_tally_since(const struct player *player, struct tally start);
/* The most that has been resident, in KiB. */
int64_t player_peak_memory(const struct player *player);

#endif
