#include "worlds/burrow/machines.h"

#include "base/array.h"
#include "base/table.h"
#include "worlds/burrow/rules/rules.h"

#define COMMON_STATE_NAMES "idle", "moving", "sliding", "destroyed"
const char *const mover_state_names[] = {COMMON_STATE_NAMES, "exited", NULL};
NAMES_END(mover_state_names, MOVER_STATE_COUNT);
static const char *const common_state_names[] = {COMMON_STATE_NAMES, NULL};

#define BY_OPEN_WAY .on_miss = (PROBE_BIT(STEP_TRY) | PROBE_BIT(STEP_PUSH))
#define BY_SHUT_WAY .on_hit = PROBE_BIT(STEP_TRY)
#define BY_COLLISION                                                                               \
    .on_hit = (PROBE_BIT(STEP_KEY) | PROBE_BIT(STEP_TRY) | PROBE_BIT(STEP_TELEPORT))

TABLE_BEGIN(causes);
static const struct cause causes[] = {
    [ROW(MOVER_CARRIES_ON)] = {0},
    [ROW(MOVER_STEPPED)] = {"stepped", "the cell that it chose was open", BY_OPEN_WAY,
                            .unmet = "it has not tried to move", .routine = true},
    [ROW(MOVER_TURNED)] = {"turned", "it turned from the way that it faced to one that was open",
                           BY_OPEN_WAY, .unmet = "it has not tried to move", .routine = true},
    [ROW(MOVER_PUSHED)] = {"pushed", "it was pushed", BY_OPEN_WAY,
                           .unmet = "nothing has pushed it"},
    [ROW(MOVER_SKIDDED)] = {"skidded", "it set off onto ice or a force floor", BY_OPEN_WAY,
                            .unmet = "it has not set off toward ice or a force floor"},
    [ROW(MOVER_SLID)] = {"slid", "it owed a slide", BY_OPEN_WAY,
                         .unmet = "it has not tried to slide", .routine = true},
    [ROW(MOVER_SLID_OFF)] = {"slid-off", "it owed a slide, which took it onto firm ground",
                             BY_OPEN_WAY, .unmet = "it has not tried to slide", .routine = true},
    [ROW(MOVER_BOUNCED)] = {"bounced", "its way was barred, and it rebounded", BY_OPEN_WAY,
                            .unmet = "it has not been barred on ice or a force floor"},
    [ROW(MOVER_BOUNCED_OFF)] = {"bounced-off",
                                "its way was barred, and it rebounded onto firm ground",
                                BY_OPEN_WAY,
                                .unmet = "it has not been barred on ice or a force floor"},
    [ROW(MOVER_STEERED)] = {"steered", "its keys overrode the force floor", BY_OPEN_WAY,
                            .unmet = "no key has overridden a force floor"},
    [ROW(MOVER_STEERED_OFF)] = {"steered-off",
                                "its keys overrode the force floor, onto firm ground", BY_OPEN_WAY,
                                .unmet = "no key has overridden a force floor"},
    [ROW(MOVER_ARRIVED)] = {"arrived", "its move was over", .unmet = "its move is not over",
                            .routine = true},
    [ROW(MOVER_BLOCKED)] = {"blocked", "its way was barred", BY_SHUT_WAY,
                            .unmet = "no try of its has failed on firm ground", .routine = true},
    [ROW(MOVER_PINNED)] = {"pinned", "its way was barred, and so was its rebound", BY_SHUT_WAY,
                           .unmet = "it has not been barred on ice or a force floor",
                           .routine = true},
    [ROW(MOVER_GRIPPED)] = {"gripped", "a force floor turned it to face the arrow",
                            .unmet = "no force floor has turned it", .routine = true},
    [ROW(MOVER_CORNERED)] = {"cornered", "an ice corner turned it",
                             .unmet = "no ice corner has turned it", .routine = true},
    [ROW(MOVER_WAITS)] = {"waits", "it arrived on a teleport, and must wait for the teleport pass",
                          .unmet = "its move is not over", .routine = true},
    [ROW(MOVER_TELEPORTED)] = {"teleported", "that was the first free teleport with a way out",
                               .on_miss = PROBE_BIT(STEP_TELEPORT),
                               .unmet = "it is not waiting on a teleport"},
    [ROW(MOVER_DROWNED)] = {"sank", "it arrived in water", .unmet = "its move is not over"},
    [ROW(MOVER_BURNED)] = {"burned", "it arrived in fire", .unmet = "its move is not over"},
    [ROW(MOVER_CAUGHT)] = {"caught", "it collided with a weasel", BY_COLLISION,
                           .unmet = "it has met no weasel"},
    [ROW(MOVER_CRUSHED)] = {"crushed", "a block ran into it", .unmet = "no block has run into it"},
    [ROW(MOVER_GOT_OUT)] = {"got-out", "it arrived at an exit", .unmet = "its move is not over"},
};
TABLE_END(causes, MOVER_CAUSE_COUNT);

