#include "worlds/field/physics/locomotion.h"

#include "worlds/field/physics/probe.h"

enum {
    GRAVITY = FIXED_RATIO(6, 10), /* pixels a tic, each tic */
    FASTEST_FALL = 6 * FIXED_ONE,
    BRINK_WIDTH = 8,
    SHEER_DROP = 5, /* a cliff, as it is to a weasel */
    SNOUT_HEIGHT = 4,
    REFUGE_RANGE = 256,
};

/* What collides, were the actor at `at`. */
static struct box hull_at(const struct actor *actor, struct point at)
{
    const struct build *build = &actor_rules(actor)->build;
    return box_standing(at, 2 * build->half_width + 1, field_type_of(&actor->entity)->height);
}

bool locomotion_is_clear(const struct field *field, const struct actor *actor, struct point at)
{
    return !probe(field, &actor->entity, PROBE_BODY, hull_at(actor, at));
}

static bool meets(const struct field *field, const struct actor *actor, enum probe_name name,
                  int32_t dx, int32_t dy)
{
    struct box hull = hull_at(actor, actor_at(actor));
    struct box edge;
    if (dx != 0)
        edge = (struct box){dx < 0 ? hull.left - 1 : hull.left + hull.width, hull.top + dy, 1,
                            hull.height};
    else
        edge = (struct box){hull.left, dy < 0 ? hull.top + dy : hull.top + hull.height, hull.width,
                            abs32(dy)};
    return probe(field, &actor->entity, name, edge);
}

bool locomotion_has_ground(const struct field *field, const struct actor *actor)
{
    return meets(field, actor, PROBE_GROUND, 0, 1);
}

static bool has_land_under(const struct field *field, const struct actor *actor, struct point at,
                           int32_t width, int32_t most)
{
    int32_t depth = min32(field->level->water, field->sim.level->height) - at.y;
    return probe_tall(field, &actor->entity, PROBE_CLIFF,
                      (struct box){at.x, at.y + 1, width, max32(1, min32(depth, most))});
}

/* On a slope its hull rests on its hind edge, so a drop counts from the ground under its middle. */
static int32_t cliff_depth(const struct field *field, const struct actor *actor)
{
    const struct build *build = &actor_rules(actor)->build;
    if (!build->cliff)
        return TALLEST_FIELD;
    int32_t depth = SHEER_DROP;
    for (struct point at = actor_at(actor);
         depth < build->cliff && !has_land_under(field, actor, at, 1, 1); at.y++)
        depth++;
    return depth;
}

static bool is_at_brink(const struct field *field, const struct actor *actor)
{
    struct point at = actor_at(actor);
    at.x += actor->dir == RIGHT ? 1 : -BRINK_WIDTH;
    return !has_land_under(field, actor, at, BRINK_WIDTH, cliff_depth(field, actor));
}

/* How far it must rise to go on, or -1 if it cannot. */
static int32_t find_lift(const struct field *field, const struct actor *actor)
{
    const struct build *build = &actor_rules(actor)->build;
    struct point at = actor_at(actor);
    struct box snout = {at.x + build->snout * actor->dir,
                        at.y - field_type_of(&actor->entity)->height + 1, 1, SNOUT_HEIGHT};
    if (build->snout && probe(field, &actor->entity, PROBE_SNOUT, snout))
        return -1;
    for (int32_t lift = 0; lift <= build->climb; lift++)
        if (!meets(field, actor, PROBE_WALL, actor->dir, -lift))
            return lift > 0 && meets(field, actor, PROBE_CEILING, 0, -lift) ? -1 : lift;
    return -1;
}

static enum stride cross_pixel(const struct field *field, struct actor *actor, fixed dx)
{
    int32_t lift = find_lift(field, actor);
    if (lift < 0)
        return STRIDE_WALL;
    if (lift == 0 && is_at_brink(field, actor))
        return STRIDE_BRINK;
    actor_move(actor, dx, -fixed_from(lift));
    for (int32_t i = 0; i < actor_rules(actor)->build.climb; i++) {
        if (locomotion_has_ground(field, actor))
            break;
        actor_move(actor, 0, FIXED_ONE);
    }
    return STRIDE_TAKEN;
}

enum stride locomotion_walk(const struct field *field, struct actor *actor, fixed distance)
{
    enum stride stride = STRIDE_TAKEN;
    for (; distance > 0 && stride == STRIDE_TAKEN; distance -= FIXED_ONE) {
        fixed dx = actor->dir * min32(distance, FIXED_ONE);
        if (fixed_floor(actor->x + dx) == fixed_floor(actor->x))
            actor_move(actor, dx, 0);
        else
            stride = cross_pixel(field, actor, dx);
    }
    return stride;
}

bool locomotion_fall(const struct field *field, struct actor *actor, struct flight *flight,
                     int32_t frames)
{
    flight->vy = min32(flight->vy + GRAVITY * frames / FRAMES_PER_TIC, FASTEST_FALL);
    int32_t farthest = max32(abs32(flight->vx), abs32(flight->vy)) * frames / FRAMES_PER_TIC;
    int32_t steps = max32(1, fixed_ceiling(farthest));
    for (int32_t i = 0; i < steps; i++) {
        if (flight->vx != 0 && meets(field, actor, PROBE_SIDE, flight->vx, 0))
            flight->vx = 0;
        actor_move(actor, flight->vx * frames / FRAMES_PER_TIC / steps, 0);
        if (flight->vy < 0 && meets(field, actor, PROBE_CEILING, 0, -1))
            flight->vy = 0;
        if (flight->vy >= 0 && locomotion_has_ground(field, actor)) {
            actor->y = fixed_from(fixed_floor(actor->y));
            *flight = (struct flight){0};
            return true;
        }
        actor_move(actor, 0, flight->vy * frames / FRAMES_PER_TIC / steps);
    }
    return false;
}

struct point locomotion_refuge(const struct field *field, const struct actor *actor,
                               struct point at)
{
    for (int32_t away = 0; away <= REFUGE_RANGE; away += BRINK_WIDTH / 2)
        for (int32_t side = LEFT; side <= RIGHT; side += RIGHT - LEFT) {
            struct point spot = {at.x + side * away, at.y};
            struct box hull = hull_at(actor, spot);
            if (has_land_under(field, actor, (struct point){hull.left, spot.y}, hull.width,
                               TALLEST_FIELD) &&
                (away == 0 || locomotion_is_clear(field, actor, spot)))
                return spot;
        }
    return at;
}
