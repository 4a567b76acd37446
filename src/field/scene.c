/* A scene's names, and its controller's tables. */
#include "field/scene.h"

#include <stdlib.h>

#include "base/array.h"
#include "field/field.h"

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
    [CONTROLLER_GATHERED] = {"in-place", "its cast was in place"},
    [CONTROLLER_FINISHED] = {"finished", "its animations had run out"},
    [CONTROLLER_LOST_MEMBER] = {"no-cast", "a member of its cast was missing or dead"},
    [CONTROLLER_GAVE_UP] = {"too-slow", "a member of its cast could not reach its place in time"},
};

#define IN(state) STATE_BIT(CONTROLLER_##state)

static const struct edge edges[] = {
    {IN(GATHERING), CONTROLLER_GATHERED, CONTROLLER_PLAYING},
    {IN(PLAYING), CONTROLLER_FINISHED, CONTROLLER_DONE},
    {IN(GATHERING), CONTROLLER_GAVE_UP, CONTROLLER_DONE},
    {IN(GATHERING) | IN(PLAYING), CONTROLLER_LOST_MEMBER, CONTROLLER_DONE},
};

const struct machine controller_machine = {states, causes, edges, COUNT_OF(edges)};

static const char *scene_name(const struct sim *sim, int32_t scene)
{
    return field_of(sim)->level->scenes[scene].name;
}

static int32_t sequence_length(const struct sim *sim, const void *controller)
{
    return controller_scene(field_of(sim), controller)->animations[0].length;
}

#define OF(name, member, ...) ATTRIBUTE(name, struct controller, member, __VA_ARGS__)
#define CAST(n) OF("cast_" #n, cast[n], FORM_NUMBER)

const struct attribute controller_attributes[] = {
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

const struct scene *controller_scene(const struct field *field, const struct controller *controller)
{
    return &field->level->scenes[controller->scene];
}

int32_t animation_index(const struct animation *animation, frame_count played)
{
    int64_t index = (int64_t)played * MICROSECONDS /
                    ((int64_t)animation->frame_time * FIELD_TICS_PER_SECOND * FRAMES_PER_TIC);
    return index < animation->length ? (int32_t)index : animation->length;
}

int32_t controller_image(const struct controller *controller, const struct animation *animation)
{
    /* While it waits for the player, its animations loop. */
    int32_t index = animation_index(animation, controller->played);
    if (controller->awaiting)
        index = (controller->entity.timer / (FIELD_TICS_PER_SECOND / 2)) % animation->length;
    bool shown = controller->entity.state == CONTROLLER_PLAYING && index < animation->length &&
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
    for (int32_t i = 0; i < field_controller_count(field); i++) {
        const struct controller *controller = &field->controllers[i];
        if (controller->entity.state != CONTROLLER_DONE &&
            controller_scene(field, controller)->lock_controls)
            return true;
    }
    return false;
}
