/* The triceratops' row: its turn, and how it answers a scene. */
#include "base/table.h"
#include "worlds/field/physics/locomotion.h"
#include "worlds/field/physics/waiting.h"
#include "worlds/field/ranch/bowling.h"
#include "worlds/field/ranch/courtship.h"
#include "worlds/field/ranch/roaming.h"
#include "worlds/field/ranch/triceratops.h"
#include "worlds/field/ranch/walking.h"

enum { DYING_TIME = 25 };

/* Says whether it is standing. From the water it returns to where it last stood. */
static bool find_feet(struct field *field, struct triceratops *triceratops)
{
    struct actor *actor = &triceratops->actor;
    if (actor->y >= field->water_line) {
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

static enum triceratops_cause done_after(const struct field *field,
                                         const struct triceratops *triceratops, int32_t tics)
{
    return has_waited(field, &triceratops->actor.entity, tics, TRICERATOPS_FINISHED)
               ? TRICERATOPS_FINISHED
               : TRICERATOPS_CARRIES_ON;
}

static enum triceratops_cause chew(struct field *field, struct triceratops *triceratops)
{
    return done_after(field, triceratops, field->tuning.eat_time);
}

static enum triceratops_cause flee(struct field *field, struct triceratops *triceratops)
{
    triceratops_walk(field, triceratops, field->tuning.run_speed);
    return done_after(field, triceratops, field->tuning.flee_time);
}

/* What it does in each state while it stands on the ground, if anything. */
TABLE_BEGIN(activities);
static enum triceratops_cause (*const activities[])(struct field *, struct triceratops *) = {
    [ROW(TRICERATOPS_ROAMING)] = triceratops_roam,
    [ROW(TRICERATOPS_EATING)] = chew,
    [ROW(TRICERATOPS_SPITTING)] = chew,
    [ROW(TRICERATOPS_COURTING)] = triceratops_court,
    [ROW(TRICERATOPS_RUNNING)] = triceratops_run,
    [ROW(TRICERATOPS_FLEEING)] = flee,
    [ROW(TRICERATOPS_CARRIED)] = NULL,
    [ROW(TRICERATOPS_DYING)] = NULL,
    [ROW(TRICERATOPS_ACTING)] = NULL,
    [ROW(TRICERATOPS_STABLED)] = NULL,
};
TABLE_END(activities, TRICERATOPS_STATE_COUNT);

static void take_turn(struct field *field, union actor_slot *slot)
{
    struct triceratops *triceratops = &slot->triceratops;
    slot->entity.timer++;
    triceratops_age(field, triceratops, 1);
    if (triceratops_is_stabled(triceratops))
        return;
    triceratops->heading =
        clamp32(triceratops->heading + triceratops->actor.dir, -TURN_TICS, TURN_TICS);
    triceratops->speed = 0;
    int32_t tics_left = triceratops_tics_to_starve(field, triceratops);
    if (tics_left == 0)
        triceratops_cause(field, triceratops, TRICERATOPS_STARVED);
    else if (tics_left > 0)
        TRICERATOPS_HINDER(field, triceratops, TRICERATOPS_STARVED,
                           "it can go hungry for %" PRId32 " more tics", tics_left);
    enum triceratops_state state = triceratops_state(triceratops);
    if (state == TRICERATOPS_CARRIED || state == TRICERATOPS_ACTING)
        return;
    bool standing = find_feet(field, triceratops);
    if (state == TRICERATOPS_DYING && slot->entity.timer >= DYING_TIME)
        field_remove(field, &slot->entity);
    if (!standing || !activities[state])
        return;
    if (state != TRICERATOPS_RUNNING && triceratops_has_temper(field, triceratops, TEMPER_BOLD))
        triceratops_toss_weasels(field, triceratops);
    enum triceratops_cause cause = activities[state](field, triceratops);
    if (cause != TRICERATOPS_CARRIES_ON)
        triceratops_cause(field, triceratops, cause);
}

static void place(struct field *field, const struct placement *placement)
{
    struct triceratops *triceratops = triceratops_create(field, placement->at, placement->dir,
                                                         &placement->lineage, placement->condition);
    if (placement->sad)
        triceratops->condition.neglect = field->tuning.sad_time;
    if (placement->young)
        triceratops->condition.youth = field->tuning.grow_time;
    if (placement->bound_to > 0)
        triceratops->betrothed = placement->bound_to - 1;
    if (placement->stabled)
        triceratops_stable(field, triceratops);
}

static void debug_shapes(const struct field *field, const union actor_slot *slot,
                         const struct shape_sink *sink)
{
    const struct triceratops *triceratops = &slot->triceratops;
    const struct entity *owner = &triceratops->actor.entity;
    int32_t smell = field->tuning.smell_range;
    if (!triceratops_is_full(field, triceratops))
        shape_sink_draw(sink,
                        (struct shape){LAYER_RANGES, SHAPE_RING,
                                       box_around(actor_at(&triceratops->actor), smell, smell),
                                       owner, false});
    if (triceratops->zoned)
        shape_sink_draw(
            sink, (struct shape){LAYER_ZONES, SHAPE_BOX,
                                 box_standing(triceratops->zone, 2 * field->tuning.zone_radius + 1,
                                              TRICERATOPS_HEIGHT),
                                 owner, true});
}

static void on_stride(union actor_slot *slot, fixed distance)
{
    struct triceratops *triceratops = &slot->triceratops;
    triceratops->speed = distance * FRAMES_PER_TIC;
    triceratops->stride = (triceratops->stride + distance) % fixed_from(STRIDE_WRAP);
}

static bool is_alive(const union actor_slot *slot)
{
    return !slot->entity.removed && slot->entity.state != TRICERATOPS_DYING;
}

static void follow(struct field *field, union actor_slot *slot, int32_t cause)
{
    triceratops_cause(field, &slot->triceratops, (enum triceratops_cause)cause);
}

static void slay(struct field *field, union actor_slot *slot)
{
    if (slot->entity.state == TRICERATOPS_CARRIED)
        field->state->held = NOBODY;
    triceratops_cause(field, &slot->triceratops, TRICERATOPS_WAS_KILLED);
}

/* It leaves the scene's hold, since it could not fly while acting. */
static void launch(struct field *field, union actor_slot *slot, struct flight flight)
{
    triceratops_cause(field, &slot->triceratops, TRICERATOPS_WAS_FREED);
    slot->triceratops.flight = flight;
}

const struct field_type triceratops_type = {
    .entity = {"triceratops", FAMILY_ACTOR, &triceratops_machine, triceratops_attributes},
    .width = TRICERATOPS_WIDTH,
    .height = TRICERATOPS_HEIGHT,
    .placed_as = PLACED_WITH_VARIANT,
    .place = place,
    .actor =
        {
            .each_tic = take_turn,
            .build = {.half_width = 7, .climb = 3, .snout = TRICERATOPS_MOUTH, .cliff = 12},
            .debug_shapes = debug_shapes,
            .acting_state = TRICERATOPS_ACTING,
            .cast_cause = TRICERATOPS_WAS_CAST,
            .freed_cause = TRICERATOPS_WAS_FREED,
            .gathering_pace = FIXED_RATIO(1, 3),
            .on_stride = on_stride,
            .is_alive = is_alive,
            .follow = follow,
            .kill = slay,
            .launch = launch,
        },
};
