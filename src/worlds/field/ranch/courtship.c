#include "worlds/field/ranch/courtship.h"

#include <inttypes.h>

#include "worlds/field/physics/waiting.h"
#include "worlds/field/ranch/bowling.h"
#include "worlds/field/ranch/clues.h"
#include "worlds/field/ranch/egg.h"
#include "worlds/field/ranch/heredity.h"
#include "worlds/field/ranch/suitors.h"
#include "worlds/field/ranch/triceratops.h"
#include "worlds/field/ranch/walking.h"

enum { ABREAST = 6 };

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

void triceratops_lay_egg(struct field *field, struct triceratops *triceratops,
                         struct triceratops *mate)
{
    struct lineage young = heredity_conceive(field, triceratops, mate);
    egg_lay(field, actor_at(&triceratops->actor), &young);
    pair_note_tried(field, triceratops_variant(triceratops), triceratops_variant(mate));
    triceratops->condition.lunches = mate->condition.lunches = 0;
    triceratops_unpair(field, triceratops);
    triceratops_unpair(field, mate);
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
            triceratops_lay_egg(field, triceratops, mate);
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
    triceratops_bowl_weasels(field, triceratops);
    return TRICERATOPS_CARRIES_ON;
}
