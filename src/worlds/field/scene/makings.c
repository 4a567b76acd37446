#include "worlds/field/scene/makings.h"

static void foresee_scene(const struct field *field, int32_t index, int32_t fired, bool repeats,
                          struct making_sink sink)
{
    const struct scene *scene = index == NO_SCENE ? NULL : &field->level->scenes[index];
    for (int32_t i = fired; scene && i < scene->action_count; i++)
        if (scene->actions[i].making)
            sink.take(sink.context, &scene->actions[i].making->placement, repeats);
}

/* The scenes that need no actor to set them off. */
static void foresee_begun(const struct field *field, struct making_sink sink)
{
    const struct scene_cue *on_start = &field->level->on_start;
    for (int32_t i = 0; i < on_start->count && field->state->sim.frame == 0; i++)
        foresee_scene(field, on_start->scenes[i], 0, false, sink);
    for (int32_t i = 0; i < field_scene_player_count(field); i++) {
        const struct scene_player *player = &field->scene_players[i];
        if (player->entity.state != SCENE_DONE)
            foresee_scene(field, player->scene, player->actions_fired, false, sink);
    }
}

static bool is_or_brings_actor(enum field_kind kind)
{
    return field_types[kind]->family == FAMILY_ACTOR || kind == KIND_EGG;
}

static void note_actor(void *context, const struct placement *made, bool repeats)
{
    (void)repeats;
    *(bool *)context |= is_or_brings_actor(made->kind);
}

static bool will_have_actors(const struct field *field)
{
    bool any = field_actor_count(field) > 0 || field->state->waiting > 0;
    for (int32_t i = 0; !any && i < field_object_count(field); i++)
        any = is_or_brings_actor(object_kind(&field->objects[i]));
    if (!any)
        foresee_begun(field, (struct making_sink){note_actor, &any});
    return any;
}

void makings_foresee(const struct field *field, struct making_sink sink)
{
    const struct field_level *level = field->level;
    foresee_begun(field, sink);
    if (!will_have_actors(field))
        return;
    for (int32_t i = 0; i < level->area_count; i++)
        if (!field->state->areas_entered[i])
            foresee_scene(field, level->areas[i].scene, 0, level->areas[i].repeats, sink);
    if (field->has_cats)
        foresee_scene(field, level->catch_scene, 0, true, sink);
    if (field->has_ranch)
        foresee_scene(field, level->hatch_scene, 0, true, sink);
}

struct tally {
    enum field_kind kind;
    int32_t count;
};

static void add_to_tally(void *context, const struct placement *made, bool repeats)
{
    struct tally *tally = context;
    if (made->kind == tally->kind && tally->count != ENDLESS_MAKINGS)
        tally->count = repeats ? ENDLESS_MAKINGS : tally->count + 1;
}

int32_t makings_to_come(const struct field *field, enum field_kind kind)
{
    struct tally tally = {kind, 0};
    makings_foresee(field, (struct making_sink){add_to_tally, &tally});
    return tally.count;
}
