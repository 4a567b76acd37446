/* The state machines of players and of all other actors. They tell what the rules did; the rules
 * themselves go by an actor's move and marks. */
#ifndef WEASELS_WORLDS_CC2_STATE_MACHINES_H
#define WEASELS_WORLDS_CC2_STATE_MACHINES_H

#include "sim/machine.h"

/* Only players have the last. */
enum cc2_actor_state {
    CC2_RESTING,
    CC2_MOVING,
    CC2_HELD,
    CC2_DESTROYED,
    CC2_EXITED,
    CC2_STATE_COUNT,
};

enum cc2_cause {
    CC2_CARRIES_ON = CAUSE_NONE,
    CC2_STEPPED,
    CC2_STEERED,
    CC2_SLID,
    CC2_REBOUNDED,
    CC2_PUSHED,
    CC2_SHOVED,
    CC2_SPRUNG,
    CC2_CLONED,
    CC2_BOWLED,
    CC2_ARRIVED,
    CC2_BLOCKED,
    CC2_TELEPORTED,
    CC2_SEIZED,
    CC2_FREED,
    CC2_DROWNED,
    CC2_BURNED,
    CC2_BOMBED,
    CC2_CAUGHT,
    CC2_CRUSHED,
    CC2_STRUCK,
    CC2_CRASHED,
    CC2_MELTED,
    CC2_BLASTED,
    CC2_GOT_OUT,
    CC2_CAUSE_COUNT,
};

/* Why a way is tested, which names the probe. */
enum cc2_purpose {
    CC2_FOR_KEY,
    CC2_FOR_LOOK,
    CC2_FOR_TRY,
    CC2_FOR_PUSH,
    CC2_FOR_TELEPORT,
    CC2_FOR_CLONE,
    CC2_PURPOSE_COUNT,
};

extern const char *const cc2_state_names[];
extern const struct machine cc2_player_machine, cc2_actor_machine;

#endif
