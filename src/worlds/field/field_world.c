#include "worlds/field/field_world.h"

#include "base/table.h"
#include "worlds/field/attributes.h"
#include "worlds/field/commands.h"
#include "worlds/field/debug_shapes.h"
#include "worlds/field/goal.h"
#include "worlds/field/hash.h"
#include "worlds/field/phases.h"
#include "worlds/field/physics/object.h"
#include "worlds/field/physics/probe.h"
#include "worlds/field/scene/scene_listing.h"
#include "worlds/field/scene/scene_player.h"
#include "worlds/field/start.h"
#include "worlds/field/weasel/exits.h"
#include "worlds/field/weasel/weasel.h"

#define AS_TYPE(tool, kind, name, type) [ROW(kind)] = &(type).entity,

TABLE_BEGIN(field_types);
const struct entity_type *const field_types[] = {
    PLACED_TOOLS(AS_TYPE) /* a row for each */
        [ROW(KIND_WEASEL)] = &weasel_type.entity,
    [ROW(KIND_CAT)] = &cat_type.entity,
    [ROW(KIND_TRICERATOPS)] = &triceratops_type.entity,
    [ROW(KIND_ENTRANCE)] = &entrance_type.entity,
    [ROW(KIND_EXIT)] = &exit_type.entity,
    [ROW(KIND_TREE)] = &tree_type.entity,
    [ROW(KIND_FRUIT)] = &fruit_type.entity,
    [ROW(KIND_EGG)] = &egg_type.entity,
    [ROW(KIND_SCENE_PLAYER)] = &scene_player_type.entity,
};
TABLE_END(field_types, KIND_COUNT);

static const char *terrain_at(const struct sim *sim, struct point point)
{
    const struct scenery *scenery = &field_of(sim)->scenery;
    if (bitmap_get(&scenery->steel, point.x, point.y))
        return "steel";
    return scenery_solid(scenery, point.x, point.y) ? "solid" : "empty";
}

static const char *terrain_name(int32_t index)
{
    static const char *const names[] = {"empty", "solid", "steel"};
    return (size_t)index < COUNT_OF(names) ? names[index] : NULL;
}

static struct box body_of(const struct sim *sim, const struct entity *entity)
{
    enum family family = sim_type(sim, entity)->family;
    if (family == FAMILY_ACTOR)
        return actor_body((const struct actor *)entity);
    if (family == FAMILY_OBJECT)
        return object_body((const struct object *)entity);
    return box_around(((const struct scene_player *)entity)->at, 1, 1);
}

/* The less, the more it matters: a cat at the hunt, and then the weasel nearest to getting out. */
static int32_t remoteness(const struct field *field, const union actor_slot *slot)
{
    if (slot->entity.kind == KIND_CAT && field->state->dot.on)
        return 0;
    if (slot->entity.kind != KIND_WEASEL || !weasel_is_lively(&slot->weasel))
        return INT32_MAX;
    const struct object *exit = weasel_intent(field, &slot->weasel).exit;
    return exit ? 1 + taxi_distance(exit->at, actor_at(&slot->actor)) : INT32_MAX;
}

static const struct entity *protagonist(const struct sim *sim)
{
    const struct field *field = field_of(sim);
    const struct entity *nearest = NULL;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        int32_t distance = remoteness(field, &field->actors[i]);
        if (distance < least && !field->actors[i].entity.removed) {
            nearest = &field->actors[i].entity;
            least = distance;
        }
    }
    return nearest;
}

static const char *speech(const struct sim *sim, const struct entity **speaker)
{
    *speaker = field_speaker(field_of(sim));
    return field_speech(field_of(sim));
}

static int32_t tools_used(const struct sim *sim)
{
    return field_of(sim)->state->tools_used;
}

static bool is_celebrating(const struct sim *sim)
{
    const struct field *field = field_of(sim);
    const struct scene_cue *on_win = &field->level->on_win;
    if (sim->state->outcome != OUTCOME_WON)
        return false;
    for (int32_t i = 0; i < field_scene_player_count(field); i++)
        for (int32_t j = 0; j < on_win->count; j++)
            if (field->scene_players[i].scene == on_win->scenes[j])
                return true;
    return false;
}

const struct world field_world = {
    .name = "field",
    .tics_per_second = FIELD_TICS_PER_SECOND,
    .keyframe_tics = 40,
    .phases = field_phases,
    .types = field_types,
    .type_count = KIND_COUNT,
    .probe_names = probe_names,
    .verbs = field_verbs,
    .attributes = field_attributes,
    .start = field_start,
    .free_sim = field_free,
    .free_level = field_level_free,
    .roster = field_roster,
    .hash_unnamed_state = field_hash_unnamed_state,
    .terrain_at = terrain_at,
    .terrain_name = terrain_name,
    .body = body_of,
    .debug_shapes = field_debug_shapes,
    .protagonist = protagonist,
    .point_hit = probe_point_hit,
    .list_scene = scene_list,
    .speech = speech,
    .verdict = field_verdict,
    .score = tools_used,
    .lingers = is_celebrating,
};
