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

void actor_act(struct field *field, union actor_slot *slot, const struct action *action,
               int32_t dir)
{
    const struct actor_rules *rules = actor_rules(&slot->actor);
    switch (action->key) {
    case ACTION_WOUND:
        field_add_effect(field, EFFECT_HIT, box_middle(actor_body(&slot->actor)), 1);
        if (rules->wound)
            rules->wound(field, slot, action->damage);
        break;
    case ACTION_KILL:
        rules->kill(field, slot);
        break;
    case ACTION_TURN:
        slot->actor.dir = -slot->actor.dir;
        break;
    case ACTION_LAUNCH:
        rules->launch(field, slot, (struct flight){dir * action->vx, action->vy});
        break;
    case ACTION_SAY:
    case ACTION_AWAIT:
    case ACTION_KEY_COUNT:
        break; /* The scene player keeps these. */
    }
}
