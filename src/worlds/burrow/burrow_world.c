#include "worlds/burrow/burrow_world.h"

#include <stdlib.h>

#include "worlds/burrow/attributes.h"
#include "worlds/burrow/hash.h"
#include "worlds/burrow/rules/rules.h"

static const struct phase phases[] = {
    {"input", EVERY_FRAME, keys_input_pass},
    {"advance", EVERY_FRAME, moves_advance_pass},
    {"wire", OFF_FRAMES, wires_pass},
    {"decide", THIRD_FRAME, moves_decide_pass},
    {"teleport", THIRD_FRAME, teleports_pass},
    {"begin-move", THIRD_FRAME, moves_begin_pass},
    {"end-of-frame", EVERY_FRAME, outcome_pass},
    {0},
};

static void lay_out(struct burrow *burrow)
{
    const struct burrow_level *level = burrow->level;
    struct burrow_state *state = burrow->state;
    state->eggs = level->egg_count;
    state->active = NOBODY;
    state->countdown = (struct countdown){.tics = level->common.seconds * BURROW_TICS_PER_SECOND,
                                          .running = level->common.seconds > 0,
                                          .emptied_at = -1};
    for (size_t i = 0; i < burrow_level_area(level); i++) {
        burrow->cells[i].tile = burrow->cells[i].former_tile = level->tiles[i];
        burrow->cells[i].was_switched_on = level->tiles[i] == TILE_SWITCH_ON;
        burrow->cells[i].occupant = burrow->cells[i].last_arrival = NOBODY;
    }
    for (size_t i = 0; i < level->mover_count; i++) {
        const struct mover *mover = board_add(burrow, &level->movers[i]);
        if (mover_is_keeper(mover) && state->active == NOBODY)
            state->active = mover->entity.id;
    }
}

_Static_assert(BURROW_LONGEST_SIDE *BURROW_LONGEST_SIDE <= MOST_ACTORS,
               "there is room for a mover in every cell, so an empty den never has to wait");

static struct sim *start(const struct level *common)
{
    const struct burrow_level *level = (const struct burrow_level *)common;
    size_t area = burrow_level_area(level);
    size_t room = level->has_den ? area : level->mover_count;
    size_t size = sizeof(struct burrow_state) + area * sizeof(struct burrow_cell) +
                  room * sizeof(struct mover) +
                  level->dialogue.count * sizeof(struct line_progress);
    struct burrow *burrow = malloc(sizeof *burrow);
    struct burrow_state *state = calloc(1, size);
    size_t words = teleport_set_words(level->teleport_count);
    uint64_t *sets = calloc((1 + BARRED_SETS) * words, sizeof *sets);
    if (!burrow || !state || !sets) {
        free(sets);
        free(burrow);
        free(state);
        return NULL;
    }
    struct burrow_cell *cells = (struct burrow_cell *)(state + 1);
    struct mover *movers = (struct mover *)(cells + area);
    *burrow = (struct burrow){
        .sim = {&burrow_world, common, &state->common, .state_size = size},
        .level = level,
        .state = state,
        .cells = cells,
        .movers = movers,
        .mover_room = (int32_t)room,
        .conversation = conversation_of(&level->dialogue, movers + room, 1U << MOVER_KEEPER),
        .teleport_search = {words, .occupied = sets, .barred = sets + words},
    };
    lay_out(burrow);
    conversation_follow(&burrow->conversation, &burrow->sim);
    return &burrow->sim;
}

static void free_sim(struct sim *sim)
{
    free(burrow_of(sim)->teleport_search.occupied);
    free(sim->state);
    free(sim);
}

static struct roster roster(const struct sim *sim, enum family family)
{
    return family == FAMILY_ACTOR ? board_roster(burrow_of(sim)) : (struct roster){0};
}

static struct roster cells(const struct sim *sim)
{
    const struct burrow *burrow = burrow_of(sim);
    return (struct roster){burrow->cells, burrow_level_area(burrow->level), sizeof *burrow->cells};
}

static const char *terrain_at(const struct sim *sim, struct point cell)
{
    return tile_types[burrow_tile(burrow_of(sim), cell)].name;
}

static const char *terrain_name(int32_t index)
{
    return index < TILE_COUNT ? tile_types[index].name : NULL;
}

static struct box body(const struct sim *sim, const struct entity *entity)
{
    (void)sim;
    return box_around(((const struct mover *)entity)->cell, 0, 0);
}

static const struct entity *protagonist(const struct sim *sim)
{
    return sim_find(sim, FAMILY_ACTOR, burrow_of(sim)->state->active);
}

static const char *speech(const struct sim *sim, const struct entity **speaker)
{
    return conversation_speech(&burrow_of(sim)->conversation, sim, speaker);
}

static int32_t seconds_taken(const struct sim *sim)
{
    return burrow_seconds_taken(burrow_of(sim));
}

const struct world burrow_world = {
    .name = "burrow",
    .tics_per_second = BURROW_TICS_PER_SECOND,
    .keyframe_tics = 50,
    .tiled = true,
    .phases = phases,
    .types = mover_types,
    .type_count = MOVER_KIND_COUNT,
    .probe_names = step_purpose_names,
    .verbs = burrow_verbs,
    .attributes = burrow_attributes,
    .cell_attributes = burrow_cell_attributes,
    .start = start,
    .free_sim = free_sim,
    .free_level = burrow_level_free,
    .roster = roster,
    .cells = cells,
    .hash_unnamed_state = burrow_hash_unnamed_state,
    .terrain_at = terrain_at,
    .terrain_name = terrain_name,
    .body = body,
    .debug_shapes = wires_debug_shapes,
    .protagonist = protagonist,
    .speech = speech,
    .verdict = outcome_verdict,
    .score = seconds_taken,
};
