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

static bool is_able(const struct field *field, const struct weasel *weasel, enum skill skill,
                    enum weasel_cause cause)
{
    if (!knows(field, skill))
        WEASEL_HINDER(field, weasel, cause, "the level does not give weasels the skill to %s",
                      skill_name(skill));
    return knows(field, skill);
}

/* The rule completes "and", after where the exit is. */
static inline void hinder_by_exit(const struct field *field, const struct weasel *weasel,
                                  const struct object *exit, enum weasel_cause cause,
                                  const char *rule)
{
    WEASEL_HINDER(field, weasel, cause, "the %s is %s, and %s",
                  field_types[exit->entity.kind]->name,
                  weasel_describe_place(weasel, exit->at).text, rule);
}

/* Gives `holds`. */
static bool exit_suits(const struct field *field, const struct weasel *weasel,
                       const struct object *exit, bool holds, enum weasel_cause cause,
                       const char *rule)
{
    if (!holds)
        hinder_by_exit(field, weasel, exit, cause, rule);
    return holds;
}

/* Else it would block for ever on a crater's side. */
static bool has_forgotten_wall(const struct field *field, const struct weasel *weasel)
{
    int32_t since = field_tic(field) - weasel->wall_turned_at;
    if (since <= field->tuning.wall_memory)
        WEASEL_HINDER(field, weasel, WEASEL_SAW_WRONG_WAY,
                      "it turned at a wall %" PRId32 " tics ago, and does not block for %" PRId32,
                      since, field->tuning.wall_memory);
    return since > field->tuning.wall_memory;
}

static bool shuns_drop(const struct field *field, const struct weasel *weasel,
                       struct bearing bearing, int32_t above_water)
{
    bool shuns = !bearing.lower || above_water <= field->tuning.water_fear;
    if (!shuns)
        WEASEL_HINDER(field, weasel, WEASEL_SAW_GAP,
                      "the %s is %" PRId32 " px lower, so it drops; it builds only if that is at "
                      "most %" PRId32 ", or the water, %" PRId32 " px down, is within %" PRId32,
                      field_types[bearing.exit->entity.kind]->name,
                      bearing.exit->at.y - fixed_floor(weasel->actor.y), field->tuning.exit_margin,
                      above_water, field->tuning.water_fear);
    return shuns;
}

static enum weasel_cause decide_at_cliff(struct field *field, struct weasel *weasel,
                                         struct bearing bearing)
{
    if (exit_suits(field, weasel, bearing.exit, bearing.behind, WEASEL_SAW_WRONG_WAY,
                   "it blocks only with that well behind") &&
        is_able(field, weasel, SKILL_BLOCK, WEASEL_SAW_WRONG_WAY) &&
        has_forgotten_wall(field, weasel)) {
        weasel_note_exit(field, weasel, bearing.exit);
        hinder_by_exit(field, weasel, bearing.exit, WEASEL_SAW_GAP, "so it blocks instead");
        turn(weasel);
        return WEASEL_SAW_WRONG_WAY;
    }
    int32_t above_water = field->level->water - fixed_floor(weasel->actor.y);
    if (is_able(field, weasel, SKILL_BUILD, WEASEL_SAW_GAP) &&
        exit_suits(field, weasel, bearing.exit, !bearing.behind, WEASEL_SAW_GAP,
                   "it does not build away from that") &&
        shuns_drop(field, weasel, bearing, above_water)) {
        weasel_note_exit(field, weasel, bearing.exit);
        if (bearing.lower)
            sim_fact(&field->sim, &weasel->actor.entity, "the water was only %" PRId32 " px below",
                     above_water);
        weasel->duration = field->tuning.build_time;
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
        if (abs32(middle.y - at.y) >= FLAME_HALF_HEIGHT || gap <= 0 || gap >= rise + FLAME_LEEWAY)
            continue;
        WEASEL_HINDER(field, weasel, too_near ? WEASEL_SAW_FLAME_FAR : WEASEL_SAW_FLAME_NEAR,
                      "a flame begins %" PRId32 " px ahead, and stairs need %" PRId32 " to top it",
                      gap, rise);
        if (too_near ? !is_able(field, weasel, SKILL_BLOCK, WEASEL_SAW_FLAME_NEAR)
                     : !is_able(field, weasel, SKILL_BUILD, WEASEL_SAW_FLAME_FAR))
            continue;
        struct flame_sighting sighting = {thrower, gap, too_near};
        if (!best.thrower || counts_before(sighting, best))
            best = sighting;
    }
    return best;
}

