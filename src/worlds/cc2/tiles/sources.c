/* What each source of power gives in a pass, going by the power of the pass before. */
#include "worlds/cc2/rules/effects.h"

enum { COUNTER_BASE = 10 };

/* Sets or clears a bit of the cell's memory, and says whether it was set before. */
static bool remember(struct cc2_cell *cell, enum cc2_wire_memory bit, bool set)
{
    bool was_set = cell->memory & bit;
    cell->memory = (uint8_t)(set ? cell->memory | bit : cell->memory & ~bit);
    return was_set;
}

void cc2_rest_on_pink(struct cc2 *cc2, struct cc2_actor *actor)
{
    if (!cc2->cells[actor->at].tile.wires)
        return;
    remember(&cc2->cells[actor->at], CC2_RESTED_ON, true);
    cc2_ask_for_power(cc2, actor->at);
}

void cc2_rest_on_floor(struct cc2 *cc2, struct cc2_actor *actor)
{
    if (cc2_carries(actor, CC2_LIGHTNING_BOLT))
        cc2_rest_on_pink(cc2, actor);
}

direction_set cc2_give_if_rested_on(struct cc2 *cc2, cell_index at)
{
    const struct cc2_cell *cell = &cc2->cells[at];
    return cell->memory & CC2_RESTED_ON ? cell->tile.wires : 0;
}

direction_set cc2_give_switch(struct cc2 *cc2, cell_index at)
{
    struct cc2_cell *cell = &cc2->cells[at];
    return remember(cell, CC2_WAS_ON, cell->tile.terrain == CC2_SWITCH_ON) ? ALL_SIDES : 0;
}

direction_set cc2_give_black(struct cc2 *cc2, cell_index at)
{
    struct cc2_cell *cell = &cc2->cells[at];
    return remember(cell, CC2_WAS_ON, !cell->is_pressed) ? ALL_SIDES : 0;
}

/* The gate must have a terminal on that side of its own. */
static bool input(const struct cc2 *cc2, cell_index gate, enum turn side)
{
    enum direction facing = cc2->cells[gate].tile.facing;
    return cc2->circuits[cc2->sites[gate].circuits[direction_turned(facing, side)]].powered;
}

static int32_t inputs_powered(const struct cc2 *cc2, cell_index gate)
{
    return input(cc2, gate, TURN_TO_LEFT) + input(cc2, gate, TURN_TO_RIGHT);
}

static direction_set output(const struct cc2 *cc2, cell_index gate, bool on)
{
    return on ? DIRECTION_BIT(cc2->cells[gate].tile.facing) : 0;
}

direction_set cc2_give_not(struct cc2 *cc2, cell_index at)
{
    return output(cc2, at, !input(cc2, at, TURN_BACK));
}

direction_set cc2_give_and(struct cc2 *cc2, cell_index at)
{
    return output(cc2, at, inputs_powered(cc2, at) == 2);
}

direction_set cc2_give_or(struct cc2 *cc2, cell_index at)
{
    return output(cc2, at, inputs_powered(cc2, at) > 0);
}

direction_set cc2_give_xor(struct cc2 *cc2, cell_index at)
{
    return output(cc2, at, inputs_powered(cc2, at) == 1);
}

direction_set cc2_give_nand(struct cc2 *cc2, cell_index at)
{
    return output(cc2, at, inputs_powered(cc2, at) < 2);
}

static direction_set give_latch(struct cc2 *cc2, cell_index at, enum turn enable, enum turn data)
{
    if (input(cc2, at, enable))
        remember(&cc2->cells[at], CC2_LATCHED, input(cc2, at, data));
    return output(cc2, at, cc2->cells[at].memory & CC2_LATCHED);
}

direction_set cc2_give_latch(struct cc2 *cc2, cell_index at)
{
    return give_latch(cc2, at, TURN_TO_RIGHT, TURN_TO_LEFT);
}

direction_set cc2_give_mirror_latch(struct cc2 *cc2, cell_index at)
{
    return give_latch(cc2, at, TURN_TO_LEFT, TURN_TO_RIGHT);
}

static bool rises(struct cc2 *cc2, cell_index at, enum turn side, enum cc2_wire_memory bit)
{
    bool powered = input(cc2, at, side);
    return !remember(&cc2->cells[at], bit, powered) && powered;
}

direction_set cc2_give_counter(struct cc2 *cc2, cell_index at)
{
    struct cc2_cell *cell = &cc2->cells[at];
    bool up = rises(cc2, at, TURN_TO_RIGHT, CC2_RIGHT_WAS_POWERED);
    bool down = rises(cc2, at, TURN_BACK, CC2_BOTTOM_WAS_POWERED);
    int32_t count = cell->tile.mark + up - down;
    if (up || down)
        remember(cell, CC2_BORROWING, count < 0);
    if (up != down) {
        cell->tile.mark = (uint8_t)wrapped(count, COUNTER_BASE);
        cc2_changed(cc2, NULL, at);
    }
    return (count == COUNTER_BASE ? LEFT_SIDE : 0) | (cell->memory & CC2_BORROWING ? UP_SIDE : 0);
}
