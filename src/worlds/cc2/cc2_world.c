#include "worlds/cc2/cc2_world.h"

#include "worlds/cc2/attributes.h"
#include "worlds/cc2/hash.h"
#include "worlds/cc2/rules/rules.h"
#include "worlds/cc2/start.h"

static const struct phase phases[] = {
    {"input", EVERY_FRAME, cc2_input_pass},
    {"clock", EVERY_FRAME, cc2_clock_pass},
    {"react", EVERY_FRAME, cc2_react_pass},
    {"decide", EVERY_FRAME, cc2_decide_pass},
    {"act", EVERY_FRAME, cc2_act_pass},
    {"power", EVERY_FRAME, cc2_power_pass},
    {"outcome", EVERY_FRAME, cc2_outcome_pass},
    {"buttons", EVERY_FRAME, cc2_buttons_pass},
    {0},
};

static struct roster roster(const struct sim *sim, enum family family)
{
    const struct cc2 *cc2 = cc2_of(sim);
    if (family != FAMILY_ACTOR)
        return (struct roster){0};
    return (struct roster){cc2->actors, (size_t)cc2->state->actor_count, sizeof *cc2->actors};
}

static struct roster cells(const struct sim *sim)
{
    const struct cc2 *cc2 = cc2_of(sim);
    return (struct roster){cc2->cells, (size_t)cc2_level_area(cc2->level), sizeof *cc2->cells};
}

static const char *terrain_name(int32_t index)
{
    return index < CC2_TERRAIN_COUNT ? cc2_terrain_types[index].name : NULL;
}

/* Not even a ghost can leave the map. */
static const char *terrain_at(const struct sim *sim, struct point place)
{
    const struct cc2 *cc2 = cc2_of(sim);
    if (!box_contains(level_bounds(sim->level), place))
        return terrain_name(CC2_STEEL_WALL);
    return cc2_terrain_at(cc2, cc2_index_of(cc2->level, place))->name;
}

static struct box body(const struct sim *sim, const struct entity *entity)
{
    const struct cc2_actor *actor = (const struct cc2_actor *)entity;
    return box_around(cc2_place_of(cc2_of(sim)->level, actor->at), 0, 0);
}

static void draw_line(const struct shape_sink *sink, enum shape_layer layer, struct point from,
                      struct point to, bool live)
{
    struct box span = {from.x, from.y, to.x - from.x, to.y - from.y};
    shape_sink_draw(sink, (struct shape){layer, SHAPE_LINE, span, .live = live});
}

/* A button's link is live while the button is occupied, and a wire while it is powered. */
static void debug_shapes(const struct sim *sim, const struct shape_sink *sink)
{
    const struct cc2 *cc2 = cc2_of(sim);
    for (cell_index at = 0; at < cc2_level_area(cc2->level); at++) {
        const struct cc2_site *site = &cc2->sites[at];
        if (site->link == NO_CELL && !site->terminals)
            continue;
        struct point place = cc2_place_of(cc2->level, at);
        if (site->link != NO_CELL)
            draw_line(sink, LAYER_WIRES, place, cc2_place_of(cc2->level, site->link),
                      cc2_occupant(cc2, at) != NULL);
        if (cc2_powered_sides(cc2, at))
            shape_sink_draw(sink, (struct shape){LAYER_WIRES, SHAPE_CROSS, box_around(place, 0, 0),
                                                 .live = true});
    }
}

static const struct entity *protagonist(const struct sim *sim)
{
    const struct cc2_actor *player = cc2_active_player(cc2_of(sim));
    return player ? &player->entity : NULL;
}

static const char *speech(const struct sim *sim, const struct entity **speaker)
{
    return conversation_speech(&cc2_of(sim)->conversation, sim, speaker);
}

static int32_t seconds_taken(const struct sim *sim)
{
    return cc2_seconds_taken(cc2_of(sim));
}

static int64_t points(const struct sim *sim, int32_t number)
{
    return cc2_points(cc2_of(sim), number);
}

const struct world cc2_world = {
    .name = "cc2",
    .tics_per_second = CC2_TICS_PER_SECOND,
    .keyframe_tics = 10,
    .tiled = true,
    .newest_first = true,
    .phases = phases,
    .types = cc2_actor_types,
    .type_count = CC2_KIND_COUNT,
    .probe_names = cc2_purpose_names,
    .verbs = cc2_verbs,
    .attributes = cc2_attributes,
    .cell_attributes = cc2_cell_attributes,
    .start = cc2_start,
    .free_sim = cc2_free,
    .free_level = cc2_level_free,
    .roster = roster,
    .cells = cells,
    .hash_unnamed_state = cc2_hash_unnamed_state,
    .terrain_at = terrain_at,
    .terrain_name = terrain_name,
    .body = body,
    .debug_shapes = debug_shapes,
    .protagonist = protagonist,
    .speech = speech,
    .verdict = cc2_verdict,
    .score = seconds_taken,
    .points = points,
};
