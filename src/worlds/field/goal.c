#include "worlds/field/goal.h"

#include "base/table.h"
#include "worlds/field/scene/casting.h"
#include "worlds/field/scene/makings.h"

int32_t field_weasel_total(const struct field *field)
{
    return field->level_weasels + field->state->made;
}

int32_t field_weasels_alive(const struct field *field)
{
    const struct field_state *state = field->state;
    return field_weasel_total(field) - state->waiting - state->killed - state->escaped;
}

/* How many more there are than must be killed, not counting any that scenes have yet to make. */
static int32_t spare_weasels(const struct field *field)
{
    return field_weasel_total(field) - field->state->escaped - field->level->goal.kills;
}

int32_t field_escapes_allowed(const struct field *field)
{
    const struct goal *goal = &field->level->goal;
    if (goal->kind != GOAL_KILL)
        return goal->kind == GOAL_SURVIVE ? 0 : -1;
    int32_t to_come = makings_to_come(field, KIND_WEASEL);
    return to_come == ENDLESS_MAKINGS ? -1 : max32(0, spare_weasels(field) + to_come);
}

int32_t field_tics_left(const struct field *field)
{
    int32_t seconds = field->sim.level->seconds;
    return seconds ? max32(0, seconds * FIELD_TICS_PER_SECOND - field_tic(field)) : -1;
}

static bool is_won(const struct field *field)
{
    const struct goal *goal = &field->level->goal;
    switch (goal->kind) {
    case GOAL_KILL:
        return field->state->killed >= goal->kills;
    case GOAL_SURVIVE:
        return field_tics_left(field) == 0;
    case GOAL_BREED:
        return field_has_hatched(field, goal->variant);
    case GOAL_NONE:
    case GOAL_KIND_COUNT:
        break;
    }
    return false;
}

static bool can_still_breed(const struct field *field)
{
    for (int32_t i = 0; i < field_object_count(field); i++)
        if (object_kind(&field->objects[i]) == KIND_EGG)
            return true;
    int32_t animals = 0;
    for (int32_t i = 0; i < field_actor_count(field) && animals < 2; i++)
        if (field->actors[i].entity.kind == KIND_TRICERATOPS)
            animals++;
    return animals >= 2 || makings_to_come(field, KIND_TRICERATOPS) >= 2 - animals ||
           makings_to_come(field, KIND_EGG) > 0;
}

static enum ending find_ending(const struct field *field)
{
    const struct goal *goal = &field->level->goal;
    if (goal->kind == GOAL_NONE)
        return ENDING_NONE;
    if (is_won(field))
        return ENDING_GOAL_MET;
    if (goal->kind == GOAL_KILL && spare_weasels(field) < 0 &&
        makings_to_come(field, KIND_WEASEL) < -spare_weasels(field))
        return ENDING_TOO_FEW_LEFT;
    if (goal->kind == GOAL_SURVIVE && field->state->escaped > 0)
        return ENDING_ESCAPE;
    if (goal->kind == GOAL_BREED && !can_still_breed(field))
        return ENDING_HERD_LOST;
    return field_tics_left(field) == 0 ? ENDING_TIME_UP : ENDING_NONE;
}

void field_judge(struct field *field)
{
    if (sim_has_ended(&field->sim))
        return;
    enum ending ending = find_ending(field);
    if (ending == ENDING_NONE)
        return;
    field->state->ending = ending;
    sim_end(&field->sim, ending == ENDING_GOAL_MET ? OUTCOME_WON : OUTCOME_LOST);
    if (ending == ENDING_GOAL_MET)
        scenes_start_on_cue(field, &field->level->on_win);
}

TABLE_BEGIN(wins);
static const char *const wins[] = {
    [ROW(GOAL_NONE)] = NULL,
    [ROW(GOAL_KILL)] = "You stopped enough of the weasels.",
    [ROW(GOAL_SURVIVE)] = "You held the weasels off until time was up.",
    [ROW(GOAL_BREED)] = "The variant that you were after has hatched.",
};
TABLE_END(wins, GOAL_KIND_COUNT);

TABLE_BEGIN(verdicts);
static const char *const verdicts[] = {
    [ROW(ENDING_NONE)] = "The level has not ended.",
    [ROW(ENDING_GOAL_MET)] = NULL, /* each goal has its own */
    [ROW(ENDING_TIME_UP)] = "Time ran out.",
    [ROW(ENDING_TOO_FEW_LEFT)] = "Too many weasels escaped: too few are left to reach the goal.",
    [ROW(ENDING_ESCAPE)] = "A weasel escaped.",
    [ROW(ENDING_HERD_LOST)] = "No egg is left, and too few animals to lay one.",
};
TABLE_END(verdicts, ENDING_COUNT);

const char *field_verdict(const struct sim *sim)
{
    const struct field *field = field_of(sim);
    enum ending ending = field->state->ending;
    return ending == ENDING_GOAL_MET ? wins[field->level->goal.kind] : verdicts[ending];
}
