/* A triceratops' turn, its needs, and what others can do to it. */
#include "worlds/field/ranch/triceratops.h"

#include "worlds/field/ranch/courtship.h"
#include "worlds/field/physics/locomotion.h"
#include "worlds/field/spatial/spatial_index.h"
#include "worlds/field/ranch/roaming.h"

enum { DYING_TIME = 25, LONGEST_NEED = 100000000, NAME_STEP = 23 };

/* By id, so that the names in the file do not change any draw; and one not in use, if near. */
static int32_t choose_name(const struct field *field)
{
    int32_t count = field->level->variants.pet_name_count;
    bool used[MOST_PET_NAMES] = {false};
    for (int32_t i = 0; i < min32(field_actor_count(field), 4 * MOST_PET_NAMES); i++)
        if (field->actors[i].entity.kind == KIND_TRICERATOPS)
            used[field->actors[i].triceratops.lineage.kin[0].name] = true;
    uint32_t start =
        (uint32_t)field->state->next_ids[FAMILY_ACTOR] * NAME_STEP + field->level->seed;
    int32_t name = (int32_t)(start % (uint32_t)count);
    for (int32_t tries = 0; tries < count && used[name]; tries++)
        name = (name + 1) % count;
    return name;
}

struct triceratops *triceratops_create(struct field *field, struct point at, int32_t dir,
                                       const struct lineage *lineage, struct condition condition)
{
    struct triceratops triceratops = {.actor = actor_make(KIND_TRICERATOPS, at, dir),
                                      .lineage = *lineage,
                                      .condition = condition,
                                      .heading = dir * TURN_TICS,
                                      .partner = NOBODY,
                                      .petted_at = LONG_AGO,
                                      .stood = at};
    if (lineage->kin[0].name < 0)
        triceratops.lineage.kin[0].name = choose_name(field);
    return field_add(field, &triceratops.actor.entity, sizeof triceratops);
}

bool triceratops_is_full(const struct field *field, const struct triceratops *triceratops)
{
    return triceratops->condition.lunches >= field->tuning.lunches;
}

bool triceratops_is_sad(const struct field *field, const struct triceratops *triceratops)
{
    return triceratops->condition.neglect >= field->tuning.sad_time;
}

int32_t triceratops_tics_to_starve(const struct field *field, const struct triceratops *triceratops)
{
    int32_t most = field->level->starve * FIELD_TICS_PER_SECOND;
    return most ? max32(0, most - triceratops->condition.hunger) : -1;
}

bool triceratops_cause(struct field *field, struct triceratops *triceratops,
                       enum triceratops_cause cause)
{
    if (!sim_cause(&field->sim, &triceratops->actor.entity, (int32_t)cause))
        return false;
    enum triceratops_state state = triceratops_state(triceratops);
    if (state != TRICERATOPS_COURTING && state != TRICERATOPS_RUNNING)
        triceratops->partner = NOBODY;
    triceratops->resting = false;
    return true;
}

void triceratops_startle(struct field *field, struct box box, struct point source)
{
    if (!field->has_ranch)
        return;
    struct actor_search search = actors_in(
        field, KIND_TRICERATOPS, feet_touching(box, TRICERATOPS_WIDTH, TRICERATOPS_HEIGHT));
    for (union actor_slot *slot; (slot = actor_next(&search));)
        if (triceratops_cause(field, &slot->triceratops, TRICERATOPS_WAS_STARTLED))
            slot->actor.dir = fixed_floor(slot->actor.x) < source.x ? LEFT : RIGHT;
}

bool triceratops_fits(const struct field *field, const struct triceratops *triceratops,
                      struct point *at)
{
    /* Straight up first, and then a little to each side. */
    static const int32_t nudges[] = {0, -4, 4, -8, 8};
    for (size_t i = 0; i < sizeof nudges / sizeof *nudges; i++)
        for (int32_t lift = 0; lift <= TRICERATOPS_HEIGHT / 2; lift++) {
            struct point spot = {at->x + nudges[i], at->y - lift};
            if (locomotion_is_clear(field, &triceratops->actor, spot)) {
                *at = spot;
                return true;
            }
        }
    return false;
}