#define IDLE STATE_BIT(MOVER_IDLE)
#define MOVING STATE_BIT(MOVER_MOVING)
#define SLIDING STATE_BIT(MOVER_SLIDING)

/* clang-format off */
#define COMMON_EDGES                                  \
    {MOVING, MOVER_ARRIVED, MOVER_IDLE},              \
    {MOVING, MOVER_WAITS, MOVER_SLIDING},             \
    {MOVING, MOVER_DROWNED, MOVER_DESTROYED},         \
    {SLIDING, MOVER_SLID, MOVER_SLIDING},             \
    {SLIDING, MOVER_SLID_OFF, MOVER_MOVING},          \
    {SLIDING, MOVER_CORNERED, MOVER_SLIDING},         \
    {SLIDING, MOVER_TELEPORTED, MOVER_SLIDING},       \
    {IDLE | SLIDING, MOVER_GRIPPED, MOVER_SLIDING}

/* `trying` is the set of states in which it makes tries of its own. */
#define FAILED_TRY_EDGES(trying)                      \
    {trying, MOVER_BLOCKED, MOVER_IDLE},              \
    {trying, MOVER_BOUNCED, MOVER_SLIDING},           \
    {trying, MOVER_BOUNCED_OFF, MOVER_MOVING},        \
    {trying, MOVER_PINNED, MOVER_SLIDING}

#define WALKER_EDGES                                  \
    {IDLE, MOVER_STEPPED, MOVER_MOVING},              \
    {IDLE, MOVER_SKIDDED, MOVER_SLIDING},             \
    COMMON_EDGES,                                     \
    FAILED_TRY_EDGES(IDLE | SLIDING)

#define BLOCK_EDGES                                   \
    {IDLE | SLIDING, MOVER_PUSHED, MOVER_MOVING},     \
    {IDLE | SLIDING, MOVER_SKIDDED, MOVER_SLIDING},   \
    COMMON_EDGES,                                     \
    FAILED_TRY_EDGES(SLIDING)
/* clang-format on */

static const struct edge keeper_edges[] = {
    WALKER_EDGES,
    {SLIDING, MOVER_STEERED, MOVER_SLIDING},
    {SLIDING, MOVER_STEERED_OFF, MOVER_MOVING},
    {MOVING, MOVER_BURNED, MOVER_DESTROYED},
    {IDLE | MOVING | SLIDING, MOVER_CAUGHT, MOVER_DESTROYED},
    {IDLE | MOVING | SLIDING, MOVER_CRUSHED, MOVER_DESTROYED},
    {MOVING, MOVER_GOT_OUT, MOVER_EXITED},
};
static const struct edge weasel_edges[] = {WALKER_EDGES, {IDLE, MOVER_TURNED, MOVER_MOVING}};
static const struct edge block_edges[] = {BLOCK_EDGES};
static const struct edge ice_block_edges[] = {BLOCK_EDGES, {MOVING, MOVER_BURNED, MOVER_DESTROYED}};

#define MACHINE(states, edges)                                                                     \
    {                                                                                              \
        states, causes, edges, COUNT_OF(edges)                                                     \
    }

const struct machine keeper_machine = MACHINE(mover_state_names, keeper_edges);
const struct machine burrow_weasel_machine = MACHINE(common_state_names, weasel_edges);
const struct machine block_machine = MACHINE(common_state_names, block_edges);
const struct machine ice_block_machine = MACHINE(common_state_names, ice_block_edges);
