#include "sim/digest.h"

#include "base/hash.h"

static uint64_t hash_record(uint64_t hash, const struct sim *sim, const struct attribute *table,
                            const void *record)
{
    for (; table->name; table++)
        if (!table->compute)
            hash = hash_number(hash, attribute_stored(table, sim, record));
    return hash;
}

uint64_t sim_hash(const struct sim *sim)
{
    uint64_t hash = hash_number(HASH_START, sim->state->frame);
    hash = hash_number(hash, (int32_t)sim->state->outcome);
    hash = hash_number(hash, sim->state->ended_at);
    hash = hash_record(hash, sim, sim->world->attributes, sim->state);
    for (enum family family = 0; family < FAMILY_COUNT; family++) {
        struct roster roster = sim->world->roster(sim, family);
        for (size_t i = 0; i < roster.count; i++) {
            const struct entity *entity = roster_at(roster, i);
            if (!entity->removed)
                hash = hash_record(hash, sim, sim_type(sim, entity)->attributes, entity);
        }
    }
    return sim->world->hash_unnamed_state(sim, hash);
}

static uint64_t hash_outline(uint64_t hash, const struct sim *sim, const struct entity *entity)
{
    const struct entity_type *type = sim_type(sim, entity);
    hash = hash_text(hash_number(hash, entity->id), type->name);
    struct point at = sim_place(sim, entity);
    hash = hash_number(hash_number(hash, at.x), at.y);
    if (type->family == FAMILY_ACTOR)
        hash = hash_text(hash, type->machine->states[entity->state]);
    return hash;
}

static uint64_t hash_outlines(uint64_t hash, const struct sim *sim, enum family family)
{
    struct roster roster = sim->world->roster(sim, family);
    for (size_t i = 0; i < roster.count; i++)
        if (!roster_at(roster, i)->removed)
            hash = hash_outline(hash, sim, roster_at(roster, i));
    return hash;
}

uint64_t sim_checkpoint(const struct sim *sim)
{
    uint64_t hash = hash_text(HASH_START, outcome_names[sim->state->outcome]);
    hash = hash_outlines(hash, sim, FAMILY_ACTOR);
    return hash_outlines(hash, sim, FAMILY_OBJECT);
}
