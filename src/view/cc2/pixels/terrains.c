/* Each terrain, and what hangs over it. */
#include "base/table.h"
#include "screen/palette.h"
#include "view/cc2/pixels/surfaces.h"
#include "view/cc2/pixels/workings.h"

/* In frames an image. */
enum { FLAME_PERIOD = 20, SWIRL_PERIOD = 20, BUBBLE_PERIOD = 60, SHINE_PERIOD = 60 };

/* Specks that several terrains share. */
enum { FLOOR_SPECK = GREY(4), ICE_SPECK = CUBE(3, 4, 5), FORCE_SPECK = CUBE(0, 2, 2) };

/* The ground, the sprite and the detail are drawn in that order. Each is optional. */
struct terrain_art {
    uint8_t speck;
    bool is_tall;        /* it casts a shadow, and takes none */
    bool has_own_colour; /* the tile's, for its shades */
    int32_t period;      /* the sprite is animated */
    void (*ground)(const struct spot *spot);
    struct cell_sprite sprite;
    void (*detail)(const struct spot *spot);
};

#define ON_FLOOR(colour, ...) colour, .sprite = {__VA_ARGS__}, .ground = surface_floor
#define SOLID(colour, ...) colour, .sprite = {__VA_ARGS__}, .ground = surface_floor, .is_tall = true
#define DOOR(image, family) SOLID(MIDDLE_SHADE, "cc2-door", image, .shades = (family))
#define SWIVEL(way) ON_FLOOR(GREY(9), "cc2-swivel", .turn = (way))
#define ICE_CORNER(way)                                                                            \
    ICE_SPECK, .sprite = {"cc2-ice-corner", .turn = (way)}, .ground = surface_ice
#define BUTTON(image, family)                                                                      \
    DARK_SHADE, .sprite = {"cc2-button", image, .shades = (family)}, .ground = surface_plate
#define GATE(image, family) ON_FLOOR(DARK_SHADE, "cc2-gate", image, .shades = (family))
#define SWIRL(name, family)                                                                        \
    LIGHT_SHADE, .sprite = {name, .shades = (family)}, .ground = surface_floor,                    \
                 .period = SWIRL_PERIOD

