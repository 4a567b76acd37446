#include "worlds/field/scene/lesson.h"

#include "worlds/field/scene/members.h"

static bool is_narration(const struct action *action)
{
    return action->key == ACTION_SAY && action->target == TARGET_NARRATOR;
}

/* A run of a scene's actions. */
struct step {
    int32_t first, end;
};

static struct step step_due(const struct field *field, const struct scene_player *player)
{
    const struct scene *scene = scene_played_by(field, player);
    struct step step = {0, 0};
    for (; step.end < scene->action_count; step.end++) {
        const struct action *action = &scene->actions[step.end];
        if (action->key != ACTION_AWAIT)
            continue;
        if (!field_has_done(field, action->awaited))
            return step;
        step.first = step.end + 1;
    }
    bool is_tutorial = step.first > 0;
    while (!is_tutorial && step.end > 0 &&
           (player->actions_fired > 0 || scene->actions[step.end - 1].index > 0))
        step.end--;
    return step;
}

const struct scene_player *lesson_due(const struct field *field, char *text, size_t size)
{
    text[0] = '\0';
    for (int32_t i = 0; i < field_scene_player_count(field); i++) {
        const struct scene_player *player = &field->scene_players[i];
        if (player->entity.state == SCENE_DONE)
            continue;
        const struct action *actions = scene_played_by(field, player)->actions;
        struct step step = step_due(field, player);
        for (int32_t at = step.first; at < step.end; at++)
            if (is_narration(&actions[at]))
                text_append(text, size, "%s%s", text[0] ? " " : "", actions[at].text);
        if (text[0])
            return player;
    }
    return NULL;
}

bool lesson_is_stale(const struct field *field)
{
    const struct speech *speech = &field->state->speech;
    if (field->state->sim.frame >= speech->until)
        return false;
    const struct scene *scene = &field->level->scenes[speech->scene];
    if (!is_narration(&scene->actions[speech->action]))
        return false;
    for (int32_t at = speech->action + 1; at < scene->action_count; at++) {
        const struct action *action = &scene->actions[at];
        if (action->key == ACTION_SAY || action->key == ACTION_AWAIT)
            return action->key == ACTION_AWAIT && field_has_done(field, action->awaited);
    }
    return false;
}
