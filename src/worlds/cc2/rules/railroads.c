/* Tracks, and their switches. */
#include "worlds/cc2/rules/effects.h"

static bool keeps_to_tracks(const struct cc2_actor *actor)
{
    return cc2_kind_of(actor) != CC2_GHOST && !cc2_carries(actor, CC2_RAILROAD_SIGN);
}

/* Whether one usable track touches all these sides. */
static bool has_track_by(const struct cc2_tile *tile, direction_set sides)
{
    uint32_t usable = cc2_usable_tracks(tile);
    for (enum cc2_track track = 0; track < CC2_TRACK_COUNT; track++)
        if (usable >> track & 1 && (cc2_track_sides[track] & sides) == sides)
            return true;
    return false;
}

static enum direction entry_side(const struct cc2_tile *tile)
{
    return direction_opposite(tile->facing);
}

static bool leads_from_entry(const struct cc2_tile *tile, enum direction side)
{
    return has_track_by(tile, DIRECTION_BIT(entry_side(tile)) | DIRECTION_BIT(side));
}

bool cc2_railroad_stops(const struct cc2 *cc2, const struct cc2_actor *actor, cell_index at,
                        enum direction way)
{
    return keeps_to_tracks(actor) &&
           !has_track_by(&cc2->cells[at].tile, DIRECTION_BIT(direction_opposite(way)));
}

enum direction cc2_lead_from_railroad(const struct cc2 *cc2, struct cc2_actor *actor,
                                      enum direction way)
{
    static const enum turn turns[] = {TURN_AHEAD, TURN_TO_RIGHT, TURN_TO_LEFT, TURN_BACK};
    const struct cc2_tile *tile = &cc2->cells[actor->at].tile;
    if (!keeps_to_tracks(actor))
        return way;
    for (int32_t i = 0; i < DIRECTION_COUNT; i++) {
        enum direction side = direction_turned(way, turns[i]);
        if ((side == entry_side(tile) && !cc2_is(actor, CC2_BLOCKS)) ||
            !leads_from_entry(tile, side))
            continue;
        actor->memory.arrows = directions_turned(actor->memory.arrows, turns[i]);
        if (!directions_have(tile->thin_walls, side))
            return side;
    }
    return DIRECTION_NONE;
}

void cc2_arrive_on_railroad(struct cc2 *cc2, struct cc2_actor *actor)
{
    cc2->cells[actor->at].tile.facing = (uint8_t)actor->facing;
}

void cc2_advance_switch(struct cc2 *cc2, const struct cc2_actor *presser, cell_index at)
{
    struct cc2_tile *tile = &cc2->cells[at].tile;
    for (int32_t ahead = 1; tile->has_switch && ahead <= CC2_TRACK_COUNT; ahead++) {
        int32_t track = (tile->track + ahead) % CC2_TRACK_COUNT;
        if (tile->tracks >> track & 1) {
            tile->track = (uint8_t)track;
            cc2_changed(cc2, presser, at);
            return;
        }
    }
}

void cc2_leave_railroad(struct cc2 *cc2, struct cc2_actor *actor, cell_index left)
{
    if (cc2_kind_of(actor) != CC2_GHOST && !cc2_is_wired(cc2, left) &&
        leads_from_entry(&cc2->cells[left].tile, actor->facing))
        cc2_advance_switch(cc2, actor, left);
}
