/* Ice and force floors: corners, grips, momentum and rebounds. */
#include "worlds/burrow/rules/rules.h"

static bool owe_slide(struct mover *mover, enum direction direction)
{
    bool turned = direction != mover->facing;
    mover->facing = direction;
    mover->owes_slide = true;
    return turned;
}

bool slide_corner(const struct burrow *burrow, struct mover *mover)
{
    direction_set walled = tile_types[burrow_tile(burrow, mover->cell)].walled;
    if (!directions_have(walled, mover->facing))
        return owe_slide(mover, mover->facing);
    enum direction left = direction_turned(mover->facing, TURN_TO_LEFT);
    return owe_slide(mover, directions_have(walled, left) ? direction_opposite(left) : left);
}

bool slide_grip(const struct burrow *burrow, struct mover *mover)
{
    return owe_slide(mover, tile_types[burrow_tile(burrow, mover->cell)].arrow);
}

bool slide_may_override(const struct burrow *burrow, const struct mover *keeper)
{
    return mover_is_on_force_floor(burrow, keeper) && keeper->momentum;
}

static const char *override_obstacle(const struct burrow *burrow, const struct mover *keeper)
{
    enum direction keys[2];
    if (keeper->entity.id != burrow->state->active)
        return "another keeper has control";
    if (!mover_is_on_force_floor(burrow, keeper))
        return "only a force floor can be overridden";
    if (clock_part(burrow_now(burrow)) != FRAME_THIRD)
        return "it is off the beat, and keys are read only on .2";
    if (keys_in_order(burrow, keeper->facing, keys) == 0)
        return "opposite keys cancel";
    return "its momentum was off";
}

void slide_take(struct burrow *burrow, struct mover *mover)
{
    if (!mover_is_keeper(mover))
        return;
    if (burrow->state->held && burrow->sim.observer) {
        const char *obstacle = override_obstacle(burrow, mover);
        MOVER_FACT(burrow, mover, "its override was refused, since %s", obstacle);
        HINDER(&burrow->sim, &mover->entity, OVERRIDES, "%s", obstacle);
    }
    if (mover_is_on_force_floor(burrow, mover))
        mover->momentum = true;
}

/* Unlike a first try, it leaves the slide owed if it fails. */
static void try_again(struct burrow *burrow, struct mover *mover)
{
    if (step_test(burrow, mover, mover->cell, mover->facing, STEP_TRY))
        move_start(burrow, mover, mover->facing, MOTIVE_REBOUND);
    else if (!mover->entity.removed)
        mover_report(burrow, mover, MOVER_PINNED);
}

void slide_rebound(struct burrow *burrow, struct mover *mover, enum direction barred)
{
    switch (burrow_footing(burrow, mover->cell)) {
    case FOOTING_ICE:
        mover->facing = direction_opposite(barred);
        slide_corner(burrow, mover);
        try_again(burrow, mover);
        break;
    case FOOTING_FORCE:
        slide_grip(burrow, mover);
        if (mover->facing != barred)
            try_again(burrow, mover);
        else
            mover_report(burrow, mover, MOVER_PINNED);
        break;
    case FOOTING_FIRM:
        mover_report(burrow, mover, MOVER_BLOCKED);
        break;
    }
}
