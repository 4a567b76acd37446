#include "edit/grid/kit.h"
#include "worlds/burrow/burrow_world.h"
#include "worlds/burrow/state/burrow_level.h"

static const struct mover_type *type_of(const struct square *square)
{
    return mover_type((enum mover_kind)square->pieces[0].kind);
}

static bool has_facing(const struct square *square)
{
    return square_has_actor(square) && type_of(square)->has_facing;
}

static bool has_habit(const struct square *square)
{
    return square_has_actor(square) && type_of(square)->has_habit;
}

static const char *tile_name(int32_t tile)
{
    return tile < TILE_COUNT ? tile_types[tile].name : NULL;
}

static const char *kind_name(int32_t kind)
{
    return kind < MOVER_KIND_COUNT ? mover_types[kind]->name : NULL;
}

static const char *habit_name(int32_t habit)
{
    return habit < HABIT_COUNT ? habit_names[habit] : NULL;
}

static const struct square_facet facets[] = {
    {"tile", "What the cell is made of.", FACET_OF(tile.terrain), .name = tile_name},
    {"actor", "Who starts here.", FACET_OF(pieces[0].kind), .name = kind_name},
    {"facing", "The way that it faces at first.", FACET_OF(pieces[0].facing), facet_direction,
     has_facing},
    {"habit", "How it chooses its way.", FACET_OF(pieces[0].detail), habit_name, has_habit},
    {0},
};

static void settle(struct square *square)
{
    if (square_has_actor(square) && !has_facing(square))
        square->pieces[0].facing = DIRECTION_DOWN;
    if (!has_habit(square))
        square->pieces[0].detail = 0;
}

static void list_brushes(struct brush_list *list)
{
    for (int32_t tile = 0; tile < TILE_COUNT; tile++)
        brush_list_add(list, LAYER_TERRAIN, (struct square){.tile.terrain = (uint8_t)tile}, false);
    for (enum mover_kind kind = 0; kind < MOVER_KIND_COUNT; kind++)
        for (int32_t habit = 0; habit < (mover_type(kind)->has_habit ? HABIT_COUNT : 1); habit++) {
            struct square square = {.piece_count = 1,
                                    {{(uint8_t)kind, DIRECTION_RIGHT, (uint8_t)habit}}};
            settle(&square);
            brush_list_add(list, LAYER_ACTOR, square, false);
        }
}

static bool built_in(int32_t index, struct character_text *name, struct square *square)
{
    if (index >= TILE_COUNT)
        return false;
    *name = (struct character_text){{tile_types[index].letter}};
    *square = (struct square){.tile.terrain = (uint8_t)index};
    return true;
}

static void put_words(FILE *stream, const struct square *square)
{
    if (square_has_actor(square))
        fputs(type_of(square)->entity.name, stream);
    if (has_habit(square))
        fprintf(stream, " %s", habit_names[square->pieces[0].detail]);
    if (has_facing(square))
        fprintf(stream, " %s", direction_names[square->pieces[0].facing]);
    if (!square_has_actor(square) || square->tile.terrain != TILE_FLOOR)
        fprintf(stream, "%s%s", square_has_actor(square) ? ", " : "",
                tile_name(square->tile.terrain));
}

static uint8_t turned_tile(uint8_t tile)
{
    direction_set walled = directions_turned(tile_types[tile].walled, TURN_TO_RIGHT);
    for (int32_t other = 0; walled && other < TILE_COUNT; other++)
        if (tile_types[other].walled == walled)
            return (uint8_t)other;
    return value_after((const struct value_run[]){{TILE_FORCE_UP, TILE_FORCE_LEFT}, {0}}, tile);
}

static void turn(struct square *square, enum square_layer layer)
{
    if (layer == LAYER_ACTOR)
        square->pieces[0].facing =
            (uint8_t)direction_turned(square->pieces[0].facing, TURN_TO_RIGHT);
    else if (layer == LAYER_TERRAIN)
        square->tile.terrain = turned_tile(square->tile.terrain);
}

static void vary(struct square *square, enum square_layer layer)
{
    static const struct value_run kinds[] = {{MOVER_BLOCK, MOVER_ICE_BLOCK}, {0}};
    static const struct value_run tiles[] = {{TILE_BONUS, TILE_PENALTY},
                                             {TILE_BLUE_REAL, TILE_BLUE_FAKE},
                                             {TILE_SWITCH_OFF, TILE_SWITCH_ON},
                                             {TILE_DOOR_OPEN, TILE_DOOR_CLOSED},
                                             {0}};
    struct piece *piece = square->pieces;
    if (layer == LAYER_ACTOR && has_habit(square))
        piece->detail = (uint8_t)((piece->detail + 1) % HABIT_COUNT);
    else if (layer == LAYER_ACTOR)
        piece->kind = value_after(kinds, piece->kind);
    else if (layer == LAYER_TERRAIN)
        square->tile.terrain = value_after(tiles, square->tile.terrain);
}

static void steer(struct square *square, enum direction in, enum direction out)
{
    (void)in;
    if (tile_types[square->tile.terrain].footing == FOOTING_FORCE)
        square->tile.terrain = (uint8_t)(TILE_FORCE_UP + out);
}

const struct grid_kit burrow_kit = {
    .world = &burrow_world,
    .longest_side = BURROW_LONGEST_SIDE,
    .wall = TILE_WALL,
    .players = 1 << MOVER_KEEPER,
    .player = {MOVER_KEEPER, .facing = DIRECTION_DOWN},
    .facets = facets,
    .list_brushes = list_brushes,
    .built_in = built_in,
    .put_words = put_words,
    .settle = settle,
    .turn = turn,
    .vary = vary,
    .steer = steer,
};
