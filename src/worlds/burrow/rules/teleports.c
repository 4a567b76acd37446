/* The teleport pass: each waiting mover looks backward through the teleports for a way out. */
#include <assert.h>
#include <stdlib.h>

#include "worlds/burrow/rules/rules.h"

static int compare_cells(const void *a, const void *b)
{
    return reading_order(*(const struct point *)a, *(const struct point *)b);
}

static bool is_way_out(struct burrow *burrow, struct mover *mover, struct point teleport)
{
    int32_t occupant = burrow_cell(burrow, teleport)->occupant;
    return (occupant == NOBODY || occupant == mover->entity.id) &&
           step_test(burrow, mover, teleport, mover->facing, STEP_TELEPORT);
}

static void teleport(struct burrow *burrow, struct mover *mover)
{
    if (!mover->waiting)
        return;
    mover->waiting = false;
    const struct point *teleports = burrow->level->teleports;
    size_t count = burrow->level->teleport_count;
    const struct point *own = bsearch(&mover->cell, teleports, count, sizeof *own, compare_cells);
    assert(own);
    const struct point *candidate = own;
    do {
        candidate = candidate == teleports ? &teleports[count - 1] : candidate - 1;
        if (is_way_out(burrow, mover, *candidate)) {
            MOVER_FACT(burrow, mover, "it went from the teleport at %d,%d to the one at %d,%d",
                       own->x, own->y, candidate->x, candidate->y);
            board_place(burrow, mover, *candidate);
            mover_report(burrow, mover, MOVER_TELEPORTED);
            return;
        }
    } while (candidate != own && !mover->entity.removed);
}

void teleports_pass(struct sim *sim)
{
    board_visit(burrow_running(sim), teleport);
}
