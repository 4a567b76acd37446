#include "worlds/cc2/state/machines.h"

#include "base/table.h"

#define COMMON_STATE_NAMES "resting", "moving", "held", "destroyed"
const char *const cc2_state_names[] = {COMMON_STATE_NAMES, "exited", NULL};
NAMES_END(cc2_state_names, CC2_STATE_COUNT);
static const char *const common_state_names[] = {COMMON_STATE_NAMES, NULL};

TABLE_BEGIN(causes);
static const struct cause causes[] = {
    [ROW(CC2_CARRIES_ON)] = {"carries-on", "nothing happened"},
    [ROW(CC2_STEPPED)] = {"stepped", "the way that it chose was open"},
    [ROW(CC2_STEERED)] = {"steered", "its keys overrode a soft slide"},
    [ROW(CC2_SLID)] = {"slid", "it had a slide"},
    [ROW(CC2_REBOUNDED)] = {"rebounded", "it was blocked on ice or a force floor, and tried again"},
    [ROW(CC2_PUSHED)] = {"pushed", "it was pushed"},
    [ROW(CC2_SHOVED)] = {"shoved", "a hook had pulled it, or a push had been stored"},
    [ROW(CC2_SPRUNG)] = {"sprung", "a button opened its trap"},
    [ROW(CC2_CLONED)] = {"cloned", "its clone machine sent it out"},
    [ROW(CC2_BOWLED)] = {"bowled", "it was bowled"},
    [ROW(CC2_ARRIVED)] = {"arrived", "its move was over"},
    [ROW(CC2_BLOCKED)] = {"blocked", "its way was barred"},
    [ROW(CC2_TELEPORTED)] = {"teleported",
                             "a teleport sent it to the first free one with a way out"},
    [ROW(CC2_SEIZED)] = {"seized", "a trap, a clone machine or a gate had it"},
    [ROW(CC2_FREED)] = {"freed", "what held it let go"},
    [ROW(CC2_DROWNED)] = {"drowned", "it arrived in water or slime"},
    [ROW(CC2_BURNED)] = {"burned", "it was in fire or on a flame jet"},
    [ROW(CC2_BOMBED)] = {"bombed", "it was on a bomb"},
    [ROW(CC2_CAUGHT)] = {"caught", "it collided with a monster"},
    [ROW(CC2_CRUSHED)] = {"crushed", "a block ran into it"},
    [ROW(CC2_STRUCK)] = {"struck", "a bowling ball and another actor collided"},
    [ROW(CC2_CRASHED)] = {"crashed", "it is a bowling ball, and its way was barred"},
    [ROW(CC2_MELTED)] = {"melted", "a fireball ran into it"},
    [ROW(CC2_BLASTED)] = {"blasted", "dynamite went off"},
    [ROW(CC2_GOT_OUT)] = {"got-out", "it arrived at an exit"},
};
TABLE_END(causes, CC2_CAUSE_COUNT);

#define RESTING STATE_BIT(CC2_RESTING)
#define MOVING STATE_BIT(CC2_MOVING)
#define HELD STATE_BIT(CC2_HELD)

/* Edges are searched in order, so the commonest come first. */
/* clang-format off */
#define COMMON_EDGES                                       \
    {MOVING, CC2_ARRIVED, CC2_RESTING},                    \
    {RESTING, CC2_STEPPED, CC2_MOVING},                    \
    {RESTING, CC2_SLID, CC2_MOVING},                       \
    {RESTING, CC2_REBOUNDED, CC2_MOVING},                  \
    {RESTING, CC2_SPRUNG, CC2_MOVING},                     \
    {RESTING, CC2_CLONED, CC2_MOVING},                     \
    {RESTING, CC2_BLOCKED, CC2_RESTING},                   \
    {RESTING, CC2_TELEPORTED, CC2_RESTING},                \
    {RESTING, CC2_SEIZED, CC2_HELD},                       \
    {HELD, CC2_FREED, CC2_RESTING},                        \
    {MOVING, CC2_DROWNED, CC2_DESTROYED},                  \
    {RESTING | MOVING | HELD, CC2_BOMBED, CC2_DESTROYED},  \
    {RESTING | MOVING | HELD, CC2_STRUCK, CC2_DESTROYED},  \
    {RESTING | MOVING | HELD, CC2_BLASTED, CC2_DESTROYED}
/* clang-format on */

static const struct edge player_edges[] = {
    COMMON_EDGES,
    {RESTING, CC2_STEERED, CC2_MOVING},
    {RESTING | MOVING, CC2_BURNED, CC2_DESTROYED},
    {RESTING | MOVING | HELD, CC2_CAUGHT, CC2_DESTROYED},
    {RESTING | MOVING | HELD, CC2_CRUSHED, CC2_DESTROYED},
    {MOVING, CC2_GOT_OUT, CC2_EXITED},
};

static const struct edge actor_edges[] = {
    COMMON_EDGES,
    {RESTING, CC2_PUSHED, CC2_MOVING},
    {RESTING, CC2_SHOVED, CC2_MOVING},
    {RESTING, CC2_BOWLED, CC2_MOVING},
    {MOVING, CC2_SEIZED, CC2_HELD},
    {RESTING | MOVING | HELD, CC2_BURNED, CC2_DESTROYED},
    {RESTING, CC2_CRASHED, CC2_DESTROYED},
    {RESTING | MOVING | HELD, CC2_MELTED, CC2_DESTROYED},
};

const struct machine cc2_player_machine = {cc2_state_names, causes, player_edges,
                                           COUNT_OF(player_edges)};
const struct machine cc2_actor_machine = {common_state_names, causes, actor_edges,
                                          COUNT_OF(actor_edges)};
