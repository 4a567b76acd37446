/* Falling, floating, ballooning and flying. */
#include <inttypes.h>

#include "worlds/field/weasel/activities.h"
#include "worlds/field/weasel/exits.h"
#include "worlds/field/weasel/trunk.h"

/* The umbrella opens late, so that a short drop stays quick. */
enum weasel_cause weasel_fall(struct field *field, struct weasel *weasel)
{
    if (drop(field, weasel, field->tuning.fall_speed))
        return WEASEL_LANDED;
    if (weasel->fallen <= field->tuning.umbrella_height) {
        WEASEL_HINDER(field, weasel, WEASEL_FELL_FAR,
                      "it has fallen %" PRId32 " px, and must fall more than %" PRId32,
                      weasel->fallen, field->tuning.umbrella_height);
        return WEASEL_CARRIES_ON;
    }
    sim_fact(&field->sim, &weasel->actor.entity, "it had fallen %" PRId32 " px", weasel->fallen);
    return WEASEL_FELL_FAR;
}

enum weasel_cause weasel_float(struct field *field, struct weasel *weasel)
{
    if (is_solid(field, weasel, PROBE_SIDE))
        weasel->vx = 0;
    weasel_drift(field, weasel, weasel->vx, 0);
    weasel->vx = fixed_times(weasel->vx, field->tuning.float_drag);
    return drop(field, weasel, field->tuning.float_speed) ? WEASEL_LANDED : WEASEL_CARRIES_ON;
}

static bool wants_to_let_go(const struct field *field, const struct weasel *weasel)
{
    if (fixed_floor(weasel->actor.y) < field->tuning.balloon_ceiling) {
        sim_fact(&field->sim, &weasel->actor.entity, "it was near the top of the sky");
        return true;
    }
    if (is_solid(field, weasel, PROBE_BUMP))
        return true;
    struct bearing bearing = weasel_bearing(field, weasel);
    if (!bearing.behind && !bearing.straight_below) {
        WEASEL_HINDER(field, weasel, WEASEL_LET_GO,
                      "it has bumped nothing, no exit is behind or straight below it, and it is "
                      "%" PRId32 " px under the height at which it would let go",
                      fixed_floor(weasel->actor.y) - field->tuning.balloon_ceiling + 1);
        return false;
    }
    weasel_note_exit(field, weasel, bearing.exit);
    return true;
}

enum weasel_cause weasel_balloon(struct field *field, struct weasel *weasel)
{
    if (has_waited(field, &weasel->actor.entity, field->tuning.balloon_hold, WEASEL_LET_GO) &&
        wants_to_let_go(field, weasel))
        return WEASEL_LET_GO;
    weasel_drift(field, weasel, weasel->vx, -fixed_from(field->tuning.balloon_speed));
    return WEASEL_CARRIES_ON;
}

static enum weasel_cause crash(struct field *field, struct weasel *weasel)
{
    int64_t squared_speed = (int64_t)weasel->vy * weasel->vy / FIXED_ONE;
    int64_t damage = squared_speed * field->tuning.landing_damage / FIXED_ONE;
    weasel->vx = weasel->vy = 0;
    field_add_effect(field, EFFECT_THUD, actor_at(&weasel->actor), WEASEL_WIDTH);
    weasel_wound(field, weasel, max32(FIXED_ONE, damage < INT32_MAX ? (fixed)damage : INT32_MAX),
                 "a hard landing", NULL);
    return WEASEL_LANDED;
}

/* It moves by at most a pixel between probes, so that it passes through nothing. */
enum weasel_cause weasel_fly(struct field *field, struct weasel *weasel)
{
    weasel_push(weasel, 0, field->tuning.gravity);
    int32_t steps = fixed_ceiling(max32(abs32(weasel->vx), abs32(weasel->vy)));
    for (int32_t i = 0; i < steps; i++) {
        if (is_solid(field, weasel, PROBE_SIDE))
            weasel->vx = -fixed_times(weasel->vx, field->tuning.bounce);
        if (weasel->vy < 0 && is_solid(field, weasel, PROBE_CEILING))
            weasel->vy = 0;
        if (weasel->vy > 0 && is_solid(field, weasel, PROBE_LANDING))
            return crash(field, weasel);
        if (weasel_drift(field, weasel, weasel->vx / steps, weasel->vy / steps))
            continue;
        if (weasel->vy > 0)
            return crash(field, weasel);
        weasel->vy = 0;
    }
    return WEASEL_CARRIES_ON;
}
