/* Whether an actor may go one way: the test that every decision, try and push makes. */
#include "base/table.h"
#include "worlds/cc2/rules/rules.h"

const char *const cc2_purpose_names[] = {"key", "look", "try", "push", "teleport", "clone", NULL};
NAMES_END(cc2_purpose_names, CC2_PURPOSE_COUNT);

static struct cc2_test crash(struct cc2 *cc2, struct cc2_actor *actor, enum direction way,
                             enum cc2_purpose purpose, enum cc2_obstacle obstacle)
{
    struct cc2_test test = {.way = way};
    if (cc2->sim.observer)
        cc2_tell_of_test(cc2, actor, test, purpose, obstacle, NULL);
    if (cc2_kind_of(actor) == CC2_ROLLING_BALL && actor->slide == CC2_NO_SLIDE)
        cc2_destroy(cc2, actor, CC2_CRASHED);
    return test;
}

static enum cc2_obstacle obstacle_above(const struct cc2 *cc2, const struct cc2_actor *actor,
                                        const struct cc2_tile *target, enum direction way)
{
    if (directions_have(target->thin_walls, direction_opposite(way)) &&
        cc2_kind_of(actor) != CC2_GHOST)
        return CC2_BY_THIN_WALL;
    if (target->canopy && (cc2_is(actor, CC2_ONLY(ANT) | CC2_ONLY(ROVER)) ||
                           (cc2_kind_of(actor) == CC2_BLOB && cc2->cells[actor->at].tile.canopy)))
        return CC2_BY_CANOPY;
    return target->no_sign && cc2_carries(actor, target->item) ? CC2_BY_NO_SIGN : CC2_NO_OBSTACLE;
}

static enum cc2_obstacle obstacle_to_entering(struct cc2 *cc2, struct cc2_actor *actor,
                                              cell_index at, enum direction way)
{
    const struct cc2_cell *cell = &cc2->cells[at];
    const struct cc2_tile *tile = &cell->tile;
    if (tile->thin_walls | tile->canopy | tile->no_sign) {
        enum cc2_obstacle obstacle = obstacle_above(cc2, actor, tile, way);
        if (obstacle != CC2_NO_OBSTACLE)
            return obstacle;
    }
    const struct cc2_terrain_type *type = cc2_tile_type(tile);
    if (type->on_bump) {
        type->on_bump(cc2, actor, at);
        type = cc2_tile_type(tile);
    }
    if (cc2_is(actor, type->stops) || (type->also_stops && type->also_stops(cc2, actor, at, way)))
        return CC2_BY_TERRAIN;
    if (cell->occupant == NO_SLOT && cc2_is(actor, cc2_item_types[tile->item].stops) &&
        !cc2_is_sealed(cc2, tile))
        return CC2_BY_ITEM;
    return CC2_NO_OBSTACLE;
}

struct cc2_test cc2_test(struct cc2 *cc2, struct cc2_actor *actor, enum direction way,
                         enum cc2_purpose purpose)
{
    const struct cc2_cell *here = &cc2->cells[actor->at];
    if (directions_have(here->tile.thin_walls, way) && cc2_kind_of(actor) != CC2_GHOST)
        return crash(cc2, actor, way, purpose, CC2_BY_THIN_WALL);
    if (cc2_tile_type(&here->tile)->leads && cc2_kind_of(actor) != CC2_GHOST) {
        enum direction led = cc2_tile_type(&here->tile)->leads(cc2, actor, way);
        if (led == DIRECTION_NONE)
            return crash(cc2, actor, way, purpose, CC2_BY_OWN_TERRAIN);
        way = led;
    }
    if (directions_have(here->edges, way))
        return crash(cc2, actor, way, purpose, CC2_BY_EDGE_OF_MAP);
    cell_index target = actor->at + cc2->strides[way];
    enum cc2_obstacle obstacle = obstacle_to_entering(cc2, actor, target, way);
    if (obstacle != CC2_NO_OBSTACLE)
        return crash(cc2, actor, way, purpose, obstacle);

    struct cc2_actor *other = cc2_occupant(cc2, target);
    enum cc2_meeting meeting = other ? cc2_meet(cc2, actor, other, way) : CC2_WAY_IS_CLEAR;
    struct cc2_test test = {way, meeting != CC2_WAY_IS_SHUT, meeting == CC2_WAY_IS_PUSHED_CLEAR};
    if (test.passed && cc2_carries(actor, CC2_HOOK))
        test.passed = cc2_cast_hook(cc2, actor, way);
    if (cc2->sim.observer)
        cc2_tell_of_test(cc2, actor, test, purpose, CC2_NO_OBSTACLE, other);
    return test;
}
