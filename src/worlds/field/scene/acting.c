#include "worlds/field/scene/acting.h"

bool actor_is_alive(const union actor_slot *slot)
{
    return actor_rules(&slot->actor)->is_alive(slot);
}

bool actor_is_acting(const union actor_slot *slot)
{
    return slot->entity.state == actor_rules(&slot->actor)->acting_state;
}

bool actor_can_be_cast(const union actor_slot *slot)
{
    const struct field_type *type = field_type_of(&slot->entity);
    return !slot->entity.removed &&
           machine_edge(type->entity.machine, slot->entity.state, type->actor.cast_cause);
}

void actor_cast(struct field *field, union actor_slot *slot, int32_t player)
{
    const struct actor_rules *rules = actor_rules(&slot->actor);
    slot->actor.cast_in = player;
    rules->follow(field, slot, rules->cast_cause);
}

void actor_free(struct field *field, union actor_slot *slot)
{
    const struct actor_rules *rules = actor_rules(&slot->actor);
    rules->follow(field, slot, rules->freed_cause);
}
