/* Traps and clone machines, which hold actors. */
#include "worlds/cc2/rules/effects.h"

/* This alone keeps a player in, who can still turn, drop and swap. */
enum direction cc2_lead_from_trap(const struct cc2 *cc2, struct cc2_actor *actor,
                                  enum direction way)
{
    (void)cc2;
    (void)actor;
    (void)way;
    return DIRECTION_NONE;
}

void cc2_arrive_in_trap(struct cc2 *cc2, struct cc2_actor *actor)
{
    if (cc2_is(actor, CC2_CAPTIVES))
        cc2_set_held(cc2, actor, true);
}

void cc2_set_trap(struct cc2 *cc2, const struct cc2_actor *by, cell_index at, bool open)
{
    cc2_set_terrain(cc2, by, at, open ? CC2_TRAP_OPEN : CC2_TRAP_CLOSED);
    struct cc2_actor *occupant = cc2_occupant(cc2, at);
    if (occupant && cc2_is(occupant, CC2_CAPTIVES))
        cc2_set_held(cc2, occupant, !open);
}

static bool is_trap(const struct cc2 *cc2, cell_index at)
{
    return at != NO_CELL && cc2_terrain_is_trap(cc2->cells[at].tile.terrain);
}

void cc2_press_trap(struct cc2 *cc2, const struct cc2_actor *presser, cell_index at)
{
    if (!is_trap(cc2, at))
        return;
    struct cc2_cell *trap = &cc2->cells[at];
    if (trap->presses < INT32_MAX)
        trap->presses++;
    if (trap->tile.terrain == CC2_TRAP_OPEN)
        return;
    cc2_set_trap(cc2, presser, at, true);
    struct cc2_actor *occupant = cc2_occupant(cc2, at);
    if (occupant && cc2_kind_of(occupant) != CC2_GHOST) {
        CC2_FACT_WITH(cc2, occupant, presser, "%s presses its button",
                      cc2_label_actor(cc2, presser).text);
        cc2_try(cc2, occupant, occupant->facing, CC2_SPRUNG);
    }
}

void cc2_release_trap(struct cc2 *cc2, const struct cc2_actor *presser, cell_index at)
{
    if (is_trap(cc2, at) && cc2->cells[at].presses > 0 && --cc2->cells[at].presses == 0)
        cc2_set_trap(cc2, presser, at, false);
}

void cc2_arrive_on_machine(struct cc2 *cc2, struct cc2_actor *actor)
{
    cc2_set_held(cc2, actor, true);
}

static bool leaves_machine(struct cc2 *cc2, struct cc2_actor *actor, int32_t ways)
{
    enum direction ahead = actor->facing;
    for (int32_t turn = 0; turn < ways; turn++) {
        enum direction way = direction_turned(ahead, (enum turn)turn);
        if (cc2_test(cc2, actor, way, CC2_FOR_CLONE).passed && cc2_try(cc2, actor, way, CC2_CLONED))
            return true;
    }
    actor->facing = ahead;
    return false;
}

void cc2_clone(struct cc2 *cc2, const struct cc2_actor *presser, cell_index at)
{
    struct cc2_actor *original = cc2_occupant(cc2, at);
    if (!original || cc2_has_move(original))
        return;
    CC2_FACT(cc2, original, "%s works its machine",
             presser ? cc2_label_actor(cc2, presser).text : "a wire");
    cc2_set_held(cc2, original, false);
    cc2_wake(cc2, original);
    original->slide = CC2_HARD_SLIDE;
    if (!leaves_machine(cc2, original, presser ? 1 : DIRECTION_COUNT)) {
        original->slide = CC2_NO_SLIDE;
        cc2_set_held(cc2, original, true);
        return;
    }
    struct cc2_actor copy = cc2_actor_new(cc2_kind_of(original), at, original->facing);
    copy.memory = original->memory;
    copy.held = true;
    cc2_create(cc2, copy);
}
