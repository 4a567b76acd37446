#include <stdlib.h>

#include "edit/grid/cc2_stock.h"
#include "worlds/cc2/cc2_world.h"
#include "worlds/cc2/format/text/map_legend.h"
#include "worlds/cc2/format/text/stack_words.h"

static bool parse(struct words *words, struct square *square)
{
    struct cc2_stack stack = cc2_stack_parse(words);
    *square = (struct square){.tile = stack.tile};
    for (size_t i = stack.actor_count; i > 0 && square->piece_count < MOST_PIECES; i--) {
        const struct cc2_actor_start *actor = &stack.actors[i - 1];
        square->pieces[square->piece_count++] =
            (struct piece){(uint8_t)actor->kind, (uint8_t)actor->facing, (uint8_t)actor->arrows};
    }
    free(stack.actors);
    return stack.actor_count <= MOST_PIECES;
}

static bool built_in(int32_t index, struct character_text *name, struct square *square)
{
    const struct cc2_built_in_symbol *row = &cc2_built_in_symbols[index];
    if (!row->symbol)
        return false;
    *name = (struct character_text){{row->symbol[0]}};
    struct words words;
    words_start(&words, row->words);
    return parse(&words, square);
}

static void put_words(FILE *stream, const struct square *square)
{
    struct cc2_actor_start actors[MOST_PIECES];
    for (int32_t i = 0; i < square->piece_count; i++) {
        const struct piece *piece = &square->pieces[square->piece_count - 1 - i];
        actors[i] = (struct cc2_actor_start){piece->kind, 0, piece->facing, piece->detail};
    }
    cc2_stack_put_words(stream, &(struct cc2_stack){square->tile, actors, square->piece_count});
}

static void settle(struct square *square)
{
    struct cc2_tile *tile = &square->tile;
    if (!cc2_terrain_takes_wires(tile->terrain))
        tile->wires = 0;
    if (tile->terrain != CC2_FLOOR)
        tile->tunnels = 0;
    if (tile->terrain == CC2_LETTER && tile->mark == 0)
        tile->mark = 'A';
    if (square->pieces[0].kind != CC2_DIRECTIONAL_BLOCK)
        square->pieces[0].detail = 0;
}

static void turn_sides(uint8_t *sides)
{
    *sides = (uint8_t)directions_turned(*sides, TURN_TO_RIGHT);
}

static void turn_facing(uint8_t *facing)
{
    *facing = (uint8_t)direction_turned(*facing, TURN_TO_RIGHT);
}

static uint8_t turned_track(int32_t track)
{
    static const struct value_run runs[] = {
        {CC2_TRACK_UR, CC2_TRACK_UL}, {CC2_TRACK_LR, CC2_TRACK_UD}, {0}};
    return value_after(runs, (uint8_t)track);
}

static void turn_railroad(struct cc2_tile *tile)
{
    uint8_t turned = 0;
    for (int32_t track = 0; track < CC2_TRACK_COUNT; track++)
        if (tile->tracks >> track & 1)
            turned |= (uint8_t)(1 << turned_track(track));
    tile->tracks = turned;
    if (tile->has_switch)
        tile->track = turned_track(tile->track);
}

static void turn_terrain(struct cc2_tile *tile)
{
    static const struct value_run forms[] = {{CC2_SWIVEL_UR, CC2_SWIVEL_UL},
                                             {CC2_ICE_UR, CC2_ICE_UL},
                                             {CC2_FORCE_UP, CC2_FORCE_LEFT},
                                             {0}};
    static const struct value_run arrows[] = {{CC2_FIRST_ARROW_LETTER, ' ' - 1}, {0}};
    tile->terrain = value_after(forms, tile->terrain);
    turn_sides(&tile->wires);
    turn_sides(&tile->tunnels);
    if (cc2_gate_turns(tile->terrain))
        turn_facing(&tile->facing);
    else if (tile->terrain == CC2_CLONE_MACHINE)
        turn_sides(&tile->mark);
    else if (tile->terrain == CC2_LETTER)
        tile->mark = value_after(arrows, tile->mark);
    else if (tile->terrain == CC2_RAILROAD)
        turn_railroad(tile);
}

static void turn(struct square *square, enum square_layer layer)
{
    if (layer == LAYER_THIN_WALLS)
        turn_sides(&square->tile.thin_walls);
    if (layer == LAYER_ACTOR) {
        turn_facing(&square->pieces[0].facing);
        turn_sides(&square->pieces[0].detail);
    }
    bool is_load = layer == LAYER_ACTOR && square->tile.terrain == CC2_CLONE_MACHINE;
    if (layer == LAYER_TERRAIN || is_load)
        turn_terrain(&square->tile);
}

