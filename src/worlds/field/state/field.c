/* The state block: its layout, and adding to it and taking from it. */
#include "worlds/field/state/field.h"

#include <stdlib.h>
#include <string.h>

#include "worlds/field/spatial/spatial_index.h"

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

    for (size_t i = 0; i < level->placement_count; i++)
        room[field_types[level->placements[i].kind].family]++;
    room[FAMILY_ACTOR] += level->weasels + (field->has_ranch ? RANCH_ACTORS : 0);
    for (enum tool tool = 0; tool < TOOL_SHOTGUN; tool++)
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
    size_t planes = scene_players + (size_t)field->room[FAMILY_SCENE] * sizeof *field->scene_players;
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
    field->scenery = scenery_over(block + planes, field->level->steel);
    return true;
}

static void place_object(struct field *field, const struct placement *placement)
{
    struct object object = object_make(placement->kind, placement->at, placement->dir);
    object.anchored = placement->anchored;
    object.age = placement->age;
    if (placement->kind == KIND_TREE)
        object.tree.kind = placement->fruit;
    if (placement->kind == KIND_FRUIT)
        object.fruit.kind = placement->fruit;
    if (placement->kind == KIND_EGG)
        object.egg = placement->lineage;
    object_add(field, &object);
}

static void populate(struct field *field)
{
    const struct field_level *level = field->level;
    struct field_state *state = field->state;
    state->waiting = level->weasels;
    state->held = NOBODY;
    state->random = level->seed;
    memcpy(state->stock, level->stock, sizeof state->stock);

    scenery_lay(&field->scenery, level->materials);

    for (size_t i = 0; i < level->placement_count; i++) {
        const struct placement *placement = &level->placements[i];
        if (placement->kind == KIND_WEASEL)
            weasel_create(field, placement->at, placement->dir);
        else if (placement->kind == KIND_CAT)
            cat_create(field, placement->at, placement->dir);
        else if (placement->kind == KIND_TRICERATOPS)
            triceratops_create(field, placement->at, placement->dir, &placement->lineage,
                               placement->condition);
        else
            place_object(field, placement);
    }
}

struct sim *field_start(const struct level *level)
{
    struct field *field = calloc(1, sizeof *field);
    if (!field)
        return NULL;
    field->sim = (struct sim){.world = &field_world, .level = level};
    field->level = (const struct field_level *)level;
    field->tuning = field->level->tuning;
    size_rooms(field);
    field->spatial_index = spatial_index_new(field->room);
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

struct roster field_roster(const struct sim *sim, enum family family)
{
    const struct field *field = field_of(sim);
    size_t count = (size_t)field->state->counts[family];
    if (family == FAMILY_ACTOR)
        return (struct roster){field->actors, count, sizeof *field->actors};
    if (family == FAMILY_OBJECT)
        return (struct roster){field->objects, count, sizeof *field->objects};
    return (struct roster){field->scene_players, count, sizeof *field->scene_players};
}

union actor_slot *field_actor(const struct field *field, int32_t id)
{
    return (union actor_slot *)roster_find(field_roster(&field->sim, FAMILY_ACTOR), id);
}

struct object *field_object(const struct field *field, int32_t id)
{
    return (struct object *)roster_find(field_roster(&field->sim, FAMILY_OBJECT), id);
}

bool field_has_room(const struct field *field, enum family family)
{
    return field->state->counts[family] < field->room[family];
}

void *field_add(struct field *field, const struct entity *entity, size_t size)
{
    enum family family = field_types[entity->kind].family;
    struct roster roster = field_roster(&field->sim, family);
    struct entity *added = memcpy(roster_at(roster, roster.count), entity, size);
    added->id = field->state->next_ids[family]++;
    field->state->counts[family]++;
    sim_created(&field->sim, added);
    return added;
}

void field_remove(struct field *field, struct entity *entity)
{
    field->needs_sweep = true;
    sim_remove(&field->sim, entity);
}

void field_sweep(struct field *field)
{
    if (!field->needs_sweep)
        return;
    field->needs_sweep = false;
    for (enum family family = 0; family < FAMILY_COUNT; family++)
        field->state->counts[family] = roster_sweep(field_roster(&field->sim, family));
}

void field_clear(struct field *field, const struct entity *entity, struct box box)
{
    scenery_clear(&field->scenery, box);
    sim_edited(&field->sim, entity, box);
}

void field_fill(struct field *field, const struct entity *entity, struct box box,
                enum addition addition)
{
    scenery_add(&field->scenery, box, addition);
    sim_edited(&field->sim, entity, box);
}

void field_add_effect(struct field *field, enum effect_kind kind, struct point at, int32_t size)
{
    struct field_state *state = field->state;
    state->effects[state->next_effect] = (struct effect){kind, at, size, state->sim.frame};
    state->next_effect = (state->next_effect + 1) % EFFECTS_KEPT;
}
