/* Blocking, building, digging and excavating. */
#include "worlds/field/weasel/activities.h"
#include "worlds/field/weasel/exits.h"

static bool is_due(const struct weasel *weasel, int32_t interval)
{
    return weasel->actor.entity.timer % interval == 0;
}

/* Columns `near` to `far` ahead of the weasel, from `top` rows above its feet to `bottom`. */
static struct box box_ahead(const struct weasel *weasel, int32_t near, int32_t far, int32_t top,
                            int32_t bottom)
{
    struct point at = actor_at(&weasel->actor);
    int32_t left = weasel->actor.dir == RIGHT ? at.x + near : at.x - far;
    return (struct box){left, at.y - top, far - near + 1, top - bottom + 1};
}

enum weasel_cause weasel_block(struct field *field, struct weasel *weasel)
{
    if (!is_solid(field, weasel, PROBE_GROUND))
        return WEASEL_LOST_GROUND;
    return has_worked_for(field, weasel, field->tuning.block_time) ? WEASEL_FINISHED
                                                                   : WEASEL_CARRIES_ON;
}

static void lay_stair(struct field *field, const struct weasel *weasel)
{
    field_fill(field, &weasel->actor.entity, box_ahead(weasel, 4, 4, 0, 0), ADDITION_STAIRS);
    field_fill(field, &weasel->actor.entity, box_ahead(weasel, 4, 6, 1, 1), ADDITION_STAIRS);
}

enum weasel_cause weasel_build(struct field *field, struct weasel *weasel)
{
    if (!is_solid(field, weasel, PROBE_GROUND))
        return WEASEL_LOST_GROUND;
    /* The first row is laid round its feet, so it needs room to step out of that too. */
    bool starts = weasel->actor.entity.timer == 1;
    bool steps = is_due(weasel, field->tuning.build_interval);
    if ((starts || steps) && guard_is_solid(field, weasel, PROBE_CLEARANCE)) {
        turn(weasel);
        return WEASEL_HIT_HEAD;
    }
    if (starts) {
        field_fill(field, &weasel->actor.entity, box_ahead(weasel, -3, 3, 0, 0), ADDITION_STAIRS);
        lay_stair(field, weasel);
    }
    if (steps) {
        actor_move(&weasel->actor, fixed_from(2 * weasel->actor.dir), fixed_from(-2));
        if (is_solid(field, weasel, PROBE_HEADROOM)) {
            turn(weasel);
            return WEASEL_HIT_HEAD;
        }
        lay_stair(field, weasel);
    }
    return has_worked_for(field, weasel, weasel->duration + 1) ? WEASEL_FINISHED
                                                               : WEASEL_CARRIES_ON;
}

enum weasel_cause weasel_dig(struct field *field, struct weasel *weasel)
{
    if (is_due(weasel, field->tuning.dig_interval)) {
        if (stands_on_steel(field, weasel))
            return WEASEL_HIT_STEEL;
        if (trunk_has_scenery_under(field, weasel))
            field_clear(field, &weasel->actor.entity, row_under_trunk(weasel));
        field_clear(field, &weasel->actor.entity, weasel_probe_box(weasel, PROBE_STEEL_BELOW));
        actor_move(&weasel->actor, 0, FIXED_ONE);
    }
    if (!is_solid(field, weasel, PROBE_GROUND))
        return WEASEL_LOST_GROUND;
    const struct object *exit = weasel_bearing(field, weasel).exit;
    if (!exit) {
        WEASEL_HINDER(field, weasel, WEASEL_FINISHED, "there is no exit to dig down to");
    } else if (fixed_floor(weasel->actor.y) < exit->at.y) {
        WEASEL_HINDER(field, weasel, WEASEL_FINISHED, "the exit is still %" PRId32 " px lower",
                      exit->at.y - fixed_floor(weasel->actor.y));
    } else {
        weasel_note_exit(field, weasel, exit);
        return WEASEL_FINISHED;
    }
    return WEASEL_CARRIES_ON;
}

enum weasel_cause weasel_excavate(struct field *field, struct weasel *weasel)
{
    if (!is_solid(field, weasel, PROBE_GROUND))
        return WEASEL_LOST_GROUND;
    if (!is_due(weasel, field->tuning.excavate_interval))
        return WEASEL_CARRIES_ON;
    if (faces_steel(field, weasel)) {
        turn(weasel);
        return WEASEL_HIT_STEEL;
    }
    field_clear(field, &weasel->actor.entity, box_ahead(weasel, 3, 4, WEASEL_HEIGHT - 1, 0));
    actor_move(&weasel->actor, fixed_from(weasel->actor.dir), 0);
    return is_solid(field, weasel, PROBE_ROCK) ? WEASEL_CARRIES_ON : WEASEL_FINISHED;
}
