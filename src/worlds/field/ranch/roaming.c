#include "worlds/field/ranch/roaming.h"

#include <inttypes.h>

#include "sim/random.h"
#include "worlds/field/physics/locomotion.h"
#include "worlds/field/physics/neighbours.h"
#include "worlds/field/ranch/fruit.h"
#include "worlds/field/ranch/suitors.h"
#include "worlds/field/ranch/triceratops.h"

enum { SHORTEST_REST = 25, SHORTEST_WALK = 500 };

static bool would_leave_zone(const struct field *field, const struct triceratops *triceratops,
                             fixed speed)
{
    const struct actor *actor = &triceratops->actor;
    return triceratops->zoned && (actor->x - fixed_from(triceratops->zone.x)) * actor->dir + speed >
                                     fixed_from(field->tuning.zone_radius);
}

bool triceratops_walk(struct field *field, struct triceratops *triceratops, fixed speed)
{
    struct actor *actor = &triceratops->actor;
    if (would_leave_zone(field, triceratops, speed))
        return false;
    fixed before = actor->x;
    bool walked = locomotion_walk(field, actor, speed) == STRIDE_TAKEN;
    triceratops->speed = abs32(actor->x - before);
    triceratops->stride = (triceratops->stride + triceratops->speed) % fixed_from(STRIDE_WRAP);
    if (walked)
        return true;
    struct barrier met = {fixed_floor(actor->x), field_tic(field) + BARRIER_MEMORY};
    if (actor->dir == RIGHT)
        triceratops->right_barrier = met;
    else
        triceratops->left_barrier = met;
    return false;
}

void triceratops_approach(struct field *field, struct triceratops *triceratops, struct point goal)
{
    int32_t dx = goal.x - fixed_floor(triceratops->actor.x);
    triceratops->resting = false;
    if (dx == 0) {
        triceratops->aloof_until = field_tic(field) + BARRIER_MEMORY;
        return;
    }
    triceratops->actor.dir = sign32(dx);
    triceratops_walk(field, triceratops, field->tuning.roam_speed);
}

const struct barrier *triceratops_barrier_toward(const struct triceratops *triceratops,
                                                 struct point goal)
{
    return goal.x < actor_at(&triceratops->actor).x ? &triceratops->left_barrier
                                                    : &triceratops->right_barrier;
}

enum reachability triceratops_reachability(const struct field *field,
                                           const struct triceratops *triceratops, struct point goal,
                                           int32_t reach)
{
    int32_t tic = field_tic(field);
    struct point at = actor_at(&triceratops->actor);
    int32_t side = goal.x < at.x ? LEFT : RIGHT;
    const struct barrier *barrier = triceratops_barrier_toward(triceratops, goal);
    bool other_floor = abs32(goal.y - at.y) > FLOOR_LEEWAY;
    if (tic < barrier->until && (goal.x - barrier->x) * side > (other_floor ? 0 : reach))
        return BEYOND_BARRIER;
    return other_floor && tic < triceratops->aloof_until ? ON_OTHER_FLOOR : WITHIN_REACH;
}

static bool is_tempting(const struct field *field, const struct triceratops *triceratops,
                        const struct object *fruit)
{
    bool edible =
        field->level->variants.items[triceratops_variant(triceratops)].fruit == fruit->fruit.kind;
    return !fruit->entity.removed && fruit->entity.state == OBJECT_RESTING &&
           (edible || fruit_is_untried(fruit, triceratops->actor.entity.id));
}

static bool is_at_mouth(const struct triceratops *triceratops, const struct object *fruit)
{
    struct point at = actor_at(&triceratops->actor);
    int32_t ahead = (fruit->at.x - at.x) * triceratops->actor.dir;
    return ahead >= 0 && ahead <= TRICERATOPS_MOUTH && abs32(fruit->at.y - at.y) <= FLOOR_LEEWAY;
}

static bool is_worth_a_walk(const struct field *field, const struct triceratops *triceratops,
                            const struct object *fruit)
{
    int32_t zone_reach = field->tuning.zone_radius + TRICERATOPS_MOUTH - 1;
    return is_within(fruit->at, actor_at(&triceratops->actor), field->tuning.smell_range) &&
           (!triceratops->zoned || abs32(fruit->at.x - triceratops->zone.x) <= zone_reach) &&
           triceratops_reachability(field, triceratops, fruit->at, TRICERATOPS_MOUTH) ==
               WITHIN_REACH;
}

/* Of the pile that begins with that slot; or NULL. */
static struct object *first_tempting(const struct field *field,
                                     const struct triceratops *triceratops, int32_t slot)
{
    for (; slot != GRID_END; slot = field->spatial_index->next_in_pile[slot])
        if (is_tempting(field, triceratops, &field->objects[slot]))
            return &field->objects[slot];
    return NULL;
}

struct fruit_choice {
    struct object *fruit;
    int64_t distance;
};

