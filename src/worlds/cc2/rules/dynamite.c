/* Lighting dynamite, its fuse and its blast. */
#include "worlds/cc2/rules/rules.h"
#include "worlds/cc2/state/ring.h"

enum { WIDEST_RING = 3 };

void cc2_light_dynamite(struct cc2 *cc2, const struct cc2_actor *player, cell_index at)
{
    struct cc2_actor dynamite = cc2_actor_new(CC2_LIT_DYNAMITE, at, player->facing);
    dynamite.inventory = player->inventory;
    cc2_set_item(cc2, player, at, CC2_NO_ITEM);
    cc2_create(cc2, dynamite);
}

static bool withstands_blasts(enum cc2_terrain terrain)
{
    return terrain == CC2_FLOOR || terrain == CC2_STEEL_WALL || terrain == CC2_SOCKET ||
           cc2_terrain_is_gate(terrain);
}

static void blow_up(struct cc2 *cc2, const struct cc2_actor *dynamite, struct cc2_actor *victim)
{
    CC2_FACT_WITH(cc2, victim, dynamite, "%s goes off", cc2_label_actor(cc2, dynamite).text);
    cc2_destroy(cc2, victim, CC2_BLASTED);
}

static void blast(struct cc2 *cc2, const struct cc2_actor *dynamite, cell_index at)
{
    struct cc2_tile *tile = &cc2->cells[at].tile;
    struct cc2_actor *occupant = cc2_occupant(cc2, at);
    bool is_sheltered = tile->canopy;
    tile->canopy = false;
    tile->thin_walls = 0;
    if (!is_sheltered) {
        tile->item = CC2_NO_ITEM;
        tile->no_sign = false;
    }
    cc2_changed(cc2, dynamite, at);

    if (is_sheltered) {
        if (occupant && cc2_kind_of(occupant) == CC2_LIT_DYNAMITE)
            blow_up(cc2, dynamite, occupant);
    } else if (occupant) {
        if (tile->terrain == CC2_FLOOR)
            cc2_set_terrain(cc2, dynamite, at,
                            cc2_kind_of(occupant) == CC2_ICE_BLOCK ? CC2_WATER : CC2_FIRE);
        blow_up(cc2, dynamite, occupant);
    } else if (!withstands_blasts(tile->terrain)) {
        *tile = (struct cc2_tile){.terrain = tile->terrain};
        cc2_set_terrain(cc2, dynamite, at, CC2_FLOOR);
        cc2_create_wreck(cc2, CC2_EXPLOSION, at);
    }
}

void cc2_burn_fuse(struct cc2 *cc2, struct cc2_actor *dynamite)
{
    cc2_occupy(cc2, dynamite);
    int32_t radius = WIDEST_RING - --dynamite->memory.countdown;
    struct point centre = cc2_place_of(cc2->level, dynamite->at);
    for (int32_t i = 0; i < ring_length(radius); i++) {
        struct point place = ring_place(centre, radius, i);
        bool is_spared_tip = radius == WIDEST_RING && i % radius == 0;
        if (!is_spared_tip && box_contains(level_bounds(cc2->sim.level), place))
            blast(cc2, dynamite, cc2_index_of(cc2->level, place));
    }
    if (radius == WIDEST_RING)
        blast(cc2, dynamite, dynamite->at);
}
