#include "worlds/field/start.h"

#include <stdlib.h>
#include <string.h>

#include "worlds/field/field_world.h"

/* What a ranch may grow by, and how many of its eggs can be hatching at once. */
enum { RANCH_ACTORS = 200, RANCH_OBJECTS = 400, RANCH_SCENES = 32 };

static void size_rooms(struct field *field)
{
    const struct field_level *level = field->level;
    int32_t *room = field->room;
    int32_t cats = field_level_count(level, KIND_CAT);
    field->weasel_total = level->weasels + field_level_count(level, KIND_WEASEL);
    field->has_cats = cats > 0;
    field->has_ranch =
        field_level_count(level, KIND_TRICERATOPS) > 0 || field_level_count(level, KIND_EGG) > 0;

    for (size_t i = 0; i < level->placement_count; i++) {
        const struct field_type *type = field_type(level->placements[i].kind);
        room[type->entity.family]++;
        if (type->actor.each_frame)
            field->has_frame_turns = true;
    }
    room[FAMILY_ACTOR] += level->weasels + (field->has_ranch ? RANCH_ACTORS : 0);
    for (enum tool tool = 0; tool < TOOL_COUNT; tool++)
        if (tool_is_placed(tool))
            room[FAMILY_OBJECT] += level->stock[tool];
    if (field->has_ranch || field_level_count(level, KIND_TREE) > 0)
        room[FAMILY_OBJECT] +=
            RANCH_OBJECTS + field_level_count(level, KIND_TREE) * level->tuning.tree_fruit;
    room[FAMILY_ACTOR] = min32(room[FAMILY_ACTOR], MOST_ACTORS);
    room[FAMILY_OBJECT] = min32(room[FAMILY_OBJECT], MOST_OBJECTS);
    /* A cat can catch again while its last scene is still leaving the stage. */
    room[FAMILY_SCENE] = level->on_start.count + level->on_win.count + level->area_count +
                         2 * cats + (field->has_ranch ? RANCH_SCENES : 0);
}

static bool lay_out(struct field *field)
{
    size_t actors = sizeof *field->state;
    size_t objects = actors + (size_t)field->room[FAMILY_ACTOR] * sizeof *field->actors;
    size_t scene_players = objects + (size_t)field->room[FAMILY_OBJECT] * sizeof *field->objects;
    size_t planes =
        scene_players + (size_t)field->room[FAMILY_SCENE] * sizeof *field->scene_players;
    field->sim.state_size =
        planes + scenery_size(field->sim.level->width, field->sim.level->height);

    uint8_t *block = calloc(field->sim.state_size, 1);
    if (!block)
        return false;
    field->state = (struct field_state *)block;
    field->sim.state = &field->state->sim;
    field->actors = (union actor_slot *)(block + actors);
    field->objects = (struct object *)(block + objects);
    field->scene_players = (struct scene_player *)(block + scene_players);
    field->scenery = scenery_over(block + planes, field->level->landscape.steel);
    return true;
}

static void populate(struct field *field)
{
    const struct field_level *level = field->level;
    struct field_state *state = field->state;
    state->waiting = level->weasels;
    state->held = NOBODY;
    state->random = level->seed;
    memcpy(state->stock, level->stock, sizeof state->stock);

    scenery_lay(&field->scenery, level->landscape.materials);

    for (size_t i = 0; i < level->placement_count; i++)
        field_type(level->placements[i].kind)->place(field, &level->placements[i]);
}

struct sim *field_start(const struct level *level)
{
    struct field *field = calloc(1, sizeof *field);
    if (!field)
        return NULL;
    field->sim = (struct sim){.world = &field_world, .level = level};
    field->level = (const struct field_level *)level;
    field->tuning = field->level->tuning;
    field->water_line = fixed_from(field->level->water);
    size_rooms(field);
    field->spatial_index = spatial_index_new(field->room[FAMILY_ACTOR], field->room[FAMILY_OBJECT]);
    if (!field->spatial_index || !lay_out(field)) {
        field_free(&field->sim);
        return NULL;
    }
    populate(field);
    return &field->sim;
}

void field_free(struct sim *sim)
{
    struct field *field = (struct field *)sim;
    spatial_index_free(field->spatial_index);
    free(field->state);
    free(field);
}
