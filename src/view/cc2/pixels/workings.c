#include "view/cc2/pixels/workings.h"

#include <string.h>

#include "base/table.h"

enum wire_part { WHOLE_WIRE, WIRE_END, WIRE_JOINT, WIRE_BRIDGE };

static const uint8_t dead_wire[CELL_SHADES] = {52, 52, 95, 95, 137};
static const uint8_t live_wire[CELL_SHADES] = {166, 214, 226, 229, 231};

static void paint_wires(const struct spot *spot, direction_set sides, enum wire_part part)
{
    direction_set powered = spot->seen.powered;
    paint_spot_sides(spot, sides & ~powered,
                     (struct cell_sprite){"cc2-wire", (int32_t)part, .shades = dead_wire});
    paint_spot_sides(spot, sides & powered,
                     (struct cell_sprite){"cc2-wire", (int32_t)part, .shades = live_wire});
}

void workings_wires(const struct spot *spot)
{
    direction_set wires = spot->seen.tile.wires;
    paint_wires(spot, wires & (UP_SIDE | DOWN_SIDE), WHOLE_WIRE);
    if (wires == ALL_SIDES)
        paint_wires(spot, RIGHT_SIDE, WIRE_BRIDGE);
    paint_wires(spot, wires & (LEFT_SIDE | RIGHT_SIDE), WHOLE_WIRE);
    int32_t count = (int32_t)strlen(directions_letters(wires));
    if (count % 2 == 1)
        paint_spot(spot,
                   (struct cell_sprite){"cc2-wire", WIRE_JOINT,
                                        .shades = spot->seen.powered ? live_wire : dead_wire});
    paint_spot_sides(spot, spot->seen.tile.tunnels, (struct cell_sprite){.name = "cc2-tunnel"});
}

void workings_wire_ends(const struct spot *spot)
{
    paint_wires(spot, spot->seen.tile.wires, WIRE_END);
}

void workings_counter_digit(const struct spot *spot)
{
    paint_spot(spot, (struct cell_sprite){"cc2-counter-digit", .image = spot->seen.tile.mark});
}

enum { CURVE, STRAIGHT };

TABLE_BEGIN(track_shapes);
static const struct cell_sprite track_shapes[] = {
    [ROW(CC2_TRACK_UR)] = {.image = CURVE, .turn = TURN_AHEAD},
    [ROW(CC2_TRACK_DR)] = {.image = CURVE, .turn = TURN_TO_RIGHT},
    [ROW(CC2_TRACK_DL)] = {.image = CURVE, .turn = TURN_BACK},
    [ROW(CC2_TRACK_UL)] = {.image = CURVE, .turn = TURN_TO_LEFT},
    [ROW(CC2_TRACK_LR)] = {.image = STRAIGHT, .turn = TURN_AHEAD},
    [ROW(CC2_TRACK_UD)] = {.image = STRAIGHT, .turn = TURN_TO_RIGHT},
};
TABLE_END(track_shapes, CC2_TRACK_COUNT);

static void paint_tracks(const struct spot *spot, uint32_t tracks, const char *name,
                         const uint8_t *shades)
{
    for (enum cc2_track track = 0; track < CC2_TRACK_COUNT; track++) {
        struct cell_sprite sprite = track_shapes[track];
        sprite.name = name;
        sprite.shades = shades;
        if (tracks >> track & 1)
            paint_spot(spot, sprite);
    }
}

void workings_railroad(const struct spot *spot)
{
    const struct cc2_tile *tile = &spot->seen.tile;
    uint32_t usable = cc2_usable_tracks(tile);
    paint_spot(spot, (struct cell_sprite){.name = "cc2-ballast"});
    paint_tracks(spot, usable, "cc2-sleepers", NULL);
    paint_tracks(spot, tile->tracks & ~usable, "cc2-rails", dead_shades);
    paint_tracks(spot, usable, "cc2-rails", tile->has_switch ? yellow_shades : gray_shades);
    if (tile->has_switch)
        paint_spot(spot, (struct cell_sprite){.name = "cc2-rail-lamp"});
}
