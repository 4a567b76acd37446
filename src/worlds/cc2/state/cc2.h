/* A running Chip's Challenge 2 level: its state block, and what can be asked of it. */
#ifndef WEASELS_WORLDS_CC2_STATE_CC2_H
#define WEASELS_WORLDS_CC2_STATE_CC2_H

#include "base/bit_set.h"
#include "sim/sim.h"
#include "worlds/cc2/state/keys.h"
#include "worlds/cc2/state/machines.h"
#include "worlds/cc2/state/survey.h"

enum { CC2_TICS_PER_SECOND = 20, CC2_FRAMES_PER_SECOND = CC2_TICS_PER_SECOND * FRAMES_PER_TIC };

/* An actor's place in the list, which changes when an older one is swept out. */
enum { NO_SLOT = -1 };

/* What a source or a listener keeps from one pass to the next. */
enum cc2_wire_memory {
    CC2_RESTED_ON = 1,   /* in this frame: a pink button, or a floor under a lightning bolt */
    CC2_WAS_ON = 2,      /* a switch or a black button */
    CC2_WAS_POWERED = 4, /* a listener */
    CC2_LATCHED = 8,
    CC2_BORROWING = 16, /* these three are a counter's */
    CC2_RIGHT_WAS_POWERED = 32,
    CC2_BOTTOM_WAS_POWERED = 64,
};

struct cc2_cell {
    struct cc2_tile tile;
    int32_t occupant;        /* a slot, or NO_SLOT */
    uint8_t edges;           /* the sides that lead off the map */
    uint8_t giving;          /* the sides to which it gave power in the last pass */
    uint8_t memory;          /* a source's or a listener's, of enum cc2_wire_memory */
    bool is_pressed;         /* a black button */
    bool has_inmate;         /* a gate that is not empty */
    int32_t presses;         /* a trap's count */
    frame_count shown_until; /* an invisible wall that has been bumped */
};

struct cc2_circuit {
    int32_t givers; /* terminals that are given power */
    bool powered;
};

/* How a level ended. Where several hold, the earliest here decides. */
enum cc2_ending {
    CC2_NOT_ENDED,
    CC2_TELEPORT_LOCK_UP,
    CC2_DESPAWNED_DROP,
    CC2_OVERCROWDED,
    CC2_ENDLESS_PUSH,
    CC2_ALL_OUT,
    CC2_TIME_UP,
    CC2_PLAYER_DESTROYED,
    CC2_TOO_MANY_OUT,
    CC2_ENDING_COUNT,
};

/* How a player left the level. */
struct cc2_departure {
    enum cc2_cause cause; /* CC2_CARRIES_ON until one has */
    enum cc2_kind kind;
    cell_index at;
};

/* The state block is this, then the sets, the cells, the circuits, the slots for actors and
 * the progress of any dialogue. */
struct cc2_state {
    struct sim_state common;
    enum cc2_ending ending;
    int32_t clock; /* in frames; 0 if untimed */
    bool paused;
    int32_t chips_left, bonus, players_left;
    int32_t active; /* a player's slot, or NO_SLOT */
    struct cc2_departure last_exit, first_death;

    struct cc2_keys held;      /* from `hold` and `keep` */
    cc2_actions pressed;       /* and not yet heeded */
    cc2_actions done;          /* on the latest .2 frame */
    struct cc2_keys last_read; /* all that was down on the latest .2 frame */

    struct cc2_seed chance; /* as it stands now */
    uint8_t random_a, random_b;

    /* This frame's presses. */
    bool green_pressed, blue_pressed;
    enum direction yellow_order;

    int32_t actor_count, next_id;
    bool has_removals;                       /* that are still to be swept out */
    bool has_some_to_ask, has_some_to_react; /* false only if that set is empty */
};

struct cc2 {
    struct sim sim;
    const struct cc2_level *level;
    const struct cc2_site *sites;
    struct cc2_state *state;
    struct cc2_cell *cells;
    struct cc2_circuit *circuits;
    struct cc2_actor *actors; /* oldest first */
    int32_t actor_room;
    int32_t strides[DIRECTION_COUNT]; /* from a cell's index to its neighbour's */
    struct conversation conversation;

    /* Most actors and circuits are idle in most frames, so the passes visit only these. */
    struct bit_set awake;     /* slots */
    struct bit_set dozing;    /* slots that wake on the next .2 frame */
    struct bit_set to_ask;    /* cells that may give other power than they did */
    struct bit_set to_react;  /* listeners whose power may have changed */
    struct bit_set teleports; /* cells with a teleport or a gate */

    /* Not state: they last for part of a pass. */
    struct bit_set touched_circuits;
    const struct cc2_actor *arriving; /* in this very turn */
    const struct cc2_actor *bowled;   /* a ball that is making its first try */
    int32_t pushes_under_way;

    /* Nor are these, which are for `blame`. */
    const char *means;               /* of the changes that no actor, or the presser, is making */
    const struct cc2_actor *presser; /* while it works something from a button */
    cell_index green_button;         /* the last to be pressed */
    char made_up_means[96];

    /* Nor is this: while observed, why the block that a test has met does not go; or empty. */
    struct short_text stubbornness;
};

static inline const struct cc2 *cc2_of(const struct sim *sim)
{
    return (const struct cc2 *)sim;
}

static inline frame_count cc2_now(const struct cc2 *cc2)
{
    return cc2->state->common.frame;
}

/* Both give NULL if there is none. */
static inline struct cc2_actor *cc2_occupant(const struct cc2 *cc2, cell_index at)
{
    return cc2->cells[at].occupant == NO_SLOT ? NULL : &cc2->actors[cc2->cells[at].occupant];
}

static inline struct cc2_actor *cc2_active_player(const struct cc2 *cc2)
{
    return cc2->state->active == NO_SLOT ? NULL : &cc2->actors[cc2->state->active];
}

/* It is not its cell's occupant, so nothing meets it. One that is inside a gate counts. */
static inline bool cc2_is_despawned(const struct cc2 *cc2, const struct cc2_actor *actor)
{
    return cc2_occupant(cc2, actor->at) != actor;
}

static inline bool cc2_is_wired(const struct cc2 *cc2, cell_index at)
{
    return cc2->sites[at].terminals != 0;
}

static inline bool cc2_is_in_circuit(const struct cc2 *cc2, cell_index at, int32_t circuit)
{
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        if (cc2->sites[at].circuits[side] == circuit)
            return true;
    return false;
}

direction_set cc2_powered_sides(const struct cc2 *cc2, cell_index at);

/* Wired and not powered, which stops a red teleport or a transmogrifier. */
static inline bool cc2_is_off(const struct cc2 *cc2, cell_index at)
{
    return cc2_is_wired(cc2, at) && !cc2_powered_sides(cc2, at);
}

/* The clock as it is shown: whole seconds, rounded up. */
static inline int32_t cc2_seconds_shown(const struct cc2 *cc2)
{
    return ceiling_div(cc2->state->clock, CC2_FRAMES_PER_SECOND);
}

/* Whole seconds since the start, rounded up, whatever the clock says. */
int32_t cc2_seconds_taken(const struct cc2 *cc2);

/* A won level's points, given its number in its pack. */
int64_t cc2_points(const struct cc2 *cc2, int32_t number);

#endif
