#include "ui/burrow/burrow_mode.h"
#include "ui/field/field_mode.h"
#include "ui/play/mode.h"

const struct play_mode *const play_modes[] = {&field_mode, &burrow_mode, NULL};

const struct play_mode *play_mode_of(const struct world *world)
{
    const struct play_mode *const *mode = play_modes;
    while (mode[1] && (*mode)->world != world)
        mode++;
    return *mode;
}

bool level_briefing(const struct level *level, char *text, size_t size)
{
    const struct play_mode *mode = play_mode_of(level->world);
    if (mode->state_goal && mode->state_goal(level, text, size))
        return true;
    snprintf(text, size, "%s", level->hint);
    return false;
}

struct figure result_format(const struct level *level, struct result result)
{
    const struct play_mode *mode = play_mode_of(level->world);
    int32_t seconds = result.tics / level->world->tics_per_second;
    if (!mode->scores_time && result.score == 0 && level->par == 0)
        return amount_format(seconds, "second");
    struct figure figure = amount_format(result.score, mode->score_unit);
    if (!mode->scores_time)
        text_append(figure.text, sizeof figure.text, " in %s", duration_format(seconds).text);
    return figure;
}
