/* The sets are left out: they only spare work that would change nothing. */
#include "worlds/cc2/hash.h"

#include "base/hash.h"
#include "worlds/cc2/state/cc2.h"

static uint64_t hash_cell(uint64_t hash, const struct cc2_cell *cell)
{
    const uint8_t bytes[] = {cell->edges, cell->giving, cell->memory, cell->is_pressed,
                             cell->has_inmate};
    hash = hash_bytes(hash, (const uint8_t *)&cell->tile, sizeof cell->tile);
    hash = hash_number(hash_bytes(hash, bytes, sizeof bytes), cell->occupant);
    return hash_number(hash_number(hash, cell->presses), cell->shown_until);
}

/* With the members that are attributes of only some kinds. */
static uint64_t hash_actor(uint64_t hash, const struct cc2_actor *actor)
{
    const struct cc2_memory *memory = &actor->memory;
    const uint8_t marks[] = {memory->reverse, memory->momentum, memory->straining,
                             actor->being_pushed};
    hash = hash_number(hash_number(hash, actor->at), actor->state_began_at);
    hash = hash_number(hash_number(hash, (int32_t)memory->arrows), (int32_t)memory->order);
    hash = hash_number(hash_number(hash, memory->phase), memory->countdown);
    hash = hash_bytes(hash, (const uint8_t *)&actor->inventory, sizeof actor->inventory);
    return hash_bytes(hash, marks, sizeof marks);
}

static uint64_t hash_departure(uint64_t hash, struct cc2_departure departure)
{
    hash = hash_number(hash_number(hash, (int32_t)departure.cause), (int32_t)departure.kind);
    return hash_number(hash, departure.at);
}

static uint64_t hash_world(uint64_t hash, const struct cc2_state *state)
{
    hash = hash_number(hash_number(hash, (int32_t)state->ending), state->active);
    hash = hash_departure(hash_departure(hash, state->last_exit), state->first_death);
    hash = hash_number(hash, (int32_t)state->last_read.directions);
    hash = hash_number(hash_number(hash, (int32_t)state->last_read.actions), (int32_t)state->done);
    return hash_byte(hash_byte(hash_byte(hash, state->random_a), state->random_b),
                     state->has_removals);
}

uint64_t cc2_hash_unnamed_state(const struct sim *sim, uint64_t hash)
{
    const struct cc2 *cc2 = cc2_of(sim);
    for (cell_index at = 0; at < cc2_level_area(cc2->level); at++)
        hash = hash_cell(hash, &cc2->cells[at]);
    for (int32_t i = 0; i < cc2->level->survey->circuit_count; i++)
        hash = hash_byte(hash_number(hash, cc2->circuits[i].givers), cc2->circuits[i].powered);
    for (int32_t slot = 0; slot < cc2->state->actor_count; slot++)
        if (!cc2->actors[slot].entity.removed)
            hash = hash_actor(hash, &cc2->actors[slot]);
    return hash_world(hash, cc2->state);
}
