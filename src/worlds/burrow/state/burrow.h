/* A running burrow: its state block, and what can be asked of it. */
#ifndef WEASELS_WORLDS_BURROW_STATE_BURROW_H
#define WEASELS_WORLDS_BURROW_STATE_BURROW_H

#include "sim/sim.h"
#include "worlds/burrow/state/burrow_level.h"
#include "worlds/burrow/state/teleport_search.h"

enum { BURROW_TICS_PER_SECOND = 20 };

/* How many frames a splash lasts. */
enum { SPLASH_LIFE = 15, TURTLE_SPLASH_LIFE = 18 };

struct burrow_cell {
    uint8_t tile;           /* of enum tile */
    uint8_t former_tile;    /* what it was before `changed_at`, for the picture */
    bool live;              /* a wire's source that is on, or a target that is powered */
    bool was_switched_on;   /* at the last wire pass */
    int32_t occupant;       /* an id, or NOBODY */
    frame_count changed_at; /* or 0 */
    frame_count splash_gone_at;
    /* Of a wire's source, for saying who changed its target. */
    frame_count went_dead_at;
    int32_t last_arrival; /* the id of who last came to rest here, or NOBODY */
};

struct countdown {
    int32_t tics;
    bool running;
    frame_count emptied_at; /* or -1 */
};

/* How a keeper left the level. */
struct departure {
    enum mover_cause cause; /* MOVER_CARRIES_ON until one has */
    struct point cell;
    frame_count frame;
};

/* The state block is this, the cells in reading order, the slots for movers, and the progress of
 * any dialogue. */
struct burrow_state {
    struct sim_state common;
    struct countdown countdown;
    direction_set held;
    bool swap_requested;
    bool button;    /* flips at each press, which so toggles every tank's mark at once */
    int32_t active; /* a keeper's id, or NOBODY */
    int32_t eggs, exited, destroyed;
    struct departure last_exit, first_death;
    int32_t mover_count, next_id;
};

struct burrow {
    struct sim sim;
    const struct burrow_level *level;
    struct burrow_state *state;
    struct burrow_cell *cells;
    struct mover *movers; /* in order of id */
    int32_t mover_room;
    struct conversation conversation;
    struct teleport_search teleport_search;
    const struct wire *wire_at_work; /* while it changes its target; otherwise NULL */
    struct short_text obstacle;      /* while observed: what failed the last step but for a push */
};

static inline const struct burrow *burrow_of(const struct sim *sim)
{
    return (const struct burrow *)sim;
}

static inline frame_count burrow_now(const struct burrow *burrow)
{
    return burrow->state->common.frame;
}

static inline bool burrow_has_cell(const struct burrow *burrow, struct point cell)
{
    return box_contains(level_bounds(burrow->sim.level), cell);
}

/* The cell must be on the map. */
static inline struct burrow_cell *burrow_cell(const struct burrow *burrow, struct point cell)
{
    return &burrow->cells[burrow_level_index(burrow->level, cell)];
}

/* Beyond the map there is wall. */
static inline enum tile burrow_tile(const struct burrow *burrow, struct point cell)
{
    return burrow_has_cell(burrow, cell) ? burrow_cell(burrow, cell)->tile : TILE_WALL;
}

static inline enum footing burrow_footing(const struct burrow *burrow, struct point cell)
{
    return tile_types[burrow_tile(burrow, cell)].footing;
}

static inline bool mover_is_on_force_floor(const struct burrow *burrow, const struct mover *mover)
{
    return burrow_footing(burrow, mover->cell) == FOOTING_FORCE;
}

static inline bool burrow_has_splash(const struct burrow *burrow, struct point cell)
{
    return burrow_now(burrow) < burrow_cell(burrow, cell)->splash_gone_at;
}

/* Both give NULL if there is none. */
struct mover *burrow_occupant(const struct burrow *burrow, struct point cell);
struct mover *burrow_active_keeper(const struct burrow *burrow);

/* Whether a mover is at rest there, as a plate needs. */
bool burrow_is_pressed(const struct burrow *burrow, struct point cell);

bool tank_has_mark(const struct burrow *burrow, const struct mover *weasel);

/* The clock as it is reported: whole seconds, rounded up. */
int32_t countdown_seconds(const struct burrow *burrow);

/* Whole seconds since the start, rounded up, whatever the clock says. */
int32_t burrow_seconds_taken(const struct burrow *burrow);

static inline int32_t burrow_keepers_present(const struct burrow *burrow)
{
    const struct burrow_state *state = burrow->state;
    int32_t from_dens = state->next_id - (int32_t)burrow->level->mover_count;
    return burrow->level->keeper_count + from_dens - state->exited - state->destroyed;
}

/* The player's commands. */
struct command burrow_hold_command(direction_set keys);
struct command burrow_swap_command(void);
bool burrow_command_is_release(const struct command *command);

#endif
