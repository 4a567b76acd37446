/* Who has control, what the keys make of it, and how keepers leave. */
#include "worlds/burrow/rules/rules.h"

/* To the next keeper by rising id, wrapping round to itself; to nobody if none is left. */
static void pass_control(struct burrow *burrow, const struct mover *from)
{
    int32_t count = burrow->state->mover_count;
    int32_t slot = (int32_t)(from - burrow->movers);
    burrow->state->active = NOBODY;
    for (int32_t i = 1; i <= count && burrow->state->active == NOBODY; i++) {
        const struct mover *next = &burrow->movers[(slot + i) % count];
        if (mover_is_keeper(next) && !next->entity.removed)
            burrow->state->active = next->entity.id;
    }
}

/* Tests toward every key, and gives the earliest that passed. */
static enum direction test_keys(struct burrow *burrow, struct mover *keeper,
                                const enum direction *keys, int32_t count)
{
    enum direction earliest = DIRECTION_NONE;
    for (int32_t i = 0; i < count && !keeper->entity.removed; i++)
        if (step_test(burrow, keeper, keeper->cell, keys[i], STEP_KEY) &&
            earliest == DIRECTION_NONE)
            earliest = keys[i];
    return earliest;
}

static void read_keys(struct burrow *burrow, struct mover *keeper)
{
    enum direction keys[2];
    int32_t count = keys_in_order(burrow, keeper->facing, keys);
    bool overriding = count > 0 && slide_may_override(burrow, keeper);
    if (keeper->owes_slide && !overriding) {
        slide_take(burrow, keeper);
        mover_plan(keeper, keeper->facing, MOTIVE_SLIDE);
    } else if (count > 0) {
        enum direction passed = test_keys(burrow, keeper, keys, count);
        keeper->momentum = overriding && passed == DIRECTION_NONE;
        if (keeper->momentum && !keeper->entity.removed)
            MOVER_FACT(burrow, keeper, "its override was refused, since no key passed");
        mover_plan(keeper, passed == DIRECTION_NONE ? keys[0] : passed,
                   overriding ? MOTIVE_OVERRIDE : MOTIVE_STEP);
    } else {
        HINDER_ROUTINELY(&burrow->sim, &keeper->entity, OWN_STEPS, "%s",
                         burrow->state->held ? "opposite keys cancel" : "no key is held");
    }
}

/* The old keeper finishes this decision, and a new one later in the pass reads the keys too. */
void keeper_decide(struct burrow *burrow, struct mover *keeper)
{
    read_keys(burrow, keeper);
    if (burrow->state->swap_requested) {
        burrow->state->swap_requested = false;
        pass_control(burrow, keeper);
    }
}

void keeper_exit(struct burrow *burrow, struct mover *keeper)
{
    struct burrow_state *state = burrow->state;
    state->exited++;
    state->last_exit = (struct departure){MOVER_GOT_OUT, keeper->cell, burrow_now(burrow)};
    board_remove(burrow, keeper, MOVER_GOT_OUT);
    if (state->active == keeper->entity.id)
        pass_control(burrow, keeper);
}

void keeper_destroy(struct burrow *burrow, struct mover *keeper, enum mover_cause cause)
{
    struct burrow_state *state = burrow->state;
    if (state->destroyed++ == 0)
        state->first_death = (struct departure){cause, keeper->cell, burrow_now(burrow)};
    board_remove(burrow, keeper, cause);
    if (state->active == keeper->entity.id)
        state->active = NOBODY;
}
