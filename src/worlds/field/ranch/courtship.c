#include "worlds/field/ranch/courtship.h"

#include <inttypes.h>

#include "sim/random.h"
#include "worlds/field/physics/neighbours.h"
#include "worlds/field/physics/object.h"
#include "worlds/field/physics/waiting.h"
#include "worlds/field/ranch/roaming.h"
#include "worlds/field/ranch/suitors.h"
#include "worlds/field/ranch/triceratops.h"
#include "worlds/field/weasel/weasel.h"

enum {
    ABREAST = 6,
    BOWLING_VX = 2 * FIXED_ONE,
    BOWLING_VY = -5 * FIXED_ONE / 2,
};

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
        TRICERATOPS_HINDER(field, triceratops, TRICERATOPS_MET_MATE,
                           "triceratops %" PRId32 " is %" PRId32 " px across and %" PRId32
                           " up or down, and must be within %d and %d",
                           mate->actor.entity.id, abs32(goal.x - actor_at(&triceratops->actor).x),
                           abs32(goal.y - actor_at(&triceratops->actor).y), MEETING_REACH,
                           FLOOR_LEEWAY);
        triceratops_approach(field, triceratops, goal);
        return TRICERATOPS_CARRIES_ON;
    }
    triceratops_note_mate(field, mate, triceratops);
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
        sim_fact_with(&field->sim, &weasel->actor.entity,
                      (struct fact){.other = &triceratops->actor.entity},
                      "triceratops %" PRId32 " bowled it over", triceratops->actor.entity.id);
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
    triceratops_note_mate(field, triceratops, mate);
    triceratops_note_mate(field, mate, triceratops);
    triceratops_cause(field, mate, TRICERATOPS_LEFT_EGG);
}

enum triceratops_cause triceratops_run(struct field *field, struct triceratops *triceratops)
{
    union actor_slot *slot = field_actor(field, triceratops->partner);
    if (!slot || slot->entity.state != TRICERATOPS_RUNNING ||
        slot->triceratops.partner != triceratops->actor.entity.id) {
        sim_fact_with(&field->sim, &triceratops->actor.entity,
                      (struct fact){.other = slot ? &slot->entity : NULL},
                      "triceratops %" PRId32 " was no longer running with it",
                      triceratops->partner);
        return TRICERATOPS_LOST_MATE;
    }
    struct triceratops *mate = &slot->triceratops;
    if (has_waited(field, &triceratops->actor.entity, field->tuning.run_time,
                   TRICERATOPS_LEFT_EGG)) {
        if (field_has_room(field, FAMILY_OBJECT)) {
            lay_egg(field, triceratops, mate);
            return TRICERATOPS_LEFT_EGG;
        }
        TRICERATOPS_HINDER(field, triceratops, TRICERATOPS_LEFT_EGG,
                           "the level holds as many objects as it can");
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
