#include "ui/play/run/mode.h"

#include <assert.h>

#include "ui/app/app.h"

const struct play_mode *play_mode_among(const struct play_mode *const *modes,
                                        const struct world *world)
{
    const struct play_mode *const *mode = modes;
    while (*mode && (*mode)->world != world)
        mode++;
    assert(*mode && "every world needs a line in ui/modes.c");
    return *mode;
}

const struct play_mode *play_mode_of(const struct app *app, const struct world *world)
{
    return play_mode_among(app->modes, world);
}

bool level_briefing(const struct play_mode *mode, const struct level *level, char *text,
                    size_t size)
{
    if (mode->state_goal && mode->state_goal(level, text, size))
        return true;
    snprintf(text, size, "%s", level->hint);
    return false;
}

struct figure result_format(const struct play_mode *mode, const struct level *level,
                            struct result result)
{
    int32_t seconds = result.tics / level->world->tics_per_second;
    if (!mode->scores_time && result.score == 0 && level->par == 0)
        return amount_format(seconds, "second");
    struct figure figure = amount_format(result.score, mode->score_unit);
    if (!mode->scores_time)
        text_append(figure.text, sizeof figure.text, " in %s", duration_format(seconds).text);
    return figure;
}
