#include "worlds/burrow/hash.h"

#include "base/hash.h"
#include "worlds/burrow/state/burrow.h"

static uint64_t hash_cell(uint64_t hash, const struct burrow_cell *cell)
{
    const uint8_t bytes[] = {cell->tile, cell->former_tile, cell->live, cell->was_switched_on};
    hash = hash_number(hash_bytes(hash, bytes, sizeof bytes), cell->occupant);
    hash = hash_number(hash_number(hash, cell->went_dead_at), cell->last_arrival);
    return hash_number(hash_number(hash, cell->changed_at), cell->splash_gone_at);
}

/* With the members that are attributes of only some kinds. */
static uint64_t hash_mover(uint64_t hash, const struct mover *mover)
{
    hash = hash_number(hash_number(hash, mover->started_at), mover->arrives_at);
    hash = hash_number(hash, (int32_t)mover->habit);
    return hash_byte(hash_byte(hash, mover->momentum), mover->heeded_button);
}

static uint64_t hash_departure(uint64_t hash, struct departure departure)
{
    hash = hash_number(hash, (int32_t)departure.cause);
    return hash_number(hash_point(hash, departure.cell), departure.frame);
}

uint64_t burrow_hash_unnamed_state(const struct sim *sim, uint64_t hash)
{
    const struct burrow *burrow = burrow_of(sim);
    for (size_t i = 0; i < burrow_level_area(burrow->level); i++)
        hash = hash_cell(hash, &burrow->cells[i]);
    for (int32_t i = 0; i < burrow->state->mover_count; i++)
        if (!burrow->movers[i].entity.removed)
            hash = hash_mover(hash, &burrow->movers[i]);
    hash = hash_departure(hash, burrow->state->last_exit);
    return hash_departure(hash, burrow->state->first_death);
}