/* A switch comes, points at each track in turn, and goes. */
static void vary_switch(struct cc2_tile *tile)
{
    int32_t track = tile->has_switch ? tile->track + 1 : 0;
    while (track < CC2_TRACK_COUNT && !(tile->tracks >> track & 1))
        track++;
    tile->has_switch = track < CC2_TRACK_COUNT;
    tile->track = tile->has_switch ? (uint8_t)track : 0;
}

static void vary_terrain(struct cc2_tile *tile)
{
    /* clang-format off */
    static const struct value_run families[] = {
        {CC2_INVISIBLE_WALL, CC2_HIDDEN_WALL},      {CC2_REAL_BLUE_WALL, CC2_FAKE_BLUE_WALL},
        {CC2_REAL_GREEN_WALL, CC2_FAKE_GREEN_WALL}, {CC2_TOGGLE_WALL, CC2_TOGGLE_FLOOR},
        {CC2_PURPLE_WALL, CC2_PURPLE_FLOOR},        {CC2_RED_DOOR, CC2_GREEN_DOOR},
        {CC2_TOOL_THIEF, CC2_KEY_THIEF},            {CC2_MALE_ONLY, CC2_FEMALE_ONLY},
        {CC2_FLAME_JET_OFF, CC2_FLAME_JET_ON},      {CC2_BLUE_TELEPORT, CC2_YELLOW_TELEPORT},
        {CC2_GREEN_BUTTON, CC2_BLACK_BUTTON},       {CC2_SWITCH_OFF, CC2_SWITCH_ON},
        {CC2_TRAP_OPEN, CC2_TRAP_CLOSED},           {CC2_NOT_GATE, CC2_MIRROR_LATCH_GATE},
        {0},
    };
    /* clang-format on */
    tile->terrain = value_after(families, tile->terrain);
    tile->mark =
        value_after((const struct value_run[]){cc2_marks_of(tile->terrain), {0}}, tile->mark);
    if (tile->terrain == CC2_RAILROAD)
        vary_switch(tile);
}

static void vary(struct square *square, enum square_layer layer)
{
    /* clang-format off */
    static const struct value_run items[] = {
        {CC2_RED_KEY, CC2_GREEN_KEY},     {CC2_CLEATS, CC2_SPEED_BOOTS},
        {CC2_IC_CHIP, CC2_EXTRA_CHIP},    {CC2_GREEN_CHIP, CC2_GREEN_BOMB},
        {CC2_TIME_BONUS, CC2_STOPWATCH},  {CC2_FLAG_10, CC2_FLAG_DOUBLE},
        {0},
    };
    static const struct value_run kinds[] = {
        {CC2_CHIP, CC2_MELINDA},          {CC2_MIRROR_CHIP, CC2_MIRROR_MELINDA},
        {CC2_DIRT_BLOCK, CC2_ICE_BLOCK},  {CC2_ANT, CC2_BLOB},
        {CC2_RED_TEETH, CC2_BLUE_TEETH},  {CC2_BLUE_TANK, CC2_YELLOW_TANK},
        {0},
    };
    /* clang-format on */
    struct piece *piece = square->pieces;
    if (layer == LAYER_ACTOR && piece->kind == CC2_DIRECTIONAL_BLOCK)
        piece->detail = (piece->detail + 1) & ALL_SIDES;
    else if (layer == LAYER_ACTOR)
        piece->kind = value_after(kinds, piece->kind);
    else if (layer == LAYER_ITEM)
        square->tile.item = value_after(items, square->tile.item);
    else if (layer == LAYER_TERRAIN)
        vary_terrain(&square->tile);
}

static void steer(struct square *square, enum direction in, enum direction out)
{
    struct cc2_tile *tile = &square->tile;
    if (tile->terrain >= CC2_FORCE_UP && tile->terrain <= CC2_FORCE_LEFT)
        tile->terrain = (uint8_t)(CC2_FORCE_UP + out);
    if (tile->terrain != CC2_RAILROAD || tile->has_switch)
        return;
    enum direction entry = direction_opposite(in);
    direction_set sides = DIRECTION_BIT(entry) | DIRECTION_BIT(out == entry ? in : out);
    for (int32_t track = 0; track < CC2_TRACK_COUNT; track++)
        if (cc2_track_sides[track] == sides)
            tile->tracks = (uint8_t)(1 << track);
}

const struct grid_kit cc2_kit = {
    .world = &cc2_world,
    .longest_side = CC2_LONGEST_SIDE,
    .wall = CC2_WALL,
    .players = CC2_PLAYERS,
    .player = {CC2_CHIP, .facing = DIRECTION_DOWN},
    .facets = cc2_facets,
    .list_brushes = cc2_list_brushes,
    .built_in = built_in,
    .put_words = put_words,
    .parse = parse,
    .settle = settle,
    .turn = turn,
    .vary = vary,
    .steer = steer,
};
