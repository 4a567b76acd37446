#include "ui/edit/grid/looks/cc2_swatches.h"
#include "view/cc2/sight.h"
#include "view/cc2/wording.h"

static struct thing_about about(const struct grid_brush *brush)
{
    const struct square *square = &brush->square;
    struct cc2_words words = cc2_terrain_words[square->tile.terrain];
    switch (square_layer_from(square, LAYER_CANOPY)) {
    case LAYER_CANOPY:
        words = cc2_canopy_words;
        break;
    case LAYER_THIN_WALLS:
        words = cc2_thin_wall_words;
        break;
    case LAYER_ACTOR:
        words = cc2_actor_words[square->pieces[0].kind];
        break;
    case LAYER_SIGN:
        words = cc2_no_sign_words;
        break;
    case LAYER_ITEM:
        words = cc2_item_words[square->tile.item];
        break;
    default:
        break;
    }
    return (struct thing_about){words.name, words.note};
}

static struct square square_at(const struct sim *sim, struct point cell)
{
    struct cc2_seen seen = cc2_see(cc2_of(sim), CC2_FULL_SIGHT, cell);
    struct square square = {.tile = seen.tile};
    if (seen.actor)
        square.pieces[square.piece_count++] =
            (struct piece){(uint8_t)cc2_kind_of(seen.actor), (uint8_t)seen.actor->facing,
                           (uint8_t)seen.actor->memory.arrows};
    return square;
}

static void hide_players(struct sim *sim)
{
    const struct cc2 *cc2 = cc2_of(sim);
    for (int32_t slot = 0; slot < cc2->state->actor_count; slot++) {
        struct cc2_actor *actor = &cc2->actors[slot];
        if (cc2_is(actor, CC2_PLAYERS)) {
            actor->entity.removed = true;
            cc2->cells[actor->at].occupant = NO_SLOT;
        }
    }
}

/* The first that it tries. Green ones go by chance, and wired blue ones by their circuit. */
static cell_index next_teleport(const struct cc2_level *level, cell_index from)
{
    enum cc2_terrain terrain = level->tiles[from].terrain;
    const struct cc2_site *sites = level->survey->sites;
    bool is_blue = terrain == CC2_BLUE_TELEPORT && !sites[from].terminals;
    if (!is_blue && terrain != CC2_RED_TELEPORT && terrain != CC2_YELLOW_TELEPORT)
        return NO_CELL;
    int32_t area = cc2_level_area(level);
    for (int32_t away = 1; away < area; away++) {
        cell_index at = wrapped(terrain == CC2_RED_TELEPORT ? from + away : from - away, area);
        if (level->tiles[at].terrain == terrain && !(is_blue && sites[at].terminals))
            return at;
    }
    return NO_CELL;
}

static void list_links(const struct level *common, struct point cell, struct cell_list *links)
{
    const struct cc2_level *level = (const struct cc2_level *)common;
    const struct cc2_site *sites = level->survey->sites;
    cell_index here = cc2_index_of(level, cell);
    cell_index target = sites[here].link != NO_CELL ? sites[here].link : next_teleport(level, here);
    for (cell_index at = 0; at < cc2_level_area(level); at++)
        if (at == target || sites[at].link == here)
            cell_list_add(links, cc2_place_of(level, at));
}

const struct grid_look cc2_look = {
    .kit = &cc2_kit,
    .wire_help = "Drag or walk to lay wire. A stroke that starts along a wire takes it up.",
    .stamp = cc2_swatch_stamp,
    .about = about,
    .square_at = square_at,
    .hide_players = hide_players,
    .list_links = list_links,
};
