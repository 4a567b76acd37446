/* Tiles, splashes, and who is where. Each cell knows its occupant, so no rule searches for one. */
#include <assert.h>

#include "worlds/burrow/rules/rules.h"

struct roster board_roster(const struct burrow *burrow)
{
    return (struct roster){burrow->movers, (size_t)burrow->state->mover_count,
                           sizeof(struct mover)};
}

static struct mover *find_mover(const struct burrow *burrow, int32_t id)
{
    return id == NOBODY ? NULL : (struct mover *)roster_find(board_roster(burrow), id);
}

struct mover *burrow_occupant(const struct burrow *burrow, struct point cell)
{
    return find_mover(burrow, burrow_cell(burrow, cell)->occupant);
}

struct mover *burrow_active_keeper(const struct burrow *burrow)
{
    return find_mover(burrow, burrow->state->active);
}

bool burrow_is_pressed(const struct burrow *burrow, struct point cell)
{
    const struct mover *occupant = burrow_occupant(burrow, cell);
    return occupant && mover_is_at_rest(occupant);
}

void board_visit(struct burrow *burrow, void (*visit)(struct burrow *burrow, struct mover *mover))
{
    for (int32_t i = 0; i < burrow->state->mover_count; i++)
        if (!burrow->movers[i].entity.removed)
            visit(burrow, &burrow->movers[i]);
}

void board_set_tile(struct burrow *burrow, const struct mover *changer, struct point cell,
                    enum tile tile)
{
    struct burrow_cell *changed = burrow_cell(burrow, cell);
    changed->former_tile = changed->tile;
    changed->tile = (uint8_t)tile;
    changed->changed_at = burrow_now(burrow);
    if (changer)
        sim_edited(&burrow->sim, &changer->entity, box_around(cell, 0, 0));
    else
        wires_report_edit(burrow, cell);
}

void board_splash(struct burrow *burrow, struct point cell, int32_t life)
{
    burrow_cell(burrow, cell)->splash_gone_at = burrow_now(burrow) + life;
}

struct mover *board_add(struct burrow *burrow, const struct mover_start *start)
{
    struct burrow_state *state = burrow->state;
    if (state->mover_count == burrow->mover_room)
        board_sweep(burrow);
    assert(state->mover_count < burrow->mover_room);
    assert(burrow_cell(burrow, start->cell)->occupant == NOBODY);
    struct mover *mover = &burrow->movers[state->mover_count++];
    *mover = (struct mover){
        .entity = {.id = state->next_id++, .kind = (int32_t)start->kind, .state = MOVER_IDLE},
        .cell = start->cell,
        .facing = start->facing,
        .plan = DIRECTION_NONE,
        .habit = start->habit,
    };
    burrow_cell(burrow, mover->cell)->occupant = mover->entity.id;
    burrow_cell(burrow, mover->cell)->last_arrival = mover->entity.id;
    sim_created(&burrow->sim, &mover->entity);
    return mover;
}

void board_place(struct burrow *burrow, struct mover *mover, struct point cell)
{
    assert(burrow_has_cell(burrow, cell));
    burrow_cell(burrow, mover->cell)->occupant = NOBODY;
    mover->cell = cell;
    burrow_cell(burrow, cell)->occupant = mover->entity.id;
}

void board_remove(struct burrow *burrow, struct mover *mover, enum mover_cause cause)
{
    mover_report(burrow, mover, cause);
    burrow_cell(burrow, mover->cell)->occupant = NOBODY;
    sim_remove(&burrow->sim, &mover->entity);
}

void board_sweep(struct burrow *burrow)
{
    burrow->state->mover_count = roster_sweep(board_roster(burrow));
}
