#include "solve/field/progress.h"

#include "worlds/field/goal.h"

enum {
    FOR_A_WOUND = MILESTONE / 2, /* that is all but mortal */
    FOR_DELAYING = MILESTONE / 4,
    FOR_AN_EGG = MILESTONE / 2,
    FOR_COURTING = MILESTONE / 4,
    FOR_BEING_FED = MILESTONE / 5,
    LONG_DELAY = 60 * FIELD_TICS_PER_SECOND,
};

static int32_t for_kills(const struct field *field)
{
    int32_t progress = field->state->killed * MILESTONE;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct weasel *weasel = &field->actors[i].weasel;
        if (weasel->actor.entity.kind == KIND_WEASEL && weasel_state(weasel) != WEASEL_EXITING)
            progress += FOR_DELAYING + (int32_t)((int64_t)(field->tuning.life - weasel->life) *
                                                 FOR_A_WOUND / max32(1, field->tuning.life));
    }
    return progress;
}

static int32_t for_breeding(const struct field *field)
{
    int32_t progress = __builtin_popcount(field->state->hatched) * MILESTONE;
    for (int32_t i = 0; i < field_object_count(field); i++)
        if (object_kind(&field->objects[i]) == KIND_EGG)
            progress += FOR_AN_EGG;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *animal = &field->actors[i].triceratops;
        if (animal->actor.entity.kind != KIND_TRICERATOPS)
            continue;
        int32_t wanted = max32(1, field->tuning.lunches);
        progress += min32(animal->condition.lunches, wanted) * FOR_BEING_FED / wanted;
        if (triceratops_state(animal) == TRICERATOPS_COURTING)
            progress += FOR_COURTING / 2;
    }
    return progress + field->state->killed * FOR_DELAYING;
}

int32_t field_progress(const struct field *field, int32_t lost_on_tic)
{
    int32_t delay = min32(lost_on_tic, LONG_DELAY) * FOR_DELAYING / LONG_DELAY;
    switch (field->level->goal.kind) {
    case GOAL_SURVIVE:
        return (field_weasel_total(field) - field->state->escaped) * MILESTONE + 4 * delay;
    case GOAL_BREED:
        return for_breeding(field) + delay;
    case GOAL_KILL:
    case GOAL_NONE:
    case GOAL_KIND_COUNT:
        break;
    }
    return for_kills(field) + delay;
}
