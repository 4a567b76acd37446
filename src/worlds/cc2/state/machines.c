#include "worlds/cc2/state/machines.h"

#include "base/table.h"

#define COMMON_STATE_NAMES "resting", "moving", "held", "destroyed"
const char *const cc2_state_names[] = {COMMON_STATE_NAMES, "exited", NULL};
NAMES_END(cc2_state_names, CC2_STATE_COUNT);
static const char *const common_state_names[] = {COMMON_STATE_NAMES, NULL};

#define BY_OPEN_WAY .on_miss = PROBE_BIT(CC2_FOR_TRY)
#define BY_SHUT_WAY .on_hit = (PROBE_BIT(CC2_FOR_TRY) | PROBE_BIT(CC2_FOR_LOOK))

TABLE_BEGIN(causes);
static const struct cause causes[] = {
    [ROW(CC2_CARRIES_ON)] = {0},
    [ROW(CC2_STEPPED)] = {"stepped", "the way that it chose was open", BY_OPEN_WAY,
                          .unmet = "it has not tried to move", .routine = true},
    [ROW(CC2_STEERED)] = {"steered", "its keys overrode a soft slide", BY_OPEN_WAY,
                          .unmet = "no key has overridden a soft slide"},
    [ROW(CC2_SLID)] = {"slid", "it had a slide", BY_OPEN_WAY, .unmet = "it has no slide",
                       .routine = true},
    [ROW(CC2_REBOUNDED)] = {"rebounded", "it was blocked on ice or a force floor, and tried again",
                            BY_OPEN_WAY, .unmet = "it has not been barred on ice or a force floor"},
    [ROW(CC2_PUSHED)] = {"pushed", "it was pushed", BY_OPEN_WAY, .unmet = "nothing has pushed it"},
    [ROW(CC2_SHOVED)] = {"shoved", "a hook had pulled it, or a push had been stored", BY_OPEN_WAY,
                         .unmet = "no hook has pulled it, and no push is stored"},
    [ROW(CC2_SPRUNG)] = {"sprung", "a button opened its trap", BY_OPEN_WAY,
                         .unmet = "no button has sprung it from a trap"},
    [ROW(CC2_CLONED)] = {"cloned", "its clone machine sent it out", BY_OPEN_WAY,
                         .unmet = "no clone machine has sent it out"},
    [ROW(CC2_BOWLED)] = {"bowled", "it was bowled", BY_OPEN_WAY, .unmet = "nobody has bowled it"},
    [ROW(CC2_ARRIVED)] = {"arrived", "its move was over", .unmet = "its move is not over",
                          .routine = true},
    [ROW(CC2_BLOCKED)] = {"blocked", "its way was barred", BY_SHUT_WAY,
                          .unmet = "no try of its has failed", .routine = true},
    [ROW(CC2_TELEPORTED)] = {"teleported",
                             "a teleport sent it to the first free one with a way out",
                             .on_miss = PROBE_BIT(CC2_FOR_TELEPORT),
                             .unmet = "it is on no teleport"},
    [ROW(CC2_SEIZED)] = {"seized", "a trap, a clone machine or a gate had it",
                         .unmet = "no trap, clone machine or gate has it"},
    [ROW(CC2_FREED)] = {"freed", "what held it let go", .unmet = "what holds it has not let go"},
    [ROW(CC2_DROWNED)] = {"drowned", "it arrived in water or slime",
                          .unmet = "its move is not over"},
    [ROW(CC2_BURNED)] = {"burned", "it was in fire or on a flame jet",
                         .unmet = "no fire or flame jet has reached it"},
    [ROW(CC2_BOMBED)] = {"bombed", "it was on a bomb", .unmet = "it is on no bomb"},
    [ROW(CC2_CAUGHT)] = {"caught", "it collided with a monster", .unmet = "it has met no monster"},
    [ROW(CC2_CRUSHED)] = {"crushed", "a block ran into it", .unmet = "no block has run into it"},
    [ROW(CC2_STRUCK)] = {"struck", "a bowling ball and another actor collided",
                         .unmet = "it has been in no collision with a bowling ball"},
    [ROW(CC2_CRASHED)] = {"crashed", "it is a bowling ball, and its way was barred", BY_SHUT_WAY,
                          .unmet = "only a rolling ball crashes, where its way is barred"},
    [ROW(CC2_MELTED)] = {"melted", "a fireball ran into it", .unmet = "no fireball has melted it"},
    [ROW(CC2_BLASTED)] = {"blasted", "dynamite went off",
                          .unmet = "no dynamite has gone off beside it"},
    [ROW(CC2_GOT_OUT)] = {"got-out", "it arrived at an exit", .unmet = "its move is not over"},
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
