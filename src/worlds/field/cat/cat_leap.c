/* The cat's leap: straight at its target, sliding along whatever is in the way. */
#include <inttypes.h>

#include "worlds/field/cat/cat.h"
#include "worlds/field/physics/locomotion.h"
#include "worlds/field/physics/waiting.h"

/* It skims bumps this high on a floor that it slides along. */
enum { SKIM = 2 };

struct offset {
    fixed dx, dy;
};

static struct offset to_target(const struct cat *cat)
{
    return (struct offset){fixed_from(cat->target.x) - cat->actor.x,
                           fixed_from(cat->target.y + CAT_CENTRE) - cat->actor.y};
}

static bool try_move(const struct field *field, struct cat *cat, fixed dx, fixed dy)
{
    struct point to = {fixed_floor(cat->actor.x + dx), fixed_floor(cat->actor.y + dy)};
    if ((dx == 0 && dy == 0) || !locomotion_is_clear(field, &cat->actor, to))
        return false;
    actor_move(&cat->actor, dx, dy);
    return true;
}

/* Moves by at most a pixel, and says whether it could. */
static bool close_in(const struct field *field, struct cat *cat, fixed step)
{
    struct offset gap = to_target(cat);
    int64_t distance = fixed_length(gap.dx, gap.dy);
    if (distance <= step ? try_move(field, cat, gap.dx, gap.dy)
                         : try_move(field, cat, (fixed)(gap.dx * (int64_t)step / distance),
                                    (fixed)(gap.dy * (int64_t)step / distance)))
        return true;
    fixed sideways = clamp32(gap.dx, -step, step);
    if (try_move(field, cat, sideways, 0))
        return true;
    bool worth_skimming = abs32(gap.dx) > abs32(gap.dy) + fixed_from(SKIM);
    for (int32_t lift = 1; worth_skimming && lift <= SKIM; lift++)
        if (try_move(field, cat, sideways, -fixed_from(lift)))
            return true;
    return try_move(field, cat, 0, clamp32(gap.dy, -step, step));
}

static enum cat_cause end_leap(const struct field *field, const struct cat *cat, const char *how)
{
    sim_fact(&field->sim, &cat->actor.entity, "it %s its target at %" PRId32 ",%" PRId32, how,
             cat->target.x, cat->target.y);
    return CAT_LEAP_ENDED;
}

enum cat_cause cat_leap(struct field *field, struct cat *cat)
{
    bool moved = true;
    for (fixed left = field->tuning.leap_speed; left > 0 && moved; left -= FIXED_ONE)
        moved = close_in(field, cat, min32(left, FIXED_ONE));

    if (cat_catch(field, cat))
        return CAT_LEAP_ENDED; /* which does nothing if the scene has cast it */
    HINDER(&field->sim, &cat->actor.entity, CAUSE_BIT(CAT_WAS_CAST),
           "its leap has touched no weasel that it could catch");
    struct offset gap = to_target(cat);
    if (gap.dx == 0 && gap.dy == 0)
        return end_leap(field, cat, "reached");
    if (!moved)
        return end_leap(field, cat, "could get no nearer to");
    if (has_waited(field, &cat->actor.entity, field->tuning.leap_time, CAT_LEAP_ENDED))
        return end_leap(field, cat, "ran out of leap short of");
    return CAT_CARRIES_ON;
}
