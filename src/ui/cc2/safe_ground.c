#include "ui/cc2/safe_ground.h"

bool cc2_ground_kills(const struct cc2_actor *player, const struct cc2_tile *tile)
{
    if (tile->item == CC2_BOMB || tile->item == CC2_GREEN_BOMB)
        return true;
    if (tile->terrain == CC2_WATER)
        return !cc2_carries(player, CC2_FLIPPERS);
    if (tile->terrain == CC2_FIRE || tile->terrain == CC2_FLAME_JET_ON)
        return !cc2_carries(player, CC2_FIRE_BOOTS);
    return tile->terrain == CC2_SLIME;
}

static bool terrain_is_safe(const struct cc2 *cc2, const struct cc2_actor *player,
                            const struct cc2_tile *tile)
{
    bool is_male = cc2_is(player, CC2_MALES);
    if (cc2_tile_type(tile)->footing == CC2_ICY)
        return !is_male || cc2_carries(player, CC2_CLEATS);
    if (cc2_tile_type(tile)->footing == CC2_FORCED)
        return cc2_carries(player, CC2_SUCTION_BOOTS);
    switch (tile->terrain) {
    case CC2_FLOOR:
    case CC2_LETTER:
    case CC2_CUSTOM_FLOOR:
    case CC2_TOGGLE_FLOOR:
    case CC2_PURPLE_FLOOR:
    case CC2_HINT:
    case CC2_FAKE_BLUE_WALL:
    case CC2_FAKE_GREEN_WALL:
        return true;
    case CC2_SOCKET:
        return cc2->state->chips_left == 0;
    case CC2_GREEN_DOOR:
        return is_male && cc2_carries(player, CC2_GREEN_KEY);
    case CC2_YELLOW_DOOR:
        return !is_male && cc2_carries(player, CC2_YELLOW_KEY);
    case CC2_MALE_ONLY:
        return is_male;
    case CC2_FEMALE_ONLY:
        return !is_male;
    case CC2_DIRT:
    case CC2_GRAVEL:
        return is_male || cc2_carries(player, CC2_HIKING_BOOTS);
    case CC2_WATER:
        return cc2_carries(player, CC2_FLIPPERS);
    case CC2_FIRE:
    case CC2_FLAME_JET_OFF:
    case CC2_FLAME_JET_ON:
        return cc2_carries(player, CC2_FIRE_BOOTS);
    case CC2_RAILROAD:
        return cc2_carries(player, CC2_RAILROAD_SIGN) && !tile->has_switch;
    default:
        return cc2_terrain_is_gate(tile->terrain);
    }
}

/* A fifth tool would push out the oldest. */
static bool has_room_for_tool(const struct cc2 *cc2, const struct cc2_actor *player)
{
    return cc2->level->has_cc1_boots || cc2_tool_count(&player->inventory) < CC2_MOST_TOOLS;
}

static bool item_is_safe(const struct cc2 *cc2, const struct cc2_actor *player,
                         const struct cc2_tile *tile)
{
    enum cc2_item item = tile->item;
    if (tile->no_sign && (cc2_item_is_key(item) || cc2_item_is_tool(item)))
        return !cc2_carries(player, item);
    switch (item) {
    case CC2_NO_ITEM:
    case CC2_IC_CHIP:
    case CC2_GREEN_CHIP:
    case CC2_FLAG_10:
    case CC2_FLAG_100:
    case CC2_FLAG_1000:
        return true;
    case CC2_TIME_BONUS:
        return cc2->state->clock > 0;
    case CC2_DYNAMITE: /* which is lit if it is left lying */
        return !cc2->level->has_cc1_boots && has_room_for_tool(cc2, player);
    default:
        return cc2_item_is_key(item) || (cc2_item_is_tool(item) && has_room_for_tool(cc2, player));
    }
}

bool cc2_ground_is_safe(const struct cc2 *cc2, const struct cc2_tile *tile)
{
    const struct cc2_actor *player = cc2_active_player(cc2);
    return terrain_is_safe(cc2, player, tile) && item_is_safe(cc2, player, tile);
}

direction_set cc2_sides_barred_within(const struct cc2_tile *tile)
{
    const struct cc2_terrain_type *type = cc2_tile_type(tile);
    return tile->thin_walls | (type->footing == CC2_ICY ? type->sides : 0);
}

direction_set cc2_sides_barred_without(const struct cc2_tile *tile)
{
    enum cc2_terrain terrain = tile->terrain;
    if (terrain == CC2_WALL || terrain == CC2_STEEL_WALL || terrain == CC2_CUSTOM_WALL)
        return ALL_SIDES;
    return tile->thin_walls | (cc2_terrain_is_gate(terrain) ? 0 : cc2_tile_type(tile)->sides);
}
