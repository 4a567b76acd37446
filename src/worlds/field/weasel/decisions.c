/* A walker's choices. The first rule that fits applies; one whose skill it lacks is passed over. */
#include <inttypes.h>

#include "worlds/field/physics/neighbours.h"
#include "worlds/field/weasel/activities.h"
#include "worlds/field/weasel/exits.h"
#include "worlds/field/weasel/stair_requests.h"

/* Stairs must top a flame this far above its thrower's foot, and begin this close to in time. */
enum { FLAME_TOP = 14, FLAME_LEEWAY = 6, TICS_PER_STAIR_PIXEL = 5 };

static bool knows(const struct field *field, enum skill skill)
{
    return field->level->skills & (uint32_t)skill;
}

static enum weasel_cause decide_at_cliff(struct field *field, struct weasel *weasel,
                                         struct bearing bearing)
{
    const struct tuning *tuning = &field->tuning;
    const struct entity *entity = &weasel->actor.entity;
    /* Else it would block for ever on a crater's side. */
    bool just_turned = field_tic(field) - weasel->wall_turned_at <= tuning->wall_memory;
    int32_t above_water = field->level->water - fixed_floor(weasel->actor.y);

    if (bearing.behind && !just_turned && knows(field, SKILL_BLOCK)) {
        weasel_note_exit(field, weasel, bearing.exit);
        turn(weasel);
        return WEASEL_SAW_WRONG_WAY;
    }
    if (!bearing.behind && (!bearing.lower || above_water <= tuning->water_fear) &&
        knows(field, SKILL_BUILD)) {
        weasel_note_exit(field, weasel, bearing.exit);
        if (bearing.lower)
            sim_fact(&field->sim, entity, "the water was only %" PRId32 " px below", above_water);
        weasel->duration = tuning->build_time;
        return WEASEL_SAW_GAP;
    }
    return WEASEL_CARRIES_ON;
}

struct flame_sighting {
    const struct object *thrower;
    int32_t gap;
    bool too_near;
};

/* A flame that is too near counts before one to build over; then the lowest id. */
static bool counts_before(struct flame_sighting a, struct flame_sighting b)
{
    return a.too_near != b.too_near ? a.too_near : a.thrower < b.thrower;
}

static struct flame_sighting look_for_flames(const struct field *field, const struct weasel *weasel)
{
    struct point at = actor_at(&weasel->actor);
    int32_t sight = field->tuning.flame_reach + FLAME_TOP + FLAME_HALF_HEIGHT + FLAME_LEEWAY;
    struct grid_search search =
        grid_search(field->spatial_index->flames, box_around(at, sight, FLAME_HALF_HEIGHT));
    struct flame_sighting best = {0};
    for (int32_t item; (item = grid_next(&search)) != GRID_END;) {
        const struct object *thrower = &field->objects[item];
        struct point middle = flame_middle(thrower);
        int32_t gap = (middle.x - at.x) * weasel->actor.dir - field->tuning.flame_reach;
        int32_t rise = at.y - (thrower->at.y - FLAME_TOP);
        bool too_near = gap < rise;
        if (abs32(middle.y - at.y) >= FLAME_HALF_HEIGHT || gap <= 0 || gap >= rise + FLAME_LEEWAY ||
            !knows(field, too_near ? SKILL_BLOCK : SKILL_BUILD))
            continue;
        struct flame_sighting sighting = {thrower, gap, too_near};
        if (!best.thrower || counts_before(sighting, best))
            best = sighting;
    }
    return best;
}

static enum weasel_cause decide_at_flame(struct field *field, struct weasel *weasel)
{
    struct flame_sighting flame = look_for_flames(field, weasel);
    if (!flame.thrower)
        return WEASEL_CARRIES_ON;
    sim_fact(&field->sim, &weasel->actor.entity,
             "the flame of object %" PRId32 " began %" PRId32 " px ahead", flame.thrower->entity.id,
             flame.gap);
    if (flame.too_near) {
        turn(weasel);
        return WEASEL_SAW_FLAME_NEAR;
    }
    weasel->duration = TICS_PER_STAIR_PIXEL * (flame.gap + 2 * field->tuning.flame_reach);
    return WEASEL_SAW_FLAME_FAR;
}

enum weasel_cause weasel_decide(struct field *field, struct weasel *weasel)
{
    struct bearing bearing = weasel_bearing(field, weasel);
    if (!is_solid(field, weasel, PROBE_CLIFF))
        return decide_at_cliff(field, weasel, bearing);

    if (bearing.straight_below && knows(field, SKILL_DIG) && !stands_on_steel(field, weasel)) {
        weasel_note_exit(field, weasel, bearing.exit);
        return WEASEL_SAW_EXIT_BELOW;
    }
    const struct stair_request *request =
        field->state->stair_requests.open_count > 0 ? stair_request_take(field, weasel) : NULL;
    if (request) {
        weasel->duration = request->duration;
        return WEASEL_HEARD_CALL;
    }
    return field->spatial_index->flames->count > 0 ? decide_at_flame(field, weasel)
                                                   : WEASEL_CARRIES_ON;
}

enum weasel_cause weasel_meet_wall(struct field *field, struct weasel *weasel)
{
    struct bearing bearing = weasel_bearing(field, weasel);
    if (bearing.exit)
        weasel_note_exit(field, weasel, bearing.exit);
    if (bearing.ahead && !bearing.higher && knows(field, SKILL_EXCAVATE) &&
        !faces_steel(field, weasel))
        return WEASEL_SAW_EXIT_BEYOND;
    if (bearing.ahead && knows(field, SKILL_BUILD))
        stair_request_post(field, weasel);
    turn(weasel);
    weasel->wall_turned_at = field_tic(field);
    return WEASEL_MET_WALL;
}
