/* The condition of every transition that only takes time. */
#ifndef WEASELS_WORLDS_FIELD_PHYSICS_WAITING_H
#define WEASELS_WORLDS_FIELD_PHYSICS_WAITING_H

#include <inttypes.h>

#include "worlds/field/state/field.h"

/* Whether its timer has reached `turns`. Until it has, that is what hinders the cause. */
static inline bool has_waited(const struct field *field, const struct entity *entity, int32_t turns,
                              int32_t cause)
{
    if (entity->timer >= turns)
        return true;
    HINDER(&field->sim, entity, CAUSE_BIT(cause),
           "it has been %s for %" PRId32 " of %" PRId32 " %s",
           field_type_of(entity)->entity.machine->states[entity->state], entity->timer, turns,
           attribute_find(field_type_of(entity)->entity.attributes, "timer")->measure == IN_TICS
               ? "tics"
               : "frames");
    return false;
}

#endif
