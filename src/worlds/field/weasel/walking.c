/* Walking: one step a tic, unless the weasel thinks of something better. */
#include "worlds/field/physics/neighbours.h"
#include "worlds/field/weasel/activities.h"
#include "worlds/field/weasel/trunk.h"

#define CHOICES                                                                                    \
    (CAUSE_BIT(WEASEL_SAW_WRONG_WAY) | CAUSE_BIT(WEASEL_SAW_GAP) |                                 \
     CAUSE_BIT(WEASEL_SAW_EXIT_BELOW) | CAUSE_BIT(WEASEL_SAW_EXIT_BEYOND) |                        \
     CAUSE_BIT(WEASEL_HEARD_CALL) | CAUSE_BIT(WEASEL_SAW_FLAME_NEAR) |                             \
     CAUSE_BIT(WEASEL_SAW_FLAME_FAR))

/* One that has only brushed its way into a tight spot can leave it as it came. */
static enum weasel_cause get_free(struct field *field, struct weasel *weasel)
{
    int32_t faced = weasel->actor.dir;
    if (!weasel->born_wedged && weasel_wriggle_free(field, weasel))
        return weasel->actor.dir == faced ? WEASEL_CARRIES_ON : WEASEL_MET_WALL;

    weasel->born_wedged = false;
    field_clear(field, &weasel->actor.entity, actor_body(&weasel->actor));
    if (!is_steel(field, weasel, PROBE_STEEL_WITHIN))
        return WEASEL_WAS_WEDGED;
    weasel_kill(field, weasel, "the steel that it was wedged in", NULL);
    return WEASEL_CARRIES_ON;
}

/* Unless that would push it into an overhang; then the step is a wall. */
static void lift(const struct field *field, struct weasel *weasel)
{
    int32_t rows = field->tuning.step_lift;
    struct point lifted = actor_at(&weasel->actor);
    lifted.y -= rows;
    if (!trunk_has_scenery_over(field, weasel, rows) ||
        weasel_has_trunk_room(field, weasel, lifted))
        weasel->actor.y -= fixed_from(rows);
}

static enum weasel_cause step(struct field *field, struct weasel *weasel)
{
    fixed unlifted = weasel->actor.y;
    if (is_solid(field, weasel, PROBE_STEP))
        lift(field, weasel);
    if (is_solid(field, weasel, PROBE_WALL)) {
        weasel->actor.y = unlifted;
        return is_solid(field, weasel, PROBE_BACK) ? get_free(field, weasel)
                                                   : weasel_meet_wall(field, weasel);
    }
    weasel->actor.x += fixed_from(weasel->actor.dir);
    drop(field, weasel, field->tuning.step_drop);
    return WEASEL_CARRIES_ON;
}

enum weasel_cause weasel_walk(struct field *field, struct weasel *weasel)
{
    if (!drop(field, weasel, field->tuning.fall_speed))
        return WEASEL_LOST_GROUND;
    weasel->fallen = 0;
    if (field->spatial_index->exits.count > 0) {
        enum weasel_cause task = weasel_decide(field, weasel);
        if (task != WEASEL_CARRIES_ON)
            return task;
    } else {
        HINDER(&field->sim, &weasel->actor.entity, CHOICES, "there is no exit for it to make for");
    }
    enum weasel_cause cause = step(field, weasel);
    weasel->vx = fixed_from(weasel->actor.dir);
    return cause;
}
