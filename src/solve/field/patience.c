#include "solve/field/patience.h"

#include "base/array.h"
#include "solve/field/sights.h"

enum { SPARE_TICS = 100 };

int32_t patience_of(const struct field *field)
{
    const struct tuning *tuning = &field->tuning;
    if (field->level->goal.kind == GOAL_SURVIVE)
        return LAST_TIC;
    const int32_t waits[] = {
        tuning->block_time,
        tuning->dynamite_fuse,
        tuning->cannon_interval,
        tuning->build_interval * SIGHT_HEIGHT,
        tuning->dig_interval * SIGHT_HEIGHT,
        tuning->excavate_interval * SIGHT_WIDTH,
        field->level->interval,
        field->has_ranch ? max32(tuning->grow_time, tuning->hatch_time) : 0,
        field->level->tended ? tuning->fruit_interval : 0,
    };
    int32_t longest = 0;
    for (size_t i = 0; i < COUNT_OF(waits); i++)
        longest = max32(longest, waits[i]);
    return longest + SPARE_TICS;
}

bool is_quietly_busy(const struct field *field, int32_t tics)
{
    for (int32_t i = 0; i < field_actor_count(field); i++)
        if (field->actors[i].entity.kind == KIND_WEASEL &&
            field->actors[i].weasel.wounded_at > field_tic(field) - tics)
            return true;
    for (int32_t i = 0; i < field_scene_player_count(field); i++)
        if (field->scene_players[i].entity.state != SCENE_DONE && !field->scene_players[i].awaiting)
            return true;
    return false;
}
