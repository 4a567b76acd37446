#include "worlds/field/start.h"

#include <stdlib.h>
#include <string.h>

#include "worlds/field/field_world.h"
#include "worlds/field/ranch/herd.h"
#include "worlds/field/ranch/tree.h"

/* What a ranch may grow by, and how many of its eggs can be hatching at once. */
enum { RANCH_ACTORS = 200, RANCH_OBJECTS = 400, RANCH_SCENES = 32 };

/* What scenes that play again and again may add to each kind; and how many can be playing. */
enum { REPEATED_MAKINGS = 200, MOST_REPEATED_SCENES = 1000 };

/* What is placed, and what scenes may make. */
struct population {
    int32_t kinds[KIND_COUNT];
    bool grows[KIND_COUNT]; /* a scene that repeats makes more */
};

static void count_made(struct population *population, const struct field_level *level,
                       int32_t scene, bool repeats)
{
    for (enum field_kind kind = 0; kind < KIND_COUNT && scene != NO_SCENE; kind++) {
        int32_t made = min32(level->scenes[scene].makes[kind], MOST_ACTORS);
        population->kinds[kind] += made;
        if (repeats && made > 0)
            population->grows[kind] = true;
    }
}

static struct population population_of(const struct field_level *level)
{
    struct population population = {0};
    for (size_t i = 0; i < level->placement_count; i++)
        population.kinds[level->placements[i].kind]++;
    for (int32_t i = 0; i < level->on_start.count; i++)
        count_made(&population, level, level->on_start.scenes[i], false);
    for (int32_t i = 0; i < level->on_win.count; i++)
        count_made(&population, level, level->on_win.scenes[i], false);
    for (int32_t i = 0; i < level->area_count; i++)
        count_made(&population, level, level->areas[i].scene, level->areas[i].repeats);
    count_made(&population, level, level->catch_scene, true);
    count_made(&population, level, level->hatch_scene, true);
    for (enum field_kind kind = 0; kind < KIND_COUNT; kind++)
        if (population.grows[kind])
            population.kinds[kind] += REPEATED_MAKINGS;
    return population;
}

static void size_room_for_scenes(struct field *field, int32_t cats)
{
    const struct field_level *level = field->level;
    int32_t *room = field->room;
    /* A cat can catch again while its last scene is still leaving the stage. */
    field->room_for_cues = level->on_start.count + level->on_win.count + level->area_count +
                           2 * min32(cats, MOST_ACTORS) + (field->has_ranch ? RANCH_SCENES : 0);
    room[FAMILY_SCENE] = field->room_for_cues;
    /* Repeating areas leave that much free, even while the others use as much again. */
    if (level->repeating_area_count > 0)
        room[FAMILY_SCENE] +=
            field->room_for_cues +
            min32(2 * room[FAMILY_ACTOR] * level->repeating_area_count, MOST_REPEATED_SCENES);
}

static void size_rooms(struct field *field)
{
    const struct field_level *level = field->level;
    const struct population population = population_of(level);
    const int32_t *most = population.kinds;
    int32_t *room = field->room;
    field->level_weasels = level->weasels + field_level_count(level, KIND_WEASEL);
    field->has_cats = most[KIND_CAT] > 0;
    field->has_ranch =
        most[KIND_TRICERATOPS] > 0 || most[KIND_EGG] > 0 || field_level_is_home(level);
    field->has_fences = most[KIND_FENCE] > 0 || field_level_offers(level, TOOL_FENCE);

    for (enum field_kind kind = 0; kind < KIND_COUNT; kind++) {
        room[field_types[kind]->family] += most[kind];
        if (most[kind] > 0 && field_type(kind)->actor.each_frame)
            field->has_frame_turns = true;
    }
    room[FAMILY_ACTOR] += level->weasels + (field->has_ranch ? RANCH_ACTORS : 0);
    for (enum tool tool = 0; tool < TOOL_COUNT; tool++)
        if (tool_is_placed(tool))
            room[FAMILY_OBJECT] += level->stock[tool];
    if (field->has_ranch || most[KIND_TREE] > 0)
        room[FAMILY_OBJECT] +=
            RANCH_OBJECTS + min32(most[KIND_TREE], MOST_OBJECTS) * level->tuning.tree_fruit;
    room[FAMILY_ACTOR] = min32(room[FAMILY_ACTOR], MOST_ACTORS);
    room[FAMILY_OBJECT] = min32(room[FAMILY_OBJECT], MOST_OBJECTS);
    size_room_for_scenes(field, most[KIND_CAT]);
}

static bool is_reshapable(const struct field_level *level)
{
    for (int32_t i = 0; i < level->scene_count; i++)
        if (level->scenes[i].reshapings > 0)
            return true;
    return false;
}

static bool lay_out(struct field *field)
{
    bool is_home = field_level_is_home(field->level);
    size_t actors = sizeof *field->state + (is_home ? sizeof *field->home : 0);
    size_t objects = actors + (size_t)field->room[FAMILY_ACTOR] * sizeof *field->actors;
    size_t scene_players = objects + (size_t)field->room[FAMILY_OBJECT] * sizeof *field->objects;
    size_t planes =
        scene_players + (size_t)field->room[FAMILY_SCENE] * sizeof *field->scene_players;
    const struct landscape *landscape = &field->level->landscape;
    bool reshapable = is_reshapable(field->level);
    field->sim.state_size = planes + scenery_size(landscape, reshapable);

    uint8_t *block = calloc(field->sim.state_size, 1);
    if (!block)
        return false;
    field->state = (struct field_state *)block;
    field->sim.state = &field->state->sim;
    field->home = is_home ? (struct homestead *)(block + sizeof *field->state) : NULL;
    field->actors = (union actor_slot *)(block + actors);
    field->objects = (struct object *)(block + objects);
    field->scene_players = (struct scene_player *)(block + scene_players);
    field->scenery = scenery_over(block + planes, landscape, reshapable);
    return true;
}

static void populate_home(struct field *field)
{
    const struct field_level *level = field->level;
    *field->home = level->home.homestead;
    for (size_t i = 0; i < level->placement_count; i++) {
        const struct placement *placement = &level->placements[i];
        if (!field_has_room(field, field_types[placement->kind]->family))
            continue;
        struct entity *placed = field_place(field, placement);
        if (placement->kind == KIND_TREE)
            tree_bear(field, (struct object *)placed, field->tuning.tree_fruit - placement->picked);
    }
    field->state->hatched = level->home.found | herd_variants(field);
}

static void populate(struct field *field)
{
    const struct field_level *level = field->level;
    struct field_state *state = field->state;
    state->waiting = level->weasels;
    state->held = NOBODY;
    state->random = level->seed;
    memcpy(state->stock, level->stock, sizeof state->stock);

    memcpy(state->handlings, level->handlings, sizeof state->handlings);
    scenery_lay(&field->scenery, &level->landscape);
    if (field->home) {
        populate_home(field);
        return;
    }
    for (size_t i = 0; i < level->placement_count; i++)
        field_place(field, &level->placements[i]);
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
