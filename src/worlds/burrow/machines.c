#include "worlds/burrow/machines.h"

#include "base/array.h"
#include "base/table.h"
#include "worlds/burrow/state/mover.h"

#define COMMON_STATE_NAMES "idle", "moving", "sliding", "destroyed"
const char *const mover_state_names[] = {COMMON_STATE_NAMES, "exited", NULL};
NAMES_END(mover_state_names, MOVER_STATE_COUNT);
static const char *const common_state_names[] = {COMMON_STATE_NAMES, NULL};

TABLE_BEGIN(causes);
static const struct cause causes[] = {
    [ROW(MOVER_CARRIES_ON)] = {"carries-on", "nothing happened"},
    [ROW(MOVER_STEPPED)] = {"stepped", "the cell that it chose was open"},
    [ROW(MOVER_TURNED)] = {"turned", "it turned from the way that it faced to one that was open"},
    [ROW(MOVER_PUSHED)] = {"pushed", "it was pushed"},
    [ROW(MOVER_SKIDDED)] = {"skidded", "it set off onto ice or a force floor"},
    [ROW(MOVER_SLID)] = {"slid", "it owed a slide"},
    [ROW(MOVER_SLID_OFF)] = {"slid-off", "it owed a slide, which took it onto firm ground"},
    [ROW(MOVER_BOUNCED)] = {"bounced", "its way was barred, and it rebounded"},
    [ROW(MOVER_BOUNCED_OFF)] = {"bounced-off",
                                "its way was barred, and it rebounded onto firm ground"},
    [ROW(MOVER_STEERED)] = {"steered", "its keys overrode the force floor"},
    [ROW(MOVER_STEERED_OFF)] = {"steered-off",
                                "its keys overrode the force floor, onto firm ground"},
    [ROW(MOVER_ARRIVED)] = {"arrived", "its move was over"},
    [ROW(MOVER_BLOCKED)] = {"blocked", "its way was barred"},
    [ROW(MOVER_PINNED)] = {"pinned", "its way was barred, and so was its rebound"},
    [ROW(MOVER_GRIPPED)] = {"gripped", "a force floor turned it to face the arrow"},
    [ROW(MOVER_CORNERED)] = {"cornered", "an ice corner turned it"},
    [ROW(MOVER_WAITS)] = {"waits", "it arrived on a teleport, and must wait for the teleport pass"},
    [ROW(MOVER_TELEPORTED)] = {"teleported", "that was the first free teleport with a way out"},
    [ROW(MOVER_DROWNED)] = {"sank", "it arrived in water"},
    [ROW(MOVER_BURNED)] = {"burned", "it arrived in fire"},
    [ROW(MOVER_CAUGHT)] = {"caught", "it collided with a weasel"},
    [ROW(MOVER_CRUSHED)] = {"crushed", "a block ran into it"},
    [ROW(MOVER_GOT_OUT)] = {"got-out", "it arrived at an exit"},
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
