/* Each item, and the sign that may stand over it. */
#include "base/table.h"
#include "view/cc2/pixels/layers.h"

struct item_art {
    uint8_t speck;
    struct cell_sprite sprite;
};

#define ITEM(colour, sprite)                                                                       \
    colour,                                                                                        \
    {                                                                                              \
        .name = (sprite)                                                                           \
    }
#define SHADED(sprite, image, family)                                                              \
    MIDDLE_SHADE,                                                                                  \
    {                                                                                              \
        sprite, image, .shades = (family)                                                          \
    }

TABLE_BEGIN(item_arts);
static const struct item_art item_arts[] = {
    [ROW(CC2_NO_ITEM)] = {0},
    [ROW(CC2_RED_KEY)] = {SHADED("cc2-key", 0, red_shades)},
    [ROW(CC2_BLUE_KEY)] = {SHADED("cc2-key", 1, blue_shades)},
    [ROW(CC2_YELLOW_KEY)] = {SHADED("cc2-key", 2, yellow_shades)},
    [ROW(CC2_GREEN_KEY)] = {SHADED("cc2-key", 3, green_shades)},
    [ROW(CC2_CLEATS)] = {ITEM(CUBE(2, 4, 5), "cc2-cleats")},
    [ROW(CC2_SUCTION_BOOTS)] = {ITEM(CUBE(0, 4, 4), "cc2-suction-boots")},
    [ROW(CC2_FIRE_BOOTS)] = {ITEM(CUBE(5, 0, 0), "cc2-fire-boots")},
    [ROW(CC2_FLIPPERS)] = {ITEM(CUBE(0, 2, 5), "cc2-flippers")},
    [ROW(CC2_HIKING_BOOTS)] = {ITEM(CUBE(3, 1, 0), "cc2-hiking-boots")},
    [ROW(CC2_SPEED_BOOTS)] = {ITEM(CUBE(3, 0, 5), "cc2-speed-boots")},
    [ROW(CC2_HELMET)] = {ITEM(CUBE(5, 4, 0), "cc2-helmet")},
    [ROW(CC2_HOOK)] = {ITEM(GREY(20), "cc2-hook")},
    [ROW(CC2_BRIBE)] = {ITEM(CUBE(4, 3, 2), "cc2-bribe")},
    [ROW(CC2_STEEL_FOIL)] = {ITEM(GREY(20), "cc2-steel-foil")},
    [ROW(CC2_RAILROAD_SIGN)] = {ITEM(GREY(22), "cc2-railroad-sign")},
    [ROW(CC2_LIGHTNING_BOLT)] = {ITEM(CUBE(5, 5, 0), "cc2-lightning-bolt")},
    [ROW(CC2_SECRET_EYE)] = {ITEM(CUBE(4, 1, 5), "cc2-secret-eye")},
    [ROW(CC2_DYNAMITE)] = {ITEM(CUBE(5, 1, 1), "cc2-dynamite")},
    [ROW(CC2_BOWLING_BALL)] = {ITEM(CUBE(2, 1, 5), "cc2-bowling-ball")},
    [ROW(CC2_CARRIED_TELEPORT)] = {SHADED("cc2-yellow-teleport", 0, yellow_shades)},
    [ROW(CC2_IC_CHIP)] = {SHADED("cc2-ic-chip", 0, yellow_shades)},
    [ROW(CC2_EXTRA_CHIP)] = {SHADED("cc2-ic-chip", 1, yellow_shades)},
    [ROW(CC2_GREEN_CHIP)] = {ITEM(CUBE(2, 5, 0), "cc2-green-chip")},
    [ROW(CC2_GREEN_BOMB)] = {ITEM(CUBE(0, 3, 0), "cc2-green-bomb")},
    [ROW(CC2_BOMB)] = {SHADED("cc2-bomb", 0, red_shades)},
    [ROW(CC2_TIME_BONUS)] = {ITEM(CUBE(3, 5, 3), "cc2-time-bonus")},
    [ROW(CC2_TIME_PENALTY)] = {ITEM(CUBE(5, 3, 3), "cc2-time-penalty")},
    [ROW(CC2_STOPWATCH)] = {ITEM(CUBE(3, 4, 5), "cc2-stopwatch")},
    [ROW(CC2_FLAG_10)] = {SHADED("cc2-flag", 0, green_shades)},
    [ROW(CC2_FLAG_100)] = {SHADED("cc2-flag", 1, blue_shades)},
    [ROW(CC2_FLAG_1000)] = {SHADED("cc2-flag", 2, orange_shades)},
    [ROW(CC2_FLAG_DOUBLE)] = {SHADED("cc2-flag", 3, pink_shades)},
};
TABLE_END(item_arts, CC2_ITEM_COUNT);

void cc2_item_draw(const struct spot *spot)
{
    enum { SIGN_BAR, SIGN_RING };
    const struct cc2_tile *tile = &spot->seen.tile;
    struct cell_sprite sprite = item_arts[tile->item].sprite;
    sprite.outlined = true;
    if (tile->no_sign)
        paint_spot(spot, (struct cell_sprite){"cc2-no-sign", .image = SIGN_BAR});
    if (sprite.name)
        paint_spot(spot, sprite);
    if (tile->no_sign)
        paint_spot(spot, (struct cell_sprite){"cc2-no-sign", .image = SIGN_RING});
}

uint8_t cc2_item_speck(enum cc2_item item)
{
    return colour_among(item_arts[item].sprite.shades, item_arts[item].speck);
}