static enum weasel_cause decide_at_flame(struct field *field, struct weasel *weasel)
{
    HINDER_ROUTINELY(&field->sim, &weasel->actor.entity,
                     CAUSE_BIT(WEASEL_SAW_FLAME_NEAR) | CAUSE_BIT(WEASEL_SAW_FLAME_FAR),
                     "no flame begins just ahead of it");
    struct flame_sighting flame = look_for_flames(field, weasel);
    if (!flame.thrower)
        return WEASEL_CARRIES_ON;
    sim_fact_with(&field->sim, &weasel->actor.entity,
                  (struct fact){.other = &flame.thrower->entity},
                  "the flame of object %" PRId32 " began %" PRId32 " px ahead",
                  flame.thrower->entity.id, flame.gap);
    if (flame.too_near) {
        turn(weasel);
        return WEASEL_SAW_FLAME_NEAR;
    }
    weasel->duration = TICS_PER_STAIR_PIXEL * (flame.gap + 2 * field->tuning.flame_reach);
    return WEASEL_SAW_FLAME_FAR;
}

static bool would_dig(const struct field *field, const struct weasel *weasel,
                      struct bearing bearing)
{
    if (!bearing.straight_below) {
        HINDER_ROUTINELY(&field->sim, &weasel->actor.entity, CAUSE_BIT(WEASEL_SAW_EXIT_BELOW),
                         "the %s is %s, not straight below",
                         field_types[bearing.exit->entity.kind]->name,
                         weasel_describe_place(weasel, bearing.exit->at).text);
        return false;
    }
    if (!is_able(field, weasel, SKILL_DIG, WEASEL_SAW_EXIT_BELOW))
        return false;
    bool on_steel = stands_on_steel(field, weasel);
    if (on_steel)
        WEASEL_HINDER(field, weasel, WEASEL_SAW_EXIT_BELOW, "it stands on steel");
    return !on_steel;
}

enum weasel_cause weasel_decide(struct field *field, struct weasel *weasel)
{
    struct bearing bearing = weasel_bearing(field, weasel);
    if (!is_solid(field, weasel, PROBE_CLIFF))
        return decide_at_cliff(field, weasel, bearing);

    if (would_dig(field, weasel, bearing)) {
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

static bool would_excavate(const struct field *field, const struct weasel *weasel,
                           struct bearing bearing)
{
    if (!exit_suits(field, weasel, bearing.exit, bearing.ahead && !bearing.higher,
                    WEASEL_SAW_EXIT_BEYOND, "it tunnels only to one ahead and no higher") ||
        !is_able(field, weasel, SKILL_EXCAVATE, WEASEL_SAW_EXIT_BEYOND))
        return false;
    bool is_barred = faces_steel(field, weasel);
    if (is_barred)
        WEASEL_HINDER(field, weasel, WEASEL_SAW_EXIT_BEYOND, "there is steel in the wall");
    return !is_barred;
}

enum weasel_cause weasel_meet_wall(struct field *field, struct weasel *weasel)
{
    struct bearing bearing = weasel_bearing(field, weasel);
    if (bearing.exit) {
        weasel_note_exit(field, weasel, bearing.exit);
        if (would_excavate(field, weasel, bearing))
            return WEASEL_SAW_EXIT_BEYOND;
        if (bearing.ahead && is_able(field, weasel, SKILL_BUILD, WEASEL_HEARD_CALL))
            stair_request_post(field, weasel);
    }
    turn(weasel);
    weasel->wall_turned_at = field_tic(field);
    return WEASEL_MET_WALL;
}
