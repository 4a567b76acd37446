/* The seven keys, and the commands that work them. */
#ifndef WEASELS_WORLDS_CC2_STATE_KEYS_H
#define WEASELS_WORLDS_CC2_STATE_KEYS_H

#include "sim/command.h"
#include "worlds/common/direction.h"

enum cc2_action { CC2_DROP, CC2_CYCLE, CC2_SWAP, CC2_ACTION_COUNT };

/* A set of CC2_ACTION_BITs. */
typedef uint32_t cc2_actions;
#define CC2_ACTION_BIT(action) (UINT32_C(1) << (action))

struct cc2_keys {
    direction_set directions;
    cc2_actions actions;
};

/* All that is left to chance at the start. */
struct cc2_seed {
    enum direction force_arrow;
    int32_t blob_offset; /* a byte */
};

#define CC2_USUAL_SEED ((struct cc2_seed){DIRECTION_UP, 0x55})

/* `hold up left`, `hold none`: the direction keys that are down from now on. */
struct command cc2_hold_command(direction_set directions);

/* `drop`, `cycle`, `swap`: that key is down until a player has heeded it once. */
struct command cc2_press_command(enum cc2_action action);

/* `keep drop swap`, `keep none`: the action keys that stay down from now on, heeded or not. */
struct command cc2_keep_command(cc2_actions actions);

/* `seed up 85`, which is refused after the first frame. */
struct command cc2_seed_command(struct cc2_seed seed);

/* False, leaving `*seed` alone, unless it is a `seed` that is in range. */
bool cc2_seed_of_command(const struct command *command, struct cc2_seed *seed);

/* Whether it only lets keys go, or seeds: it is not a move of the player's. */
bool cc2_command_is_minor(const struct command *command);

#endif
