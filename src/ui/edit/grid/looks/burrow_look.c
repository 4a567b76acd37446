#include "ui/edit/grid/looks/faces.h"
#include "view/burrow/legend.h"

TABLE_BEGIN(tile_swatches);
static const struct swatch_face tile_swatches[] = {
    [ROW(TILE_FLOOR)] = SWATCH_FLOOR,
    [ROW(TILE_WALL)] = AS_TILE("▒▒", "##", INK_BRASS, INK_EARTH),
    [ROW(TILE_WATER)] = SWATCH_WATER,
    [ROW(TILE_FIRE)] = SWATCH_FIRE,
    [ROW(TILE_DIRT)] = AS_GROUND("∴∵", ",,", INK_TAN, INK_OLIVE),
    [ROW(TILE_EGG)] = ON_FLOOR("◖◗", "()", CUBE(5, 5, 4)),
    [ROW(TILE_GATE)] = AS_TILE("╫╫", "GG", INK_GOLD, INK_BLACK),
    [ROW(TILE_EXIT)] = SWATCH_EXIT,
    [ROW(TILE_BONUS)] = ON_FLOOR("+s", "+s", INK_GREEN),
    [ROW(TILE_PENALTY)] = ON_FLOOR("-s", "-s", INK_RED),
    [ROW(TILE_EXIT_PENALTY)] = AS_TILE("E-", "E-", INK_BLOOD, INK_TEAL),
    [ROW(TILE_BLUE_REAL)] = SWATCH_BLUE_WALL,
    [ROW(TILE_BLUE_FAKE)] = SWATCH_FALSE_BLUE_WALL,
    [ROW(TILE_TURTLE)] = SWATCH_TURTLE,
    [ROW(TILE_ICE)] = SWATCH_ICE,
    [ROW(TILE_ICE_UL)] = SWATCH_ICE_UL,
    [ROW(TILE_ICE_UR)] = SWATCH_ICE_UR,
    [ROW(TILE_ICE_DL)] = SWATCH_ICE_DL,
    [ROW(TILE_ICE_DR)] = SWATCH_ICE_DR,
    [ROW(TILE_FORCE_UP)] = SWATCH_FORCE("▲ ", "^^"),
    [ROW(TILE_FORCE_RIGHT)] = SWATCH_FORCE("▶ ", ">>"),
    [ROW(TILE_FORCE_DOWN)] = SWATCH_FORCE("▼ ", "vv"),
    [ROW(TILE_FORCE_LEFT)] = SWATCH_FORCE("◀ ", "<<"),
    [ROW(TILE_TELEPORT)] = AS_TILE("▞▚", "TT", INK_VIOLET, INK_PLUM),
    [ROW(TILE_BLUE_BUTTON)] = ON_FLOOR("● ", "u ", INK_AZURE),
    [ROW(TILE_PLATE)] = ON_FLOOR("▄▄", "pp", INK_ORANGE),
    [ROW(TILE_SWITCH_OFF)] = SWATCH_SWITCH_OFF,
    [ROW(TILE_SWITCH_ON)] = SWATCH_SWITCH_ON,
    [ROW(TILE_DOOR_OPEN)] = ON_FLOOR("▌▐", "dd", INK_SILVER),
    [ROW(TILE_DOOR_CLOSED)] = AS_TILE("╳╳", "DD", INK_BLACK, INK_SILVER),
    [ROW(TILE_DEN)] = AS_TILE("╭╮", "nn", INK_TAN, INK_BLACK),
};
TABLE_END(tile_swatches, TILE_COUNT);

/* The letter of one that faces some way is its legend's. */
TABLE_BEGIN(mover_swatches);
static const struct swatch_face mover_swatches[] = {
    [ROW(MOVER_KEEPER)] = AS_ACTOR("  ", INK_WHITE),
    [ROW(MOVER_WEASEL)] = AS_ACTOR("  ", INK_ORANGE),
    [ROW(MOVER_BLOCK)] = SWATCH_BLOCK,
    [ROW(MOVER_ICE_BLOCK)] = SWATCH_ICE_BLOCK,
};
TABLE_END(mover_swatches, MOVER_KIND_COUNT);

static struct legend legend_of_piece(struct piece piece)
{
    return legend_of_mover(&(struct mover){.entity.kind = piece.kind, .habit = piece.detail});
}

static void stamp(struct swatch *swatch, const struct square *square)
{
    swatch_stamp(swatch, &tile_swatches[square->tile.terrain]);
    if (!square_has_actor(square))
        return;
    struct piece piece = square->pieces[0];
    swatch_stamp(swatch, &mover_swatches[piece.kind]);
    if (mover_type(piece.kind)->has_facing) {
        swatch_set(swatch, 0, legend_of_piece(piece).letter, legend_of_piece(piece).letter);
        swatch_point(swatch, piece.facing);
    }
    if (square->tile.terrain != TILE_FLOOR)
        swatch_underline(swatch);
}

/* The player's legend keeps some things from the player. */
static struct thing_about about(const struct grid_brush *brush)
{
    static const struct thing_about for_authors[TILE_COUNT] = {
        [TILE_FLOOR] = {"Floor", "open ground"},
        [TILE_WALL] = {"Wall", "stops everything"},
        [TILE_BLUE_REAL] = {"Blue wall", "becomes a plain wall when a keeper bumps it"},
        [TILE_BLUE_FAKE] = {"False blue wall", "looks real, and goes when a keeper bumps it"},
    };
    enum tile tile = brush->square.tile.terrain;
    bool is_actor = square_has_actor(&brush->square);
    if (!is_actor && for_authors[tile].name)
        return for_authors[tile];
    struct legend legend =
        is_actor ? legend_of_piece(brush->square.pieces[0]) : legend_of_tile(tile);
    return (struct thing_about){legend.name, legend.note};
}

static struct square square_at(const struct sim *sim, struct point cell)
{
    struct square square = {.tile.terrain = (uint8_t)burrow_tile(burrow_of(sim), cell)};
    const struct mover *mover = burrow_occupant(burrow_of(sim), cell);
    if (mover && !mover->entity.removed)
        square.pieces[square.piece_count++] = (struct piece){
            (uint8_t)mover->entity.kind, (uint8_t)mover->facing, (uint8_t)mover->habit};
    return square;
}

static void hide_players(struct sim *sim)
{
    const struct burrow *burrow = burrow_of(sim);
    for (int32_t i = 0; i < burrow->state->mover_count; i++)
        burrow->movers[i].entity.removed |= mover_is_keeper(&burrow->movers[i]);
}

static void list_links(const struct level *common, struct point cell, struct cell_list *links)
{
    const struct burrow_level *level = (const struct burrow_level *)common;
    for (const struct wire *wire = level->wires; wire && wire < level->wires + level->wire_count;
         wire++)
        if (points_same(wire->source, cell) || points_same(wire->target, cell))
            cell_list_add(links, points_same(wire->source, cell) ? wire->target : wire->source);
    for (size_t i = 0, count = level->teleport_count; count > 1 && i < count; i++)
        if (points_same(level->teleports[i], cell))
            cell_list_add(links, level->teleports[(i + count - 1) % count]);
}

const struct grid_look burrow_look = {
    .kit = &burrow_kit,
    .wire_help = "Join a plate or switch to a door, force floor or den. Again parts them.",
    .disguised = TILE_BLUE_FAKE,
    .stamp = stamp,
    .about = about,
    .square_at = square_at,
    .hide_players = hide_players,
    .list_links = list_links,
};