static void choose_among(const struct field *field, const struct triceratops *triceratops,
                         const struct grid *grid, struct fruit_choice *best)
{
    struct point at = actor_at(&triceratops->actor);
    int32_t range = max32(field->tuning.smell_range, TRICERATOPS_MOUTH);
    struct grid_search search = grid_search(grid, box_around(at, range, range));
    for (int32_t item; (item = grid_next(&search)) != GRID_END;) {
        struct object *fruit = first_tempting(field, triceratops, item);
        if (!fruit)
            continue;
        bool met = is_at_mouth(triceratops, fruit);
        int64_t distance = squared_distance(fruit->at, at) - (met ? INT32_MAX : 0);
        bool is_nearer =
            distance < best->distance || (distance == best->distance && fruit < best->fruit);
        if (is_nearer && (met || is_worth_a_walk(field, triceratops, fruit)))
            *best = (struct fruit_choice){fruit, distance};
    }
}

/* Any at its mouth, else the nearest that it smells; the lowest id on a tie. */
static struct object *find_fruit(const struct field *field, const struct triceratops *triceratops)
{
    const struct spatial_index *index = field->spatial_index;
    enum fruit_kind food = field->level->variants.items[triceratops_variant(triceratops)].fruit;
    struct fruit_choice best = {NULL, INT64_MAX};
    choose_among(field, triceratops, index->fresh_fruit, &best);
    choose_among(field, triceratops, index->stale_fruit[food], &best);
    return best.fruit;
}

static enum triceratops_cause swallow(struct field *field, struct triceratops *triceratops,
                                      struct object *fruit)
{
    const struct variant *variant = &field->level->variants.items[triceratops_variant(triceratops)];
    triceratops->meal = fruit->fruit.kind;
    triceratops->resting = false;
    sim_fact_with(&field->sim, &triceratops->actor.entity, (struct fact){.other = &fruit->entity},
                  "object %" PRId32 " was a piece of %s, and %s eats %s", fruit->entity.id,
                  fruit_names[fruit->fruit.kind], variant->name, fruit_names[variant->fruit]);
    if (variant->fruit != fruit->fruit.kind) {
        fruit_spit_out(field, fruit, &triceratops->actor);
        return TRICERATOPS_FOUND_WRONG_FRUIT;
    }
    sim_fact_with(&field->sim, &fruit->entity, (struct fact){.other = &triceratops->actor.entity},
                  "triceratops %" PRId32 " ate it", triceratops->actor.entity.id);
    field_remove(field, &fruit->entity);
    triceratops->condition.lunches++;
    triceratops->condition.hunger = triceratops->condition.neglect = 0;
    return TRICERATOPS_FOUND_LUNCH;
}

/* It walks for a long while, and then stands for a short one. */
static enum triceratops_cause wander(struct field *field, struct triceratops *triceratops)
{
    if (triceratops->rest_timer-- == 0) {
        triceratops->resting =
            !triceratops->resting && triceratops->actor.entity.timer > SHORTEST_REST;
        int32_t shortest = triceratops->resting ? SHORTEST_REST : SHORTEST_WALK;
        triceratops->rest_timer = random_between(&field->state->random, shortest, 2 * shortest);
    }
    if (triceratops->resting || triceratops_walk(field, triceratops, field->tuning.roam_speed))
        return TRICERATOPS_CARRIES_ON;
    if (would_leave_zone(field, triceratops, field->tuning.roam_speed))
        sim_fact(&field->sim, &triceratops->actor.entity, "it was at the edge of its zone");
    triceratops->actor.dir = -triceratops->actor.dir;
    return TRICERATOPS_TURNED_BACK;
}

enum triceratops_cause triceratops_roam(struct field *field, struct triceratops *triceratops)
{
    const struct entity *entity = &triceratops->actor.entity;
    const uint32_t meals =
        CAUSE_BIT(TRICERATOPS_FOUND_LUNCH) | CAUSE_BIT(TRICERATOPS_FOUND_WRONG_FRUIT);
    if (triceratops_is_full(field, triceratops)) {
        HINDER_ROUTINELY(&field->sim, entity, meals, "it is full");
        return triceratops_choose_mate(field, triceratops) ? TRICERATOPS_SAW_MATE
                                                           : wander(field, triceratops);
    }
    TRICERATOPS_HINDER(field, triceratops, TRICERATOPS_SAW_MATE,
                       "it has had %" PRId32 " of the %" PRId32 " lunches that it needs",
                       triceratops->condition.lunches, field->tuning.lunches);
    struct object *fruit = find_fruit(field, triceratops);
    if (!fruit) {
        HINDER(&field->sim, entity, meals,
               "no fruit that it would try and could reach lies within %" PRId32 " px",
               field->tuning.smell_range);
        return wander(field, triceratops);
    }
    if (is_at_mouth(triceratops, fruit))
        return swallow(field, triceratops, fruit);
    HINDER(&field->sim, entity, meals,
           "the %s at %" PRId32 ",%" PRId32 " is not yet at its mouth, within %d px ahead",
           fruit_names[fruit->fruit.kind], fruit->at.x, fruit->at.y, TRICERATOPS_MOUTH);
    triceratops_approach(field, triceratops, fruit->at);
    return TRICERATOPS_CARRIES_ON;
}
