#include "worlds/cc2/start.h"

#include <stdlib.h>

#include "worlds/cc2/rules/rules.h"

/* There is room for the first actors and for one more in every cell, which only a growing pile of
 * despawned ones can outgrow; and for one blast's explosions, before the dead are swept out. */
enum { SPARE_SLOTS = 64, MOST_SLOTS = 2 * MOST_ACTORS + SPARE_SLOTS };

/* Hands out the parts of a block. Without one it only measures. */
struct carver {
    uint8_t *block;
    size_t used;
};

static void *carve(struct carver *carver, size_t count, size_t item_size)
{
    void *part = carver->block ? carver->block + carver->used : NULL;
    carver->used +=
        (count * item_size + sizeof(uint64_t) - 1) / sizeof(uint64_t) * sizeof(uint64_t);
    return part;
}

static struct bit_set carve_set(struct carver *carver, int32_t limit)
{
    return (struct bit_set){carve(carver, bit_set_words(limit), sizeof(uint64_t))};
}

/* The state comes first, and what is not state after it. Returns the size of both. */
static size_t carve_up(struct cc2 *cc2, uint8_t *block)
{
    struct carver carver = {.used = 0};
    carver.block = block;
    int32_t area = cc2_level_area(cc2->level);
    int32_t circuit_count = cc2->level->survey->circuit_count;
    cc2->state = carve(&carver, 1, sizeof *cc2->state);
    cc2->awake = carve_set(&carver, cc2->actor_room);
    cc2->dozing = carve_set(&carver, cc2->actor_room);
    cc2->to_ask = carve_set(&carver, area);
    cc2->to_react = carve_set(&carver, area);
    cc2->teleports = carve_set(&carver, area);
    cc2->cells = carve(&carver, (size_t)area, sizeof *cc2->cells);
    cc2->circuits = carve(&carver, (size_t)circuit_count, sizeof *cc2->circuits);
    cc2->actors = carve(&carver, (size_t)cc2->actor_room, sizeof *cc2->actors);
    const struct dialogue *dialogue = &cc2->level->dialogue;
    cc2->conversation = conversation_of(
        dialogue, carve(&carver, dialogue->count, sizeof(struct line_progress)), CC2_PLAYERS);
    cc2->sim.state_size = carver.used;
    cc2->touched_circuits = carve_set(&carver, circuit_count);
    return carver.used;
}

static void lay_cell(struct cc2 *cc2, struct point place)
{
    const struct level *level = cc2->sim.level;
    cell_index at = cc2_index_of(cc2->level, place);
    struct cc2_cell *cell = &cc2->cells[at];
    cell->tile = cc2->level->tiles[at];
    cell->occupant = NO_SLOT;
    cell->edges = (place.y == 0 ? UP_SIDE : 0) | (place.x == level->width - 1 ? RIGHT_SIDE : 0) |
                  (place.y == level->height - 1 ? DOWN_SIDE : 0) | (place.x == 0 ? LEFT_SIDE : 0);
    enum cc2_terrain terrain = cell->tile.terrain;
    if (cc2_terrain_sends(terrain))
        bit_set_add(cc2->teleports, at);
    if (!cc2_is_wired(cc2, at))
        return;
    cc2_ask_for_power(cc2, at);
    if (cc2_terrain_is_trap(terrain))
        cc2_have_react(cc2, at);
    if (terrain == CC2_SWITCH_ON || terrain == CC2_BLACK_BUTTON)
        cell->memory = CC2_WAS_ON;
}

static void create_actors(struct cc2 *cc2)
{
    for (size_t i = 0; i < cc2->level->actor_count; i++) {
        const struct cc2_actor_start *start = &cc2->level->actors[i];
        struct cc2_actor actor = cc2_actor_new(start->kind, start->at, start->facing);
        actor.memory.arrows = start->arrows;
        cc2_create(cc2, actor);
        if (cc2->state->active == NO_SLOT && cc2_is(&actor, CC2_PLAYERS))
            cc2->state->active = (int32_t)i;
    }
}

static void hold_occupant(struct cc2 *cc2, struct cc2_actor *occupant)
{
    enum cc2_terrain terrain = cc2->cells[occupant->at].tile.terrain;
    if (terrain == CC2_CLONE_MACHINE ||
        (terrain == CC2_TRAP_CLOSED && cc2_is(occupant, CC2_CAPTIVES)))
        cc2_set_held(cc2, occupant, true);
}

static void press_under_occupant(struct cc2 *cc2, struct cc2_actor *occupant)
{
    struct cc2_cell *cell = &cc2->cells[occupant->at];
    cell_index link = cc2->sites[occupant->at].link;
    if (cell->tile.terrain == CC2_BLACK_BUTTON)
        cell->is_pressed = true;
    if (cell->tile.terrain == CC2_BROWN_BUTTON && link != NO_CELL) {
        cc2->cells[link].presses++;
        cc2_set_trap(cc2, occupant, link, true);
    }
}

static void for_each_occupant(struct cc2 *cc2, void (*visit)(struct cc2 *, struct cc2_actor *))
{
    for (int32_t slot = 0; slot < cc2->state->actor_count; slot++)
        if (!cc2_is_despawned(cc2, &cc2->actors[slot]))
            visit(cc2, &cc2->actors[slot]);
}

static void lay_out(struct cc2 *cc2)
{
    const struct cc2_level *level = cc2->level;
    struct cc2_state *state = cc2->state;
    state->clock = level->common.seconds * CC2_FRAMES_PER_SECOND;
    state->chips_left = level->survey->chip_count;
    state->players_left = level->survey->player_count;
    state->active = NO_SLOT;
    state->chance = CC2_USUAL_SEED;
    state->yellow_order = DIRECTION_NONE;
    for (struct point place = {0, 0}; place.y < level->common.height; place.y++)
        for (place.x = 0; place.x < level->common.width; place.x++)
            lay_cell(cc2, place);
    create_actors(cc2);
    for_each_occupant(cc2, hold_occupant);
    for_each_occupant(cc2, press_under_occupant);
}

struct sim *cc2_start(const struct level *common)
{
    const struct cc2_level *level = (const struct cc2_level *)common;
    struct cc2 *cc2 = malloc(sizeof *cc2);
    if (!cc2)
        return NULL;
    int32_t slots = (int32_t)level->actor_count + cc2_level_area(level) + SPARE_SLOTS;
    *cc2 = (struct cc2){
        .sim = {.world = common->world, .level = common},
        .level = level,
        .sites = level->survey->sites,
        .actor_room = min32(slots, MOST_SLOTS),
        .strides = {[DIRECTION_UP] = -common->width,
                    [DIRECTION_RIGHT] = 1,
                    [DIRECTION_DOWN] = common->width,
                    [DIRECTION_LEFT] = -1},
    };
    uint8_t *block = calloc(1, carve_up(cc2, NULL));
    if (!block) {
        free(cc2);
        return NULL;
    }
    carve_up(cc2, block);
    cc2->sim.state = &cc2->state->common;
    lay_out(cc2);
    conversation_follow(&cc2->conversation, &cc2->sim);
    return &cc2->sim;
}

void cc2_free(struct sim *sim)
{
    free(sim->state);
    free(sim);
}
