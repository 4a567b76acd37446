/* What a visitor's process tells the others, through a file: who it is, and the run that it has on
 * screen. A picture is never sent. A watcher runs the same inputs to the same frame. */
#ifndef WEASELS_ARCADE_LIVE_PRESENCE_H
#define WEASELS_ARCADE_LIVE_PRESENCE_H

#include <sys/types.h>

#include "arcade/records/accounts.h"
#include "history/input_list.h"
#include "sim/world.h"

enum activity {
    ACTIVITY_ARRIVING, /* at the question of a nickname */
    ACTIVITY_BROWSING,
    ACTIVITY_PLAYING, /* the only one that can be watched */
    ACTIVITY_RANCHING,
    ACTIVITY_MAKING,
    ACTIVITY_REPLAYING,
    ACTIVITY_WATCHING,
    ACTIVITY_COUNT
};

enum { MOST_SHOWN_INPUTS = 100000 };

struct seat_name {
    char text[sizeof "XXXXXX"];
};

/* What a player is about to do, which is no input yet. Only their world's controls read it. */
struct pointing {
    struct point cursor;
    int32_t gear, dir;
};

struct shown_run {
    char name[512];
    struct short_text title;
    uint64_t digest, sources_digest;
    frame_count frame;
    bool is_paused, acted_here;
    int32_t speed;
    struct pointing pointing;
};

struct presence {
    struct account account;
    pid_t process;
    time_t arrived_at, seen_at;
    bool is_out_of_memory; /* its last word */
    char address[64];
    bool is_hidden; /* by the player's choice */
    enum activity activity;
    struct seat_name watched; /* with ACTIVITY_WATCHING */
    struct shown_run run;     /* with ACTIVITY_PLAYING */

    /* These are presence_write's to set. */
    uint32_t input_count;
    uint64_t inputs_hash;
};

/* Whether others are told of this visitor. */
static inline bool presence_is_listed(const struct presence *presence)
{
    return !presence->is_hidden && presence->activity != ACTIVITY_ARRIVING;
}

/* What has been written to a file, or read from it. Start it zeroed, and free its inputs' items. */
struct feed {
    struct input_list inputs;
    uint64_t inputs_hash, checksum;
};

/* Writes only what has changed. The inputs are of that world, which may be NULL with none. */
void presence_write(int file, struct feed *feed, struct presence presence,
                    const struct world *world, struct input_span inputs);

/* These take no lock. They give false if the file was being written, so try again later. */
bool presence_read(int file, struct presence *presence);
bool presence_read_inputs(int file, const struct presence *presence, const struct world *world,
                          struct feed *feed);

#endif
