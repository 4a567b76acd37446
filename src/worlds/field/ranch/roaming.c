#include "worlds/field/ranch/roaming.h"

#include <inttypes.h>

#include "worlds/field/ranch/fruit.h"
#include "worlds/field/ranch/suitors.h"
#include "worlds/field/ranch/triceratops.h"
#include "worlds/field/ranch/walking.h"
#include "worlds/field/ranch/wandering.h"

bool fruit_is_tempting(const struct field *field, const struct triceratops *triceratops,
                       const struct object *fruit)
{
    int32_t id = triceratops->actor.entity.id;
    bool edible = triceratops_food(field, triceratops) == fruit->fruit.kind;
    return !fruit->entity.removed && fruit->entity.state == OBJECT_RESTING &&
           (fruit->fruit.owner == NOBODY || fruit->fruit.owner == id) &&
           (edible || fruit_is_untried(fruit, id));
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
        if (fruit_is_tempting(field, triceratops, &field->objects[slot]))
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
    enum fruit_kind food = triceratops_food(field, triceratops);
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
    triceratops_eat(field, triceratops, fruit);
    return TRICERATOPS_FOUND_LUNCH;
}

enum triceratops_cause triceratops_roam(struct field *field, struct triceratops *triceratops)
{
    const struct entity *entity = &triceratops->actor.entity;
    const uint32_t meals =
        CAUSE_BIT(TRICERATOPS_FOUND_LUNCH) | CAUSE_BIT(TRICERATOPS_FOUND_WRONG_FRUIT);
    if (triceratops_is_full(field, triceratops)) {
        HINDER_ROUTINELY(&field->sim, entity, meals, "it is full");
        return triceratops_choose_mate(field, triceratops) ? TRICERATOPS_SAW_MATE
                                                           : triceratops_wander(field, triceratops);
    }
    TRICERATOPS_HINDER(field, triceratops, TRICERATOPS_SAW_MATE,
                       "it has had %" PRId32 " of the %" PRId32 " lunches that it needs",
                       triceratops->condition.lunches, field->tuning.lunches);
    struct object *fruit = find_fruit(field, triceratops);
    if (!fruit) {
        HINDER(&field->sim, entity, meals,
               "no fruit that it would try and could reach lies within %" PRId32 " px",
               field->tuning.smell_range);
        return triceratops_wander(field, triceratops);
    }
    if (is_at_mouth(triceratops, fruit))
        return swallow(field, triceratops, fruit);
    HINDER(&field->sim, entity, meals,
           "the %s at %" PRId32 ",%" PRId32 " is not yet at its mouth, within %d px ahead",
           fruit_names[fruit->fruit.kind], fruit->at.x, fruit->at.y, TRICERATOPS_MOUTH);
    triceratops_approach(field, triceratops, fruit->at);
    return TRICERATOPS_CARRIES_ON;
}
