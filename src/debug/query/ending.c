#include "debug/query/ending.h"

bool state_is_final(const struct machine *machine, int32_t state)
{
    for (size_t i = 0; i < machine->edge_count; i++)
        if (machine->edges[i].from & STATE_BIT(state) && machine->edges[i].to != state)
            return false;
    return true;
}

bool event_is_ending(const struct sim *sim, const struct event *event)
{
    if (event->kind != EVENT_TRANSITION && event->kind != EVENT_REMOVED)
        return false;
    const struct entity_type *type = sim_type(sim, event->entity);
    if (type->family != FAMILY_ACTOR)
        return false;
    bool final = state_is_final(type->machine, event->entity->state);
    if (event->kind == EVENT_REMOVED)
        return !final;
    return final && event->transition.from != event->entity->state;
}
