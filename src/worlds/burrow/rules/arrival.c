/* A mover arrives on a tile, and meets whatever the tile's row says. */
#include "worlds/burrow/rules/rules.h"

void arrival_act(struct burrow *burrow, struct mover *mover)
{
    enum tile tile = burrow_tile(burrow, mover->cell);
    MOVER_FACT(burrow, mover, "it reached the %s at %d,%d", tile_types[tile].name, mover->cell.x,
               mover->cell.y);
    burrow_cell(burrow, mover->cell)->last_arrival = mover->entity.id;
    enum mover_cause cause =
        tile_types[tile].on_arrival ? tile_types[tile].on_arrival(burrow, mover) : MOVER_ARRIVED;
    if (cause == MOVER_GOT_OUT)
        keeper_exit(burrow, mover);
    else if (cause != MOVER_DROWNED && cause != MOVER_BURNED)
        mover_report(burrow, mover, cause);
    else if (mover_is_keeper(mover))
        keeper_destroy(burrow, mover, cause);
    else
        board_remove(burrow, mover, cause);
}
