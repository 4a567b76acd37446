/* Terrain that bars the way, until it is bumped, unlocked or left. */
#include "worlds/cc2/rules/effects.h"

enum { FRAMES_SHOWN = 12 };

enum direction cc2_lead_from_corner(const struct cc2 *cc2, struct cc2_actor *actor,
                                    enum direction way)
{
    return directions_have(cc2_terrain_at(cc2, actor->at)->sides, way) ? DIRECTION_NONE : way;
}

bool cc2_stops_without_pass(const struct cc2 *cc2, const struct cc2_actor *actor, cell_index at,
                            enum direction way)
{
    (void)way;
    const struct cc2_terrain_type *type = cc2_terrain_at(cc2, at);
    return cc2_is(actor, type->need_pass) && !cc2_carries(actor, type->pass);
}

bool cc2_walled_side_stops(const struct cc2 *cc2, const struct cc2_actor *actor, cell_index at,
                           enum direction way)
{
    return cc2_kind_of(actor) != CC2_GHOST &&
           directions_have(cc2_terrain_at(cc2, at)->sides, direction_opposite(way));
}

bool cc2_socket_stops(const struct cc2 *cc2, const struct cc2_actor *actor, cell_index at,
                      enum direction way)
{
    (void)at;
    (void)way;
    return cc2_kind_of(actor) != CC2_GHOST && cc2->state->chips_left > 0;
}

void cc2_bump_wall(struct cc2 *cc2, struct cc2_actor *actor, cell_index at)
{
    if (cc2_carries(actor, CC2_STEEL_FOIL))
        cc2_transform(cc2, actor, at);
}

void cc2_bump_invisible_wall(struct cc2 *cc2, struct cc2_actor *actor, cell_index at)
{
    if (cc2_is(actor, CC2_REVEALERS))
        cc2->cells[at].shown_until = cc2_now(cc2) + FRAMES_SHOWN;
}

void cc2_bump_disguise(struct cc2 *cc2, struct cc2_actor *actor, cell_index at)
{
    if (cc2_is(actor, CC2_REVEALERS))
        cc2_transform(cc2, actor, at);
}

void cc2_leave_recessed_wall(struct cc2 *cc2, struct cc2_actor *actor, cell_index left)
{
    if (cc2_kind_of(actor) != CC2_GHOST)
        cc2_transform(cc2, actor, left);
}

void cc2_leave_swivel(struct cc2 *cc2, struct cc2_actor *actor, cell_index left)
{
    direction_set walled = cc2_terrain_at(cc2, left)->sides;
    if (cc2_kind_of(actor) == CC2_GHOST || !directions_have(walled, actor->facing))
        return;
    walled ^= DIRECTION_BIT(actor->facing) | DIRECTION_BIT(direction_opposite(actor->facing));
    for (enum cc2_terrain swivel = CC2_SWIVEL_UR; swivel <= CC2_SWIVEL_UL; swivel++)
        if (cc2_terrain_types[swivel].sides == walled)
            cc2_set_terrain(cc2, actor, left, swivel);
}

void cc2_arrive_at_door(struct cc2 *cc2, struct cc2_actor *actor)
{
    const struct cc2_terrain_type *door = cc2_terrain_at(cc2, actor->at);
    if (!cc2_carries(actor, door->pass))
        return;
    if (!cc2_is(actor, door->spared))
        actor->inventory.keys[door->pass - CC2_RED_KEY]--;
    cc2_set_terrain(cc2, actor, actor->at, CC2_FLOOR);
}

void cc2_arrive_at_socket(struct cc2 *cc2, struct cc2_actor *actor)
{
    if (cc2->state->chips_left == 0)
        cc2_set_terrain(cc2, actor, actor->at, CC2_FLOOR);
}
