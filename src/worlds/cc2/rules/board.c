#include "worlds/cc2/rules/board.h"

#include <inttypes.h>
#include <stdio.h>

#include "worlds/cc2/rules/rules.h"

struct cc2_label cc2_label_actor(const struct cc2 *cc2, const struct cc2_actor *actor)
{
    struct point place = cc2_place_of(cc2->level, actor->at);
    struct cc2_label label;
    snprintf(label.text, sizeof label.text, "%s %" PRId32 " at %" PRId32 ",%" PRId32,
             cc2_actor_types[actor->entity.kind]->name, actor->entity.id, place.x, place.y);
    return label;
}

struct cc2_label cc2_label_cell(const struct cc2 *cc2, cell_index at)
{
    struct point place = cc2_place_of(cc2->level, at);
    struct cc2_label label;
    snprintf(label.text, sizeof label.text, "the %s at %" PRId32 ",%" PRId32,
             cc2_terrain_at(cc2, at)->name, place.x, place.y);
    return label;
}

void cc2_report(struct cc2 *cc2, struct cc2_actor *actor, enum cc2_cause cause)
{
    int32_t before = actor->entity.state;
    sim_cause(&cc2->sim, &actor->entity, (int32_t)cause);
    if (actor->entity.state != before)
        actor->state_began_at = cc2_now(cc2);
}

struct cc2_actor cc2_actor_new(enum cc2_kind kind, cell_index at, enum direction facing)
{
    return (struct cc2_actor){
        .entity = {.kind = (int32_t)kind},
        .at = at,
        .facing = facing,
        .plan = DIRECTION_NONE,
        .shove = DIRECTION_NONE,
        .memory = {.order = DIRECTION_NONE, .countdown = cc2_actor_type(kind)->first_countdown},
    };
}

struct cc2_actor *cc2_create(struct cc2 *cc2, struct cc2_actor actor)
{
    struct cc2_state *state = cc2->state;
    if (state->actor_count == cc2->actor_room || state->next_id == INT32_MAX) {
        cc2_note_ending(cc2, CC2_OVERCROWDED);
        return NULL;
    }
    actor.entity.id = state->next_id++;
    actor.entity.state = actor.held ? CC2_HELD : CC2_RESTING;
    if (cc2_is_wreck(&actor))
        actor.entity.state = CC2_DESTROYED;
    actor.state_began_at = cc2_now(cc2);

    struct cc2_actor *created = &cc2->actors[state->actor_count++];
    *created = actor;
    cc2_occupy(cc2, created);
    cc2_wake(cc2, created);
    sim_created(&cc2->sim, &created->entity);
    return created;
}

void cc2_create_wreck(struct cc2 *cc2, enum cc2_kind wreck, cell_index at)
{
    cc2_create(cc2, cc2_actor_new(wreck, at, DIRECTION_UP));
}

void cc2_set_held(struct cc2 *cc2, struct cc2_actor *actor, bool held)
{
    if (actor->held == held)
        return;
    actor->held = held;
    cc2_wake(cc2, actor);
    if (!cc2_has_move(actor))
        cc2_report(cc2, actor, held ? CC2_SEIZED : CC2_FREED);
}

void cc2_destroy(struct cc2 *cc2, struct cc2_actor *actor, enum cc2_cause cause)
{
    struct cc2_state *state = cc2->state;
    if (cc2_is(actor, CC2_PLAYERS) && state->first_death.cause == CC2_CARRIES_ON)
        state->first_death = (struct cc2_departure){cause, cc2_kind_of(actor), actor->at};
    if (actor == cc2_active_player(cc2))
        state->active = NO_SLOT;
    cc2_report(cc2, actor, cause);

    bool is_wet = cause == CC2_DROWNED || cause == CC2_MELTED;
    actor->entity.kind = is_wet ? CC2_SPLASH : CC2_EXPLOSION;
    actor->memory.countdown = CC2_WRECK_FRAMES;
    cc2_wake(cc2, actor);
    if (cc2->cells[actor->at].tile.terrain == CC2_BROWN_BUTTON)
        cc2_release_trap(cc2, actor, cc2->sites[actor->at].link);
}

void cc2_remove(struct cc2 *cc2, struct cc2_actor *actor)
{
    cc2_vacate(cc2, actor->at);
    bit_set_remove(cc2->awake, cc2_slot(cc2, actor));
    cc2->state->has_removals = true;
    if (!actor->entity.removed)
        sim_remove(&cc2->sim, &actor->entity);
}

static void move_to_slot(struct cc2 *cc2, int32_t from, int32_t to)
{
    cc2->actors[to] = cc2->actors[from];
    struct cc2_cell *cell = &cc2->cells[cc2->actors[to].at];
    if (cell->occupant == from)
        cell->occupant = to;
    if (cc2->state->active == from)
        cc2->state->active = to;
    bit_set_put(cc2->awake, to, bit_set_has(cc2->awake, from));
    bit_set_put(cc2->dozing, to, bit_set_has(cc2->dozing, from));
}

void cc2_sweep(struct cc2 *cc2)
{
    struct cc2_state *state = cc2->state;
    int32_t kept = 0;
    while (!cc2->actors[kept].entity.removed)
        kept++;
    for (int32_t slot = kept; slot < state->actor_count; slot++)
        if (!cc2->actors[slot].entity.removed)
            move_to_slot(cc2, slot, kept++);
    for (int32_t slot = kept; slot < state->actor_count; slot++) {
        bit_set_remove(cc2->awake, slot);
        bit_set_remove(cc2->dozing, slot);
    }
    state->actor_count = kept;
    state->has_removals = false;
}

void cc2_changed(struct cc2 *cc2, const struct cc2_actor *by, cell_index at)
{
    const struct cc2_actor *occupant = cc2_occupant(cc2, at);
    if (occupant)
        cc2_wake(cc2, occupant);
    if (cc2_is_wired(cc2, at))
        cc2_ask_for_power(cc2, at);
    if (cc2->sim.observer)
        sim_emit(&cc2->sim,
                 &(struct event){EVENT_EDIT, by ? &by->entity : NULL,
                                 by && by != cc2->presser ? NULL : cc2->means,
                                 .edited = box_around(cc2_place_of(cc2->level, at), 0, 0)});
}

void cc2_set_terrain(struct cc2 *cc2, const struct cc2_actor *by, cell_index at,
                     enum cc2_terrain terrain)
{
    if (cc2->cells[at].tile.terrain == terrain)
        return;
    cc2->cells[at].tile.terrain = (uint8_t)terrain;
    bit_set_put(cc2->teleports, at, cc2_terrain_sends(terrain));
    cc2_changed(cc2, by, at);
}

void cc2_set_item(struct cc2 *cc2, const struct cc2_actor *by, cell_index at, enum cc2_item item)
{
    cc2->cells[at].tile.item = (uint8_t)item;
    cc2_changed(cc2, by, at);
}

void cc2_transform(struct cc2 *cc2, const struct cc2_actor *by, cell_index at)
{
    cc2_set_terrain(cc2, by, at, cc2_terrain_at(cc2, at)->becomes);
}

void cc2_note_ending(struct cc2 *cc2, enum cc2_ending ending)
{
    struct cc2_state *state = cc2->state;
    if (!sim_has_ended(&cc2->sim) && (state->ending == CC2_NOT_ENDED || ending < state->ending))
        state->ending = ending;
}
