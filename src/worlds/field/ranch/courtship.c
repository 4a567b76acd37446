#include "worlds/field/ranch/courtship.h"

#include <inttypes.h>

#include "sim/random.h"
#include "worlds/field/physics/neighbours.h"
#include "worlds/field/physics/object.h"
#include "worlds/field/ranch/roaming.h"
#include "worlds/field/ranch/triceratops.h"
#include "worlds/field/weasel/weasel.h"

enum {
    MEETING_REACH = 12, /* nearer than two can be with a wall between them */
    ABREAST = 6,
    BOWLING_VX = 2 * FIXED_ONE,
    BOWLING_VY = -5 * FIXED_ONE / 2,
};

bool is_suitor(const struct field *field, const struct triceratops *triceratops)
{
    enum triceratops_state state = triceratops_state(triceratops);
    return (state == TRICERATOPS_ROAMING || state == TRICERATOPS_COURTING) &&
           triceratops_is_full(field, triceratops) && !triceratops_is_sad(field, triceratops);
}

struct wooing {
    const struct field *field;
    const struct triceratops *wooer;
};

static bool zones_overlap(const struct field *field, const struct triceratops *a,
                          const struct triceratops *b)
{
    return !a->zoned || !b->zoned || abs32(a->zone.x - b->zone.x) <= 2 * field->tuning.zone_radius;
}

static bool is_eligible(const void *context, int32_t slot)
{
    const struct wooing *wooing = context;
    const struct field *field = wooing->field;
    const struct triceratops *other = &field->actors[slot].triceratops;
    return other != wooing->wooer && is_suitor(field, other) &&
           zones_overlap(field, other, wooing->wooer) &&
           triceratops_could_reach(field, wooing->wooer, actor_at(&other->actor), MEETING_REACH);
}

struct triceratops *triceratops_choose_mate(struct field *field, struct triceratops *triceratops)
{
    struct nearest_filter filter = {is_eligible, &(struct wooing){field, triceratops}};
    int32_t slot =
        is_suitor(field, triceratops)
            ? nearest_find(&field->spatial_index->suitors, actor_at(&triceratops->actor), &filter)
            : -1;
    triceratops->partner = slot < 0 ? NOBODY : field->actors[slot].entity.id;
    return slot < 0 ? NULL : &field->actors[slot].triceratops;
}

/* Mating frees both from their zones. */
static void set_off(struct triceratops *triceratops, const struct triceratops *mate, int32_t dir)
{
    triceratops->partner = mate->actor.entity.id;
    triceratops->actor.dir = dir;
    triceratops->zoned = false;
}

enum triceratops_cause triceratops_court(struct field *field, struct triceratops *triceratops)
{
    struct triceratops *mate = triceratops_choose_mate(field, triceratops);
    if (!mate)
        return TRICERATOPS_LOST_MATE;
    struct point goal = actor_at(&mate->actor);
    if (!box_contains(box_around(goal, MEETING_REACH, FLOOR_LEEWAY),
                      actor_at(&triceratops->actor))) {
        triceratops_approach(field, triceratops, goal);
        return TRICERATOPS_CARRIES_ON;
    }
    triceratops_cause(field, mate, TRICERATOPS_SAW_MATE);
    set_off(mate, triceratops, triceratops->actor.dir);
    set_off(triceratops, mate, triceratops->actor.dir);
    triceratops_cause(field, mate, TRICERATOPS_MET_MATE);
    return TRICERATOPS_MET_MATE;
}

static void bowl_over_weasels(struct field *field, const struct triceratops *triceratops)
{
    struct actor_search search = weasels_touching(field, actor_body(&triceratops->actor));
    for (struct weasel *weasel; (weasel = weasel_next(&search));) {
        if (weasel_state(weasel) == WEASEL_FLYING || !weasel_is_lively(weasel))
            continue;
        sim_fact(&field->sim, &weasel->actor.entity, "actor %" PRId32 " bowled it over",
                 triceratops->actor.entity.id);
        weasel_throw(field, weasel, BOWLING_VX * triceratops->actor.dir, BOWLING_VY);
    }
}

static struct lineage conceive(struct field *field, const struct triceratops *one,
                               const struct triceratops *other)
{
    int32_t variant = variants_recipe(&field->level->variants, triceratops_variant(one),
                                      triceratops_variant(other));
    if (variant == NO_VARIANT) {
        bool takes_after_one = random_between(&field->state->random, 0, 1) == 0;
        variant = triceratops_variant(takes_after_one ? one : other);
    }
    return lineage_of_child(variant, &one->lineage, &other->lineage);
}

static void lay_egg(struct field *field, struct triceratops *triceratops, struct triceratops *mate)
{
    struct object egg = object_make(KIND_EGG, actor_at(&triceratops->actor), RIGHT);
    egg.egg = conceive(field, triceratops, mate);
    egg.age = -1; /* it has its first turn later in this very tic */
    object_add(field, &egg);
    triceratops->condition.lunches = mate->condition.lunches = 0;
    mate->actor.dir = -triceratops->actor.dir;
    triceratops_cause(field, mate, TRICERATOPS_LEFT_EGG);
}

enum triceratops_cause triceratops_run(struct field *field, struct triceratops *triceratops)
{
    union actor_slot *slot = field_actor(field, triceratops->partner);
    if (!slot || slot->entity.state != TRICERATOPS_RUNNING ||
        slot->triceratops.partner != triceratops->actor.entity.id)
        return TRICERATOPS_LOST_MATE;
    struct triceratops *mate = &slot->triceratops;
    if (triceratops->actor.entity.timer >= field->tuning.run_time &&
        field_has_room(field, FAMILY_OBJECT)) {
        lay_egg(field, triceratops, mate);
        return TRICERATOPS_LEFT_EGG;
    }
    /* The one in front eases off until they are abreast. */
    bool leads =
        (triceratops->actor.x - mate->actor.x) * triceratops->actor.dir > fixed_from(ABREAST);
    fixed speed = leads ? field->tuning.run_speed / 2 : field->tuning.run_speed;
    if (!triceratops_walk(field, triceratops, speed))
        mate->actor.dir = triceratops->actor.dir = -triceratops->actor.dir;
    bowl_over_weasels(field, triceratops);
    return TRICERATOPS_CARRIES_ON;
}
