#include "worlds/field/scene/acting.h"

struct player {
    int32_t acting_state, cast_cause, freed_cause;
    fixed pace;
};

static const struct player players[] = {
    [KIND_WEASEL] = {WEASEL_ACTING, WEASEL_WAS_CAST, WEASEL_WAS_FREED, FIXED_RATIO(1, 3)},
    [KIND_CAT] = {CAT_ACTING, CAT_WAS_CAST, CAT_WAS_FREED, FIXED_ONE},
    [KIND_TRICERATOPS] = {TRICERATOPS_ACTING, TRICERATOPS_WAS_CAST, TRICERATOPS_WAS_FREED,
                          FIXED_RATIO(1, 3)},
};

bool actor_is_alive(const union actor_slot *slot)
{
    if (slot->entity.kind == KIND_WEASEL)
        return weasel_is_lively(&slot->weasel);
    return !slot->entity.removed &&
           (slot->entity.kind == KIND_CAT || slot->entity.state != TRICERATOPS_DYING);
}

bool actor_is_acting(const union actor_slot *slot)
{
    return slot->entity.state == players[slot->entity.kind].acting_state;
}

bool actor_can_be_cast(const union actor_slot *slot)
{
    const struct entity *entity = &slot->entity;
    return !entity->removed && machine_edge(field_types[entity->kind].machine, entity->state,
                                            players[entity->kind].cast_cause);
}

static void follow(struct field *field, union actor_slot *slot, int32_t cause)
{
    if (slot->entity.kind == KIND_WEASEL)
        weasel_cause(field, &slot->weasel, (enum weasel_cause)cause);
    else if (slot->entity.kind == KIND_CAT)
        cat_cause(field, &slot->cat, (enum cat_cause)cause);
    else
        triceratops_cause(field, &slot->triceratops, (enum triceratops_cause)cause);
}

void actor_cast(struct field *field, union actor_slot *slot, int32_t scene_player)
{
    slot->actor.cast_in = scene_player;
    follow(field, slot, players[slot->entity.kind].cast_cause);
}

void actor_free(struct field *field, union actor_slot *slot)
{
    follow(field, slot, players[slot->entity.kind].freed_cause);
}

fixed actor_gathering_pace(const union actor_slot *slot)
{
    return players[slot->entity.kind].pace;
}

/* Only a weasel has life to lose; the others flinch. */
static void wound(struct field *field, union actor_slot *slot, fixed damage)
{
    field_add_effect(field, EFFECT_HIT, box_middle(actor_body(&slot->actor)), 1);
    if (slot->entity.kind == KIND_WEASEL)
        weasel_wound(field, &slot->weasel, damage, "a scene");
}

static void slay(struct field *field, union actor_slot *slot)
{
    if (slot->entity.kind == KIND_WEASEL)
        weasel_kill(field, &slot->weasel, "a scene");
    else if (slot->entity.kind == KIND_TRICERATOPS)
        triceratops_cause(field, &slot->triceratops, TRICERATOPS_WAS_KILLED);
    else if (!slot->entity.removed)
        field_remove(field, &slot->entity);
}

/* It leaves the scene's hold, since it could not fly while acting. */
static void launch(struct field *field, union actor_slot *slot, struct flight flight)
{
    if (slot->entity.kind == KIND_WEASEL) {
        weasel_throw(field, &slot->weasel, flight.vx, flight.vy);
        return;
    }
    actor_free(field, slot);
    *(slot->entity.kind == KIND_CAT ? &slot->cat.flight : &slot->triceratops.flight) = flight;
}

void actor_act(struct field *field, union actor_slot *slot, const struct action *action,
               int32_t dir)
{
    switch (action->key) {
    case ACTION_WOUND:
        wound(field, slot, action->amounts[0]);
        break;
    case ACTION_KILL:
        slay(field, slot);
        break;
    case ACTION_TURN:
        slot->actor.dir = -slot->actor.dir;
        break;
    case ACTION_LAUNCH:
        launch(field, slot, (struct flight){dir * action->amounts[0], action->amounts[1]});
        break;
    case ACTION_SAY:
    case ACTION_AWAIT:
        break; /* The controller keeps these. */
    }
}