TABLE_BEGIN(terrain_arts);
static const struct terrain_art terrain_arts[] = {
    [ROW(CC2_FLOOR)] = {FLOOR_SPECK, .ground = surface_floor, .detail = workings_wires},
    [ROW(CC2_LETTER)] = {GREY(10), .detail = surface_letter},
    [ROW(CC2_CUSTOM_FLOOR)] = {DARKEST_SHADE, .sprite = {.name = "cc2-custom-floor"},
                               .has_own_colour = true},
    [ROW(CC2_WALL)] = {CUBE(2, 2, 3), .ground = surface_wall, .is_tall = true},
    [ROW(CC2_STEEL_WALL)] = {GREY(17), .sprite = {.name = "cc2-steel-wall"},
                             .detail = workings_wires, .is_tall = true},
    [ROW(CC2_CUSTOM_WALL)] = {MIDDLE_SHADE, .sprite = {.name = "cc2-custom-wall"}, .is_tall = true,
                              .has_own_colour = true},
    [ROW(CC2_INVISIBLE_WALL)] = {ON_FLOOR(GREY(8), .name = "cc2-invisible-wall")},
    [ROW(CC2_HIDDEN_WALL)] = {ON_FLOOR(GREY(8), .name = "cc2-hidden-wall")},
    [ROW(CC2_REAL_BLUE_WALL)] = {SOLID(CUBE(0, 2, 5), "cc2-blue-wall", .image = 0)},
    [ROW(CC2_FAKE_BLUE_WALL)] = {ON_FLOOR(CUBE(0, 1, 2), "cc2-blue-wall", .image = 1)},
    [ROW(CC2_REAL_GREEN_WALL)] = {SOLID(CUBE(0, 3, 0), "cc2-green-wall", .image = 0)},
    [ROW(CC2_FAKE_GREEN_WALL)] = {ON_FLOOR(CUBE(0, 1, 0), "cc2-green-wall", .image = 1)},
    [ROW(CC2_TOGGLE_WALL)] = {SOLID(MIDDLE_SHADE, "cc2-toggle", 0, .shades = green_shades)},
    [ROW(CC2_TOGGLE_FLOOR)] = {ON_FLOOR(DARKEST_SHADE, "cc2-toggle", 1, .shades = green_shades)},
    [ROW(CC2_PURPLE_WALL)] = {SOLID(MIDDLE_SHADE, "cc2-purple", 0, .shades = purple_shades)},
    [ROW(CC2_PURPLE_FLOOR)] = {ON_FLOOR(DARKEST_SHADE, "cc2-purple", 1, .shades = purple_shades)},
    [ROW(CC2_RECESSED_WALL)] = {ON_FLOOR(CUBE(1, 1, 2), .name = "cc2-recessed-wall")},
    [ROW(CC2_SWIVEL_UR)] = {SWIVEL(TURN_AHEAD)},
    [ROW(CC2_SWIVEL_DR)] = {SWIVEL(TURN_TO_RIGHT)},
    [ROW(CC2_SWIVEL_DL)] = {SWIVEL(TURN_BACK)},
    [ROW(CC2_SWIVEL_UL)] = {SWIVEL(TURN_TO_LEFT)},
    [ROW(CC2_RED_DOOR)] = {DOOR(0, red_shades)},
    [ROW(CC2_BLUE_DOOR)] = {DOOR(1, blue_shades)},
    [ROW(CC2_YELLOW_DOOR)] = {DOOR(2, yellow_shades)},
    [ROW(CC2_GREEN_DOOR)] = {DOOR(3, green_shades)},
    [ROW(CC2_SOCKET)] = {SOLID(CUBE(3, 2, 0), .name = "cc2-socket")},
    [ROW(CC2_EXIT)] = {CUBE(5, 5, 5), .sprite = {.name = "cc2-exit"}, .ground = surface_floor,
                       .period = SHINE_PERIOD},
    [ROW(CC2_HINT)] = {ON_FLOOR(CUBE(4, 4, 3), .name = "cc2-hint")},
    [ROW(CC2_TOOL_THIEF)] = {ON_FLOOR(CUBE(2, 0, 0), .name = "cc2-tool-thief")},
    [ROW(CC2_KEY_THIEF)] = {ON_FLOOR(CUBE(0, 0, 2), .name = "cc2-key-thief")},
    [ROW(CC2_MALE_ONLY)] = {ON_FLOOR(CUBE(0, 1, 2), .name = "cc2-male-only")},
    [ROW(CC2_FEMALE_ONLY)] = {ON_FLOOR(CUBE(2, 0, 1), .name = "cc2-female-only")},
    [ROW(CC2_DIRT)] = {CUBE(2, 1, 0), .ground = surface_dirt},
    [ROW(CC2_GRAVEL)] = {GREY(9), .ground = surface_gravel},
    [ROW(CC2_WATER)] = {CUBE(0, 1, 3), .ground = surface_water},
    [ROW(CC2_TURTLE)] = {CUBE(0, 2, 1), .sprite = {"cc2-turtle", .outlined = true},
                         .ground = surface_water},
    [ROW(CC2_FIRE)] = {CUBE(4, 1, 0), .sprite = {.name = "cc2-fire"}, .period = FLAME_PERIOD},
    [ROW(CC2_FLAME_JET_OFF)] = {ON_FLOOR(CUBE(2, 1, 1), .name = "cc2-jet")},
    [ROW(CC2_FLAME_JET_ON)] = {CUBE(5, 2, 0), .sprite = {.name = "cc2-jet-flame"},
                               .ground = surface_floor, .period = FLAME_PERIOD},
    [ROW(CC2_SLIME)] = {CUBE(2, 3, 0), .sprite = {.name = "cc2-slime"}, .period = BUBBLE_PERIOD},
    [ROW(CC2_TRANSMOGRIFIER)] = {LIGHT_SHADE,
                                 .sprite = {"cc2-transmogrifier", .shades = purple_shades},
                                 .period = SHINE_PERIOD},
    [ROW(CC2_ICE)] = {ICE_SPECK, .ground = surface_ice},
    [ROW(CC2_ICE_UR)] = {ICE_CORNER(TURN_AHEAD)},
    [ROW(CC2_ICE_DR)] = {ICE_CORNER(TURN_TO_RIGHT)},
    [ROW(CC2_ICE_DL)] = {ICE_CORNER(TURN_BACK)},
    [ROW(CC2_ICE_UL)] = {ICE_CORNER(TURN_TO_LEFT)},
    [ROW(CC2_FORCE_UP)] = {FORCE_SPECK, .ground = surface_force},
    [ROW(CC2_FORCE_RIGHT)] = {FORCE_SPECK, .ground = surface_force},
    [ROW(CC2_FORCE_DOWN)] = {FORCE_SPECK, .ground = surface_force},
    [ROW(CC2_FORCE_LEFT)] = {FORCE_SPECK, .ground = surface_force},
    [ROW(CC2_FORCE_RANDOM)] = {FORCE_SPECK, .sprite = {.name = "cc2-force-random"}},
    [ROW(CC2_BLUE_TELEPORT)] = {SWIRL("cc2-blue-teleport", blue_shades)},
    [ROW(CC2_RED_TELEPORT)] = {SWIRL("cc2-red-teleport", red_shades)},
    [ROW(CC2_GREEN_TELEPORT)] = {SWIRL("cc2-green-teleport", green_shades)},
    [ROW(CC2_YELLOW_TELEPORT)] = {SWIRL("cc2-yellow-teleport", yellow_shades)},
    [ROW(CC2_GREEN_BUTTON)] = {BUTTON(0, green_shades)},
    [ROW(CC2_BLUE_BUTTON)] = {BUTTON(1, blue_shades)},
    [ROW(CC2_YELLOW_BUTTON)] = {BUTTON(2, yellow_shades)},
    [ROW(CC2_RED_BUTTON)] = {BUTTON(3, red_shades)},
    [ROW(CC2_BROWN_BUTTON)] = {BUTTON(4, brown_shades)},
    [ROW(CC2_ORANGE_BUTTON)] = {BUTTON(5, orange_shades)},
    [ROW(CC2_GRAY_BUTTON)] = {BUTTON(6, gray_shades)},
    [ROW(CC2_PINK_BUTTON)] = {BUTTON(7, pink_shades)},
    [ROW(CC2_BLACK_BUTTON)] = {BUTTON(8, gray_shades)},
    [ROW(CC2_SWITCH_OFF)] = {ON_FLOOR(GREY(11), "cc2-switch", .image = 0)},
    [ROW(CC2_SWITCH_ON)] = {ON_FLOOR(GREY(18), "cc2-switch", .image = 1)},
    [ROW(CC2_TRAP_OPEN)] = {ON_FLOOR(CUBE(2, 1, 1), "cc2-trap", .image = 0)},
    [ROW(CC2_TRAP_CLOSED)] = {ON_FLOOR(CUBE(3, 2, 1), "cc2-trap", .image = 1)},
    [ROW(CC2_CLONE_MACHINE)] = {ON_FLOOR(CUBE(3, 0, 0), .name = "cc2-clone-machine")},
    [ROW(CC2_RAILROAD)] = {CUBE(2, 1, 1), .detail = workings_railroad},
    [ROW(CC2_NOT_GATE)] = {GATE(0, red_shades)},
    [ROW(CC2_AND_GATE)] = {GATE(1, blue_shades)},
    [ROW(CC2_OR_GATE)] = {GATE(2, green_shades)},
    [ROW(CC2_XOR_GATE)] = {GATE(3, purple_shades)},
    [ROW(CC2_NAND_GATE)] = {GATE(4, orange_shades)},
    [ROW(CC2_LATCH_GATE)] = {GATE(5, teal_shades)},
    [ROW(CC2_MIRROR_LATCH_GATE)] = {GATE(6, teal_shades)},
    [ROW(CC2_COUNTER_GATE)] = {CUBE(1, 3, 0), .sprite = {.name = "cc2-counter"},
                               .ground = surface_floor, .detail = workings_counter_digit},
};
TABLE_END(terrain_arts, CC2_TERRAIN_COUNT);

