/* The field as a kind of world: the tables that the clock and the debugger read. */
#include "base/hash.h"
#include "worlds/field/commands.h"
#include "worlds/field/goal.h"
#include "worlds/field/phases.h"
#include "worlds/field/physics/probe.h"
#include "worlds/field/debug_shapes.h"

#define STATE(name, member, ...) ATTRIBUTE(name, struct field_state, member, __VA_ARGS__)

static int32_t count_alive(const struct sim *sim, const void *state)
{
    (void)state;
    return field_weasels_alive(field_of(sim));
}

static int32_t controls_are_locked(const struct sim *sim, const void *state)
{
    (void)state;
    return field_controls_are_locked(field_of(sim));
}

static const char *const ending_names[] = {"none",   "goal-met",  "time-up", "too-few-left",
                                           "escape", "herd-lost", NULL};

static const struct attribute attributes[] = {
    STATE("killed", killed, FORM_NUMBER, .traced = true),
    STATE("escaped", escaped, FORM_NUMBER, .traced = true),
    {.name = "alive", .compute = count_alive},
    STATE("waiting", waiting, FORM_NUMBER),
    STATE("ending", ending, FORM_NAME, .names = ending_names),
    STATE("stock_mine", stock[TOOL_MINE], FORM_NUMBER),
    STATE("stock_dynamite", stock[TOOL_DYNAMITE], FORM_NUMBER),
    STATE("stock_balloons", stock[TOOL_BALLOONS], FORM_NUMBER),
    STATE("stock_fan", stock[TOOL_FAN], FORM_NUMBER),
    STATE("stock_flamethrower", stock[TOOL_FLAMETHROWER], FORM_NUMBER),
    STATE("stock_cannon", stock[TOOL_CANNON], FORM_NUMBER),
    STATE("stock_weight", stock[TOOL_WEIGHT], FORM_NUMBER),
    STATE("stock_shotgun", stock[TOOL_SHOTGUN], FORM_NUMBER),
    STATE("tools_used", tools_used, FORM_NUMBER),
    STATE("reloaded_at", reloaded_at, FORM_NUMBER),
    STATE("held", held, FORM_NUMBER),
    STATE("held_family", held_family, FORM_NAME, .names = family_names),
    {.name = "locked", .form = FORM_FLAG, .compute = controls_are_locked},
    STATE("dot_on", dot.on, FORM_FLAG),
    STATE("dot_x", dot.at.x, FORM_NUMBER),
    STATE("dot_y", dot.at.y, FORM_NUMBER),
    STATE("dot_moved_at", dot.moved_at, FORM_NUMBER),
    STATE("open_calls", stair_requests.open_count, FORM_NUMBER),
    STATE("hatched", hatched, FORM_NUMBER),
    STATE("verbs_done", verbs_done, FORM_NUMBER),
    STATE("speech_scene", speech.scene, FORM_NUMBER),
    STATE("speech_action", speech.action, FORM_NUMBER),
    STATE("speaker", speech.speaker, FORM_NUMBER),
    STATE("speech_until", speech.until, FORM_NUMBER),
    STATE("next_actor", next_ids[FAMILY_ACTOR], FORM_NUMBER),
    STATE("next_object", next_ids[FAMILY_OBJECT], FORM_NUMBER),
    STATE("next_scene", next_ids[FAMILY_SCENE], FORM_NUMBER),
    STATE("random", random, FORM_NUMBER),
    {0},
};

static uint64_t hash_point(uint64_t hash, struct point point)
{
    return hash_number(hash_number(hash, point.x), point.y);
}

static uint64_t hash_terrain(const struct sim *sim, uint64_t hash)
{
    const struct field *field = field_of(sim);
    const struct field_state *state = field->state;
    for (int32_t i = 0; i < state->stair_requests.count; i++) {
        const struct stair_request *request = &state->stair_requests.items[i];
        hash = hash_number(hash_point(hash, request->spot), request->dir * request->duration);
        hash = hash_byte(hash_number(hash, request->posted_at), request->open);
    }
    for (size_t i = 0; i < EFFECTS_KEPT; i++) {
        const struct effect *effect = &state->effects[i];
        hash = hash_number(hash_point(hash, effect->at), (int32_t)effect->kind);
        hash = hash_number(hash_number(hash, effect->size), effect->frame);
    }
    for (int32_t i = 0; i < field->level->area_count; i++)
        hash = hash_byte(hash, state->areas_entered[i]);

    const struct scenery *scenery = &field->scenery;
    for (size_t i = 0; i < ADDITION_COUNT; i++)
        hash = hash_bytes(hash, scenery->added[i].bytes, bitmap_size(&scenery->added[i]));
    return hash_bytes(hash, scenery->rows.bytes, bitmap_size(&scenery->rows));
}

static const char *terrain_at(const struct sim *sim, struct point point)
{
    const struct scenery *scenery = &field_of(sim)->scenery;
    if (bitmap_get(&scenery->steel, point.x, point.y))
        return "steel";
    return scenery_solid(scenery, point.x, point.y) ? "solid" : "empty";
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

static bool is_celebrating(const struct sim *sim)
{
    const struct field *field = field_of(sim);
    const struct scene_cue *on_win = &field->level->on_win;
    for (int32_t i = 0; sim->state->outcome == OUTCOME_WON && i < field_scene_player_count(field);
         i++)
        for (int32_t j = 0; j < on_win->count; j++)
            if (field->scene_players[i].scene == on_win->scenes[j])
                return true;
    return false;
}

const struct world field_world = {
    .name = "field",
    .tics_per_second = FIELD_TICS_PER_SECOND,
    .phases = field_phases,
    .types = field_types,
    .probe_names = probe_names,
    .verbs = field_verbs,
    .attributes = attributes,
    .start = field_start,
    .free_sim = field_free,
    .free_level = field_level_free,
    .roster = field_roster,
    .hash_terrain = hash_terrain,
    .terrain_at = terrain_at,
    .body = body_of,
    .debug_shapes = field_debug_shapes,
    .verdict = field_verdict,
    .lingers = is_celebrating,
};