void triceratops_set_down(struct field *field, struct triceratops *triceratops, struct point at)
{
    actor_put(&triceratops->actor, at);
    triceratops->zone = at;
    triceratops->zoned = true;
    triceratops->flight = (struct flight){0};
    triceratops->barriers[0].until = triceratops->barriers[1].until = triceratops->aloof_until = 0;
    triceratops_cause(field, triceratops, TRICERATOPS_WAS_DROPPED);
}

void triceratops_pet(struct triceratops *triceratops, int32_t tic)
{
    triceratops->condition.neglect = 0;
    triceratops->petted_at = tic;
}

/* A full one cannot eat, so it must not starve. */
static void grow_older(const struct field *field, struct triceratops *triceratops)
{
    struct condition *condition = &triceratops->condition;
    if (!triceratops_is_full(field, triceratops))
        condition->hunger = min32(condition->hunger + 1, LONGEST_NEED);
    condition->neglect = min32(condition->neglect + 1, LONGEST_NEED);
    condition->youth = max32(condition->youth - 1, 0);
    triceratops->heading =
        clamp32(triceratops->heading + triceratops->actor.dir, -TURN_TICS, TURN_TICS);
    triceratops->speed = 0;
}

/* Says whether it is standing. From the water it returns to where it last stood. */
static bool find_feet(struct field *field, struct triceratops *triceratops)
{
    struct actor *actor = &triceratops->actor;
    if (actor->y >= fixed_from(field->level->water)) {
        field_add_effect(field, EFFECT_SPLASH, actor_at(actor), TRICERATOPS_WIDTH);
        actor_put(actor, locomotion_refuge(field, actor, triceratops->stood));
        triceratops->flight = (struct flight){0};
        triceratops->zoned = false;
        return false;
    }
    if (triceratops->flight.vy < 0 || !locomotion_has_ground(field, actor)) {
        locomotion_fall(field, actor, &triceratops->flight, FRAMES_PER_TIC);
        return false;
    }
    triceratops->flight = (struct flight){0};
    triceratops->stood = actor_at(actor);
    if (triceratops->zoned)
        triceratops->zone.y = triceratops->stood.y;
    return true;
}

static enum triceratops_cause done_after(const struct triceratops *triceratops, int32_t tics)
{
    return triceratops->actor.entity.timer >= tics ? TRICERATOPS_FINISHED : TRICERATOPS_CARRIES_ON;
}

static enum triceratops_cause behave(struct field *field, struct triceratops *triceratops)
{
    switch (triceratops_state(triceratops)) {
    case TRICERATOPS_ROAMING:
        return triceratops_roam(field, triceratops);
    case TRICERATOPS_COURTING:
        return triceratops_court(field, triceratops);
    case TRICERATOPS_RUNNING:
        return triceratops_run(field, triceratops);
    case TRICERATOPS_FLEEING:
        triceratops_walk(field, triceratops, field->tuning.run_speed);
        return done_after(triceratops, field->tuning.flee_time);
    default:
        return done_after(triceratops, field->tuning.eat_time);
    }
}

void triceratops_take_turn(struct field *field, struct triceratops *triceratops)
{
    struct entity *entity = &triceratops->actor.entity;
    entity->timer++;
    grow_older(field, triceratops);
    if (triceratops_tics_to_starve(field, triceratops) == 0)
        triceratops_cause(field, triceratops, TRICERATOPS_STARVED);
    if (entity->state == TRICERATOPS_CARRIED || entity->state == TRICERATOPS_ACTING)
        return;
    bool standing = find_feet(field, triceratops);
    if (entity->state == TRICERATOPS_DYING && entity->timer >= DYING_TIME)
        field_remove(field, entity);
    if (entity->state == TRICERATOPS_DYING || !standing)
        return;
    enum triceratops_cause cause = behave(field, triceratops);
    if (cause != TRICERATOPS_CARRIES_ON)
        triceratops_cause(field, triceratops, cause);
}
