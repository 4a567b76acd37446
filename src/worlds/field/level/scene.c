/* A scene's names, and its controller's tables. */
#include "worlds/field/level/scene.h"

#include <stdlib.h>

#include "base/array.h"
#include "worlds/field/state/field.h"

const char *const role_names[] = {"weasel", "cat", "triceratops", "initiator", NULL};
const char *const action_key_names[] = {"wound", "kill", "turn", "launch", "say", "await", NULL};

void scene_free(struct scene *scene)
{
    for (int32_t i = 0; i < scene->animation_count; i++)
        free(scene->animations[i].sequence);
    for (int32_t i = 0; i < scene->action_count; i++)
        free(scene->actions[i].description);
    free(scene->actions);
    free(scene->name);
}

static const char *const states[] = {"gathering", "playing", "done", NULL};

static const struct cause causes[] = {
    [SCENE_GATHERED] = {"in-place", "its cast was in place"},
    [SCENE_FINISHED] = {"finished", "its animations had run out"},
    [SCENE_LOST_MEMBER] = {"no-cast", "a member of its cast was missing or dead"},
    [SCENE_GAVE_UP] = {"too-slow", "a member of its cast could not reach its place in time"},
};

#define IN(state) STATE_BIT(SCENE_##state)

static const struct edge edges[] = {
    {IN(GATHERING), SCENE_GATHERED, SCENE_PLAYING},
    {IN(PLAYING), SCENE_FINISHED, SCENE_DONE},
    {IN(GATHERING), SCENE_GAVE_UP, SCENE_DONE},
    {IN(GATHERING) | IN(PLAYING), SCENE_LOST_MEMBER, SCENE_DONE},
};

const struct machine scene_player_machine = {states, causes, edges, COUNT_OF(edges)};

static const char *scene_name(const struct sim *sim, int32_t scene)
{
    return field_of(sim)->level->scenes[scene].name;
}

static int32_t sequence_length(const struct sim *sim, const void *scene_player)
{
    return scene_played_by(field_of(sim), scene_player)->animations[0].length;
}

#define OF(name, member, ...) ATTRIBUTE(name, struct scene_player, member, __VA_ARGS__)
#define CAST(n) OF("cast_" #n, cast[n], FORM_NUMBER)

const struct attribute scene_player_attributes[] = {
    ENTITY_ATTRIBUTES(states, false),
    OF("scene", scene, FORM_NAME, .name_of = scene_name),
    OF("index", index, FORM_NUMBER),
    {.name = "length", .compute = sequence_length},
    OF("played", played, FORM_NUMBER),
    OF("actions_fired", actions_fired, FORM_NUMBER),
    OF("awaiting", awaiting, FORM_FLAG),
    OF("x", at.x, FORM_NUMBER),
    OF("y", at.y, FORM_NUMBER),
    OF("dir", dir, FORM_NAME, .name_of = facing_name),
    CAST(0),
    CAST(1),
    CAST(2),
    CAST(3),
    CAST(4),
    CAST(5),
    CAST(6),
    CAST(7),
    {0},
};

const struct scene *scene_played_by(const struct field *field, const struct scene_player *scene_player)
{
    return &field->level->scenes[scene_player->scene];
}

int32_t animation_index(const struct animation *animation, frame_count played)
{
    int64_t index = (int64_t)played * MICROSECONDS /
                    ((int64_t)animation->frame_time * FIELD_TICS_PER_SECOND * FRAMES_PER_TIC);
    return index < animation->length ? (int32_t)index : animation->length;
}

int32_t scene_player_image(const struct scene_player *scene_player, const struct animation *animation)
{
    /* While it waits for the player, its animations loop. */
    int32_t index = animation_index(animation, scene_player->played);
    if (scene_player->awaiting)
        index = (scene_player->entity.timer / (FIELD_TICS_PER_SECOND / 2)) % animation->length;
    bool shown = scene_player->entity.state == SCENE_PLAYING && index < animation->length &&
                 animation->sprite != NO_SPRITE;
    return shown ? animation->sequence[index] : -1;
}

const char *field_speech(const struct field *field)
{
    const struct speech *speech = &field->state->speech;
    if (field->state->sim.frame >= speech->until)
        return NULL;
    return field->level->scenes[speech->scene].actions[speech->action].text;
}

bool field_controls_are_locked(const struct field *field)
{
    for (int32_t i = 0; i < field_scene_player_count(field); i++) {
        const struct scene_player *scene_player = &field->scene_players[i];
        if (scene_player->entity.state != SCENE_DONE &&
            scene_played_by(field, scene_player)->lock_controls)
            return true;
    }
    return false;
}
