#include "edit/grid/kit.h"

#include "base/array.h"
#include "base/must.h"

void brush_list_add(struct brush_list *list, enum square_layer layer, struct square square,
                    bool is_variant)
{
    list->items =
        must(array_reserve(list->items, &list->capacity, list->count + 1, sizeof *list->items));
    list->items[list->count++] = (struct listed_brush){{layer, square}, is_variant};
}

struct square_words kit_words(const struct grid_kit *kit, const struct square *square)
{
    struct square_words words = {""};
    FILE *stream = must(fmemopen(words.text, sizeof words.text - 1, "w"));
    kit->put_words(stream, square);
    fclose(stream);
    return words;
}

/* Tracks join those that are there, and wires stay under anything but bare floor. */
static void paint_terrain(struct square *square, const struct square *brush)
{
    struct cc2_tile old = square->tile;
    if (brush->tile.tracks && old.tracks && !brush->tile.has_switch) {
        square->tile.tracks |= brush->tile.tracks;
        return;
    }
    square_copy_layer(square, brush, LAYER_TERRAIN);
    if (brush->tile.terrain && !brush->tile.wires)
        square->tile.wires = old.wires;
}

void kit_paint(const struct grid_kit *kit, struct square *square, const struct grid_brush *brush)
{
    bool needs_room = brush->layer == LAYER_ACTOR || brush->layer == LAYER_ITEM;
    if (needs_room && square->tile.terrain == kit->wall)
        square->tile.terrain = 0;
    if (brush->layer == LAYER_THIN_WALLS)
        square->tile.thin_walls |= brush->square.tile.thin_walls;
    else if (brush->layer == LAYER_TERRAIN && brush->square.tile.terrain == kit->wall)
        *square = brush->square;
    else if (brush->layer == LAYER_TERRAIN)
        paint_terrain(square, &brush->square);
    else
        square_copy_layer(square, &brush->square, brush->layer);
    kit->settle(square);
}

bool kit_change_top(const struct grid_kit *kit, struct square *square, square_change *change)
{
    struct square before = *square;
    for (enum square_layer layer = 0; layer < LAYER_WHOLE && squares_same(square, &before);
         layer++) {
        layer = square_layer_from(square, layer);
        change(square, layer);
        kit->settle(square);
    }
    return !squares_same(square, &before);
}

uint8_t value_after(const struct value_run *runs, uint8_t value)
{
    for (; runs->last; runs++)
        if (value >= runs->first && value <= runs->last)
            return value == runs->last ? runs->first : (uint8_t)(value + 1);
    return value;
}

const char *facet_direction(int32_t value)
{
    return value < DIRECTION_COUNT ? direction_names[value] : NULL;
}

bool square_has_actor(const struct square *square)
{
    return square->piece_count > 0;
}

static bool is_of_kind(const struct square_facet *facet)
{
    return facet->offset == FACET_OF(pieces[0].kind);
}

int32_t facet_get(const struct square_facet *facet, const struct square *square)
{
    if (is_of_kind(facet) && !square_has_actor(square))
        return NO_ACTOR;
    return ((const uint8_t *)square)[facet->offset];
}

const char *facet_name(const struct square_facet *facet, int32_t value)
{
    return is_of_kind(facet) && value == NO_ACTOR ? "none" : facet->name(value);
}

void facet_set(const struct grid_kit *kit, const struct square_facet *facet, struct square *square,
               int32_t value)
{
    if (value == facet_get(facet, square))
        return;
    if (is_of_kind(facet) && value == NO_ACTOR) {
        square_copy_layer(square, &(struct square){0}, LAYER_ACTOR);
        return;
    }
    if (is_of_kind(facet) && !square_has_actor(square))
        square->pieces[square->piece_count++] = kit->player;
    if (facet->offset == FACET_OF(tile.terrain))
        square_copy_layer(square, &(struct square){.tile.wires = square->tile.wires},
                          LAYER_TERRAIN);
    ((uint8_t *)square)[facet->offset] = (uint8_t)value;
    kit->settle(square);
}