TABLE_BEGIN(custom_shades);
static const uint8_t custom_shades[][CELL_SHADES] = {
    [ROW(CC2_GREEN)] = {22, 28, 71, 114, 157},
    [ROW(CC2_PINK)] = {89, 132, 175, 218, 225},
    [ROW(CC2_YELLOW)] = {100, 142, 185, 228, 230},
    [ROW(CC2_BLUE)] = {24, 61, 68, 111, 153},
};
TABLE_END(custom_shades, CC2_COLOUR_COUNT);

static struct cell_sprite terrain_sprite(const struct spot *spot)
{
    const struct cc2_tile *tile = &spot->seen.tile;
    const struct terrain_art *art = &terrain_arts[tile->terrain];
    struct cell_sprite sprite = art->sprite;
    if (spot->seen.is_dead)
        sprite.shades = dead_shades;
    else if (art->period > 0)
        sprite.image = animation_step(spot->view, art->period) + cell_scatter(spot->cell);
    if (art->has_own_colour)
        sprite.shades = custom_shades[tile->mark % CC2_COLOUR_COUNT];
    if (cc2_terrain_is_gate(tile->terrain) && tile->terrain != CC2_COUNTER_GATE)
        sprite.turn = turn_to_face(tile->facing);
    return sprite;
}

