#include "sim/entity.h"

#include <string.h>

#include "base/table.h"
#include "sim/sim.h"

const char *const family_names[] = {"actor", "object", "scene", NULL};
NAMES_END(family_names, FAMILY_COUNT);

const char *entity_kind_name(const struct sim *sim, int32_t kind)
{
    return kind >= 0 && kind < sim->world->type_count ? sim->world->types[kind]->name : NULL;
}

struct entity *roster_find(struct roster roster, int32_t id)
{
    size_t low = 0;
    size_t high = roster.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        struct entity *entity = roster_at(roster, middle);
        if (entity->id == id)
            return entity->removed ? NULL : entity;
        if (entity->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

int32_t roster_sweep(struct roster roster)
{
    size_t kept = 0;
    for (size_t i = 0; i < roster.count; i++) {
        if (roster_at(roster, i)->removed)
            continue;
        if (kept < i)
            memcpy(roster_at(roster, kept), roster_at(roster, i), roster.slot_size);
        kept++;
    }
    return (int32_t)kept;
}
