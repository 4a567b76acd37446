/* Walking: one step a tic, unless the weasel thinks of something better. */
#include "worlds/field/physics/neighbours.h"
#include "worlds/field/weasel/activities.h"

static enum weasel_cause gnaw_free(struct field *field, struct weasel *weasel)
{
    field_clear(field, &weasel->actor.entity, actor_body(&weasel->actor));
    if (!is_steel(field, weasel, PROBE_STEEL_WITHIN))
        return WEASEL_WAS_WEDGED;
    weasel_kill(field, weasel, "the steel that it was wedged in");
    return WEASEL_CARRIES_ON;
}

static enum weasel_cause step(struct field *field, struct weasel *weasel)
{
    fixed unlifted = weasel->actor.y;
    if (is_solid(field, weasel, PROBE_STEP))
        weasel->actor.y -= fixed_from(field->tuning.step_lift);
    if (is_solid(field, weasel, PROBE_WALL)) {
        weasel->actor.y = unlifted;
        return is_solid(field, weasel, PROBE_BACK) ? gnaw_free(field, weasel)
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
    }
    enum weasel_cause cause = step(field, weasel);
    weasel->vx = fixed_from(weasel->actor.dir);
    return cause;
}
