#include "edit/grid/cc2_stock.h"

#include "worlds/cc2/format/c2m/c2m_codes.h"
#include "worlds/cc2/format/text/detail_words.h"

static const char *terrain_name(int32_t terrain)
{
    return terrain < CC2_TERRAIN_COUNT ? cc2_terrain_types[terrain].name : NULL;
}

static const char *item_name(int32_t item)
{
    if (item == CC2_NO_ITEM)
        return "none";
    return item < CC2_ITEM_COUNT && item != CC2_CARRIED_TELEPORT ? cc2_item_types[item].name : NULL;
}

/* Some only arise in play. */
static const char *kind_name(int32_t kind)
{
    return kind < CC2_KIND_COUNT && c2m_actor_codes[kind] != C2M_NO_CODE
               ? cc2_actor_types[kind]->name
               : NULL;
}

static const char *sides_name(int32_t sides)
{
    if (sides == 0)
        return "none";
    return sides <= ALL_SIDES ? directions_letters((direction_set)sides) : NULL;
}

static const char *answer_name(int32_t answer)
{
    if (answer > 1)
        return NULL;
    return answer ? "yes" : "no";
}

static const char *colour_name(int32_t colour)
{
    return colour < CC2_COLOUR_COUNT ? cc2_colour_names[colour] : NULL;
}

static bool has_arrows(const struct square *square)
{
    return square_has_actor(square) && square->pieces[0].kind == CC2_DIRECTIONAL_BLOCK;
}

static bool takes_wires(const struct square *square)
{
    return cc2_terrain_takes_wires(square->tile.terrain);
}

static bool is_floor(const struct square *square)
{
    return square->tile.terrain == CC2_FLOOR;
}

static bool is_custom(const struct square *square)
{
    return square->tile.terrain == CC2_CUSTOM_FLOOR || square->tile.terrain == CC2_CUSTOM_WALL;
}

static bool is_turning_gate(const struct square *square)
{
    return cc2_gate_turns(square->tile.terrain);
}

static bool is_machine(const struct square *square)
{
    return square->tile.terrain == CC2_CLONE_MACHINE;
}

static bool is_railroad(const struct square *square)
{
    return square->tile.terrain == CC2_RAILROAD;
}

#define SIDES " The letters are for up, right, down and left."

const struct square_facet cc2_facets[] = {
    {"terrain", "The bottom layer.", FACET_OF(tile.terrain), .name = terrain_name},
    {"colour", "It changes only the looks.", FACET_OF(tile.mark), colour_name, is_custom},
    {"output", "A gate faces its output.", FACET_OF(tile.facing), facet_direction, is_turning_gate},
    {"its arrows", "They are only drawn: a clone leaves the way that it faces.",
     FACET_OF(tile.mark), sides_name, is_machine},
    {"heading", "It steers an actor that starts here.", FACET_OF(tile.facing), facet_direction,
     is_railroad},
    {"wires", "The sides that they reach." SIDES, FACET_OF(tile.wires), sides_name, takes_wires},
    {"tunnels", "Each mouth needs a wire on the same side.", FACET_OF(tile.tunnels), sides_name,
     is_floor},
    {"item", "What lies here.", FACET_OF(tile.item), .name = item_name},
    {"no_sign", "It seals the item, and stops whoever carries one like it.", FACET_OF(tile.no_sign),
     .name = answer_name},
    {"actor", "Who starts here.", FACET_OF(pieces[0].kind), .name = kind_name},
    {"facing", "The way that it faces at first.", FACET_OF(pieces[0].facing), facet_direction,
     square_has_actor},
    {"arrows", "The ways that it can be pushed." SIDES, FACET_OF(pieces[0].detail), sides_name,
     has_arrows},
    {"thin_walls", "The sides that have one." SIDES, FACET_OF(tile.thin_walls), .name = sides_name},
    {"canopy", "It hides what is under it.", FACET_OF(tile.canopy), .name = answer_name},
    {0},
};
_Static_assert(sizeof cc2_facets <= MOST_FACETS * sizeof *cc2_facets, "too many facets");

struct value_run cc2_marks_of(enum cc2_terrain terrain)
{
    if (terrain == CC2_LETTER)
        return (struct value_run){CC2_FIRST_ARROW_LETTER, CC2_LAST_LETTER};
    if (terrain == CC2_CUSTOM_FLOOR || terrain == CC2_CUSTOM_WALL)
        return (struct value_run){0, CC2_COLOUR_COUNT - 1};
    return (struct value_run){0, terrain == CC2_COUNTER_GATE ? CC2_COUNTER_DIGITS - 1 : 0};
}

static void add_tile(struct brush_list *list, enum square_layer layer, struct cc2_tile tile,
                     bool is_variant)
{
    brush_list_add(list, layer, (struct square){.tile = tile}, is_variant);
}

static void list_railroads(struct brush_list *list)
{
    struct cc2_tile tile = {.terrain = CC2_RAILROAD};
    for (int32_t track = CC2_TRACK_COUNT - 1; track >= 0; track--) {
        tile.tracks = (uint8_t)(1 << track);
        add_tile(list, LAYER_TERRAIN, tile, track != CC2_TRACK_LR && track != CC2_TRACK_UR);
    }
    tile.tracks = 1 << CC2_TRACK_UR | 1 << CC2_TRACK_LR;
    tile.has_switch = true;
    add_tile(list, LAYER_TERRAIN, tile, false);
}

static void list_terrain(struct brush_list *list, enum cc2_terrain terrain)
{
    struct value_run marks = cc2_marks_of(terrain);
    uint8_t usual = terrain == CC2_LETTER ? 'A' : 0;
    struct cc2_tile tile = {.terrain = (uint8_t)terrain, .mark = usual};
    do {
        for (tile.facing = 0; tile.facing < (cc2_gate_turns(terrain) ? DIRECTION_COUNT : 1);
             tile.facing++)
            add_tile(list, LAYER_TERRAIN, tile, tile.facing > 0 || tile.mark != usual);
        tile.mark = value_after((const struct value_run[]){marks, {0}}, tile.mark);
    } while (tile.mark != usual);
}

void cc2_list_brushes(struct brush_list *list)
{
    for (enum cc2_terrain terrain = 0; terrain < CC2_TERRAIN_COUNT; terrain++) {
        if (terrain == CC2_RAILROAD)
            list_railroads(list);
        else
            list_terrain(list, terrain);
    }
    for (int32_t item = CC2_NO_ITEM + 1; item < CC2_ITEM_COUNT; item++)
        if (item_name(item))
            add_tile(list, LAYER_ITEM, (struct cc2_tile){.item = (uint8_t)item}, false);
    for (int32_t kind = 0; kind < CC2_KIND_COUNT; kind++) {
        struct piece piece = {(uint8_t)kind, DIRECTION_DOWN,
                              kind == CC2_DIRECTIONAL_BLOCK ? ALL_SIDES : 0};
        if (kind_name(kind))
            brush_list_add(list, LAYER_ACTOR, (struct square){.piece_count = 1, {piece}}, false);
    }
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        add_tile(list, LAYER_THIN_WALLS,
                 (struct cc2_tile){.thin_walls = (uint8_t)DIRECTION_BIT(side)}, false);
    add_tile(list, LAYER_CANOPY, (struct cc2_tile){.canopy = true}, false);
    add_tile(list, LAYER_SIGN, (struct cc2_tile){.no_sign = true}, false);
}