static uint8_t shadowed(uint8_t colour, uint8_t behind)
{
    (void)colour;
    return palette_shade(behind, -1);
}

void cc2_terrain_draw(const struct spot *spot)
{
    const struct terrain_art *art = &terrain_arts[spot->seen.tile.terrain];
    if (art->ground)
        art->ground(spot);
    if (art->ground && !art->is_tall && terrain_arts[spot_neighbour(spot, DIRECTION_UP)].is_tall)
        paint_spot(spot, (struct cell_sprite){"cc2-shadow", .blend = shadowed});
    if (art->sprite.name)
        paint_spot(spot, terrain_sprite(spot));
    workings_wire_ends(spot);
    if (art->detail)
        art->detail(spot);
}

void cc2_overhead_draw(const struct spot *spot)
{
    const struct cc2_seen *seen = &spot->seen;
    if (seen->tile.terrain == CC2_CLONE_MACHINE && seen->actor)
        paint_spot_sides(spot, DIRECTION_BIT(seen->actor->facing),
                         (struct cell_sprite){.name = "cc2-clone-clamps"});
    paint_spot_sides(spot, seen->tile.thin_walls, (struct cell_sprite){.name = "cc2-thin-wall"});
    if (seen->tile.canopy)
        paint_spot(spot, (struct cell_sprite){"cc2-canopy", .image = seen->is_seen_through});
}

uint8_t cc2_terrain_speck(const struct spot *spot)
{
    enum { CANOPY_SPECK = CUBE(5, 3, 3) };
    if (spot->seen.tile.canopy && !spot->seen.is_seen_through)
        return CANOPY_SPECK;
    return colour_among(terrain_sprite(spot).shades, terrain_arts[spot->seen.tile.terrain].speck);
}
