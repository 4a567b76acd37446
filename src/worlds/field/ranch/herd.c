#include "worlds/field/ranch/herd.h"

#include <stdlib.h>

static struct placement place_animal(const struct triceratops *triceratops)
{
    return (struct placement){KIND_TRICERATOPS, triceratops->stood, triceratops->actor.dir,
                              .lineage = triceratops->lineage, .condition = triceratops->condition};
}

size_t herd_read(const struct field *field, struct placement *herd, size_t room)
{
    size_t count = 0;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const union actor_slot *slot = &field->actors[i];
        if (slot->entity.kind != KIND_TRICERATOPS || slot->entity.state == TRICERATOPS_DYING)
            continue;
        if (count < room)
            herd[count] = place_animal(&slot->triceratops);
        count++;
    }
    for (int32_t i = 0; i < field_object_count(field); i++) {
        const struct object *egg = &field->objects[i];
        if (object_kind(egg) != KIND_EGG)
            continue;
        if (count < room)
            herd[count] = (struct placement){KIND_EGG, egg->at, egg->dir, .lineage = egg->egg,
                                             .age = egg->age};
        count++;
    }
    return count;
}

bool herd_replace(struct field_level *level, const struct placement *herd, size_t count)
{
    struct placement *placements = calloc(count + level->placement_count + 1, sizeof *placements);
    if (!placements)
        return false;
    size_t total = 0;
    for (; total < count; total++)
        placements[total] = herd[total];
    for (size_t i = 0; i < level->placement_count; i++)
        if (level->placements[i].kind != KIND_TRICERATOPS && level->placements[i].kind != KIND_EGG)
            placements[total++] = level->placements[i];

    int32_t members[FAMILY_COUNT] = {0};
    for (size_t i = 0; i < total; i++)
        members[field_types[placements[i].kind]->family]++;
    if (members[FAMILY_ACTOR] > MOST_ACTORS || members[FAMILY_OBJECT] > MOST_OBJECTS) {
        free(placements);
        return false;
    }
    free(level->placements);
    level->placements = placements;
    level->placement_count = total;
    return true;
}
