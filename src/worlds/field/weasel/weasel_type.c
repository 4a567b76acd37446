/* The weasel's row: its turn, its three endings, and how it answers a scene. */
#include "base/table.h"
#include "worlds/field/weasel/activities.h"

static enum weasel_cause perish(struct field *field, struct weasel *weasel)
{
    field->state->killed++;
    field_remove(field, &weasel->actor.entity);
    return WEASEL_CARRIES_ON;
}

static enum weasel_cause drown(struct field *field, struct weasel *weasel)
{
    weasel->life = max32(0, weasel->life - field->tuning.drown_damage);
    return weasel->life == 0 ? perish(field, weasel) : WEASEL_CARRIES_ON;
}

static enum weasel_cause die(struct field *field, struct weasel *weasel)
{
    /* Well under the water there is no more to see, and a long death must not overflow. */
    if (fixed_floor(weasel->actor.y) < field->level->water + TALLEST_FIELD)
        drop(field, weasel, field->tuning.fall_speed);
    return weasel->actor.entity.timer >= field->tuning.dying_time ? perish(field, weasel)
                                                                  : WEASEL_CARRIES_ON;
}

static enum weasel_cause leave(struct field *field, struct weasel *weasel)
{
    if (weasel->actor.entity.timer >= field->tuning.exit_time)
        field_remove(field, &weasel->actor.entity);
    return WEASEL_CARRIES_ON;
}

static enum weasel_cause await_direction(struct field *field, struct weasel *weasel)
{
    (void)field, (void)weasel;
    return WEASEL_CARRIES_ON;
}

TABLE_BEGIN(activities);
static enum weasel_cause (*const activities[])(struct field *, struct weasel *) = {
    [ROW(WEASEL_WALKING)] = weasel_walk,
    [ROW(WEASEL_FALLING)] = weasel_fall,
    [ROW(WEASEL_FLOATING)] = weasel_float,
    [ROW(WEASEL_BALLOONING)] = weasel_balloon,
    [ROW(WEASEL_FLYING)] = weasel_fly,
    [ROW(WEASEL_BLOCKING)] = weasel_block,
    [ROW(WEASEL_BUILDING)] = weasel_build,
    [ROW(WEASEL_DIGGING)] = weasel_dig,
    [ROW(WEASEL_EXCAVATING)] = weasel_excavate,
    [ROW(WEASEL_DROWNING)] = drown,
    [ROW(WEASEL_DYING)] = die,
    [ROW(WEASEL_EXITING)] = leave,
    [ROW(WEASEL_ACTING)] = await_direction,
};
TABLE_END(activities, WEASEL_STATE_COUNT);

static void take_turn(struct field *field, union actor_slot *slot)
{
    struct weasel *weasel = &slot->weasel;
    weasel->actor.entity.timer++;
    if (weasel->actor.y >= field->water_line &&
        !(weasel_state(weasel) == WEASEL_FLYING && weasel->vy < 0))
        weasel_cause(field, weasel, WEASEL_FELL_IN);
    enum weasel_cause cause = activities[weasel_state(weasel)](field, weasel);
    if (cause != WEASEL_CARRIES_ON)
        weasel_cause(field, weasel, cause);
}

static void place(struct field *field, const struct placement *placement)
{
    weasel_create(field, placement->at, placement->dir);
}

static void debug_shapes(const struct field *field, const union actor_slot *slot,
                         const struct shape_sink *sink)
{
    if (weasel_state(&slot->weasel) != WEASEL_BLOCKING)
        return;
    int32_t reach = field->tuning.block_reach - 1;
    struct box box = box_around(actor_at(&slot->actor), reach, reach);
    shape_sink_draw(sink, (struct shape){LAYER_RANGES, SHAPE_BOX, box, &slot->entity, true});
}

static bool is_alive(const union actor_slot *slot)
{
    return weasel_is_lively(&slot->weasel);
}

static void follow(struct field *field, union actor_slot *slot, int32_t cause)
{
    weasel_cause(field, &slot->weasel, (enum weasel_cause)cause);
}

static const struct entity *scene_of(const struct field *field, const union actor_slot *slot)
{
    return sim_find(&field->sim, FAMILY_SCENE, slot->actor.cast_in);
}

static void wound(struct field *field, union actor_slot *slot, fixed damage)
{
    weasel_wound(field, &slot->weasel, damage, "a scene", scene_of(field, slot));
}

static void slay(struct field *field, union actor_slot *slot)
{
    weasel_kill(field, &slot->weasel, "a scene", scene_of(field, slot));
}

static void launch(struct field *field, union actor_slot *slot, struct flight flight)
{
    weasel_throw(field, &slot->weasel, flight.vx, flight.vy);
}

const struct field_type weasel_type = {
    .entity = {"weasel", FAMILY_ACTOR, &weasel_machine, weasel_attributes},
    .width = WEASEL_WIDTH,
    .height = WEASEL_HEIGHT,
    .place = place,
    .actor =
        {
            .each_tic = take_turn,
            .build = {WEASEL_WIDTH / 2, .climb = 2},
            .debug_shapes = debug_shapes,
            .acting_state = WEASEL_ACTING,
            .cast_cause = WEASEL_WAS_CAST,
            .freed_cause = WEASEL_WAS_FREED,
            .gathering_pace = FIXED_RATIO(1, 3),
            .is_alive = is_alive,
            .follow = follow,
            .wound = wound,
            .kill = slay,
            .launch = launch,
        },
};
