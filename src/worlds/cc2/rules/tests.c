/* Whether an actor may go one way: the test that every decision, try and push makes. */
#include <stdio.h>

#include "base/table.h"
#include "worlds/cc2/rules/rules.h"

const char *const cc2_purpose_names[] = {"key", "look", "try", "push", "teleport", "clone", NULL};
NAMES_END(cc2_purpose_names, CC2_PURPOSE_COUNT);

/* What made a test crash. */
enum obstacle { OWN_TERRAIN, EDGE_OF_MAP, THIN_WALL, CANOPY, NO_SIGN, TERRAIN, ITEM, NO_OBSTACLE };

static const char *obstacle_name(const struct cc2 *cc2, const struct cc2_actor *actor,
                                 enum direction way, enum obstacle obstacle)
{
    cell_index target = actor->at + cc2->strides[way];
    switch (obstacle) {
    case OWN_TERRAIN:
        return cc2_terrain_at(cc2, actor->at)->name;
    case EDGE_OF_MAP:
        return "edge";
    case THIN_WALL:
        return "thin_walls";
    case CANOPY:
        return "canopy";
    case NO_SIGN:
        return "no_sign";
    case TERRAIN:
        return cc2_terrain_at(cc2, target)->name;
    default:
        return cc2_item_types[cc2->cells[target].tile.item].name;
    }
}

static uint32_t causes_of(const struct cc2_actor *actor, enum cc2_purpose purpose)
{
    switch (purpose) {
    case CC2_FOR_PUSH:
        return CAUSE_BIT(CC2_PUSHED);
    case CC2_FOR_TELEPORT:
        return CAUSE_BIT(CC2_TELEPORTED);
    case CC2_FOR_CLONE:
        return CAUSE_BIT(CC2_CLONED);
    default:
        if (actor->slide == CC2_NO_SLIDE)
            return CAUSE_BIT(CC2_STEPPED);
        return purpose == CC2_FOR_KEY ? CAUSE_BIT(CC2_STEERED) : CAUSE_BIT(CC2_SLID);
    }
}

/* `met` is NULL if only its own hook stopped it. */
static void tell_failure(struct cc2 *cc2, const struct cc2_actor *actor, enum direction way,
                         enum cc2_purpose purpose, const char *met)
{
    char *stubbornness = cc2->stubbornness.text;
    const struct entity *entity = &actor->entity;
    uint32_t causes = causes_of(actor, purpose);
    if (!met)
        HINDER(&cc2->sim, entity, causes, "its hook has caught one that is moving");
    else if (*stubbornness)
        HINDER(&cc2->sim, entity, causes, "going %s, the %s does not give way, as %s",
               direction_names[way], met, stubbornness);
    else
        HINDER(&cc2->sim, entity, causes, "going %s, the %s stops it", direction_names[way], met);
    if (purpose == CC2_FOR_PUSH && met && !*stubbornness)
        snprintf(stubbornness, sizeof cc2->stubbornness.text, "the %s stops it", met);
}

__attribute__((cold)) static void report(struct cc2 *cc2, const struct cc2_actor *actor,
                                         struct cc2_test test, enum cc2_purpose purpose,
                                         const char *met, const struct cc2_actor *other)
{
    struct point target = point_moved(cc2_place_of(cc2->level, actor->at), test.way, 1);
    sim_probed(&cc2->sim, &actor->entity,
               (struct probe){(int32_t)purpose, box_around(target, 0, 0), !test.passed, met,
                              other ? &other->entity : NULL});
    if (!test.passed && cc2->sim.observer->asked_about)
        tell_failure(cc2, actor, test.way, purpose, met);
    /* A pushed block's failure is kept for its pusher to tell. */
    if (test.passed || purpose != CC2_FOR_PUSH)
        cc2->stubbornness.text[0] = '\0';
}

static struct cc2_test crash(struct cc2 *cc2, struct cc2_actor *actor, enum direction way,
                             enum cc2_purpose purpose, enum obstacle obstacle)
{
    struct cc2_test test = {.way = way};
    if (cc2->sim.observer)
        report(cc2, actor, test, purpose, obstacle_name(cc2, actor, way, obstacle), NULL);
    if (cc2_kind_of(actor) == CC2_ROLLING_BALL && actor->slide == CC2_NO_SLIDE)
        cc2_destroy(cc2, actor, CC2_CRASHED);
    return test;
}

static enum obstacle obstacle_above(const struct cc2 *cc2, const struct cc2_actor *actor,
                                    const struct cc2_tile *target, enum direction way)
{
    if (directions_have(target->thin_walls, direction_opposite(way)) &&
        cc2_kind_of(actor) != CC2_GHOST)
        return THIN_WALL;
    if (target->canopy && (cc2_is(actor, CC2_ONLY(ANT) | CC2_ONLY(ROVER)) ||
                           (cc2_kind_of(actor) == CC2_BLOB && cc2->cells[actor->at].tile.canopy)))
        return CANOPY;
    return target->no_sign && cc2_carries(actor, target->item) ? NO_SIGN : NO_OBSTACLE;
}

static enum obstacle obstacle_to_entering(struct cc2 *cc2, struct cc2_actor *actor, cell_index at,
                                          enum direction way)
{
    const struct cc2_cell *cell = &cc2->cells[at];
    const struct cc2_tile *tile = &cell->tile;
    if (tile->thin_walls | tile->canopy | tile->no_sign) {
        enum obstacle obstacle = obstacle_above(cc2, actor, tile, way);
        if (obstacle != NO_OBSTACLE)
            return obstacle;
    }
    const struct cc2_terrain_type *type = cc2_tile_type(tile);
    if (type->on_bump) {
        type->on_bump(cc2, actor, at);
        type = cc2_tile_type(tile);
    }
    if (cc2_is(actor, type->stops) || (type->also_stops && type->also_stops(cc2, actor, at, way)))
        return TERRAIN;
    if (cell->occupant == NO_SLOT && cc2_is(actor, cc2_item_types[tile->item].stops) &&
        !cc2_is_sealed(cc2, tile))
        return ITEM;
    return NO_OBSTACLE;
}

struct cc2_test cc2_test(struct cc2 *cc2, struct cc2_actor *actor, enum direction way,
                         enum cc2_purpose purpose)
{
    const struct cc2_cell *here = &cc2->cells[actor->at];
    if (directions_have(here->tile.thin_walls, way) && cc2_kind_of(actor) != CC2_GHOST)
        return crash(cc2, actor, way, purpose, THIN_WALL);
    if (cc2_tile_type(&here->tile)->leads && cc2_kind_of(actor) != CC2_GHOST) {
        enum direction led = cc2_tile_type(&here->tile)->leads(cc2, actor, way);
        if (led == DIRECTION_NONE)
            return crash(cc2, actor, way, purpose, OWN_TERRAIN);
        way = led;
    }
    if (directions_have(here->edges, way))
        return crash(cc2, actor, way, purpose, EDGE_OF_MAP);
    cell_index target = actor->at + cc2->strides[way];
    enum obstacle obstacle = obstacle_to_entering(cc2, actor, target, way);
    if (obstacle != NO_OBSTACLE)
        return crash(cc2, actor, way, purpose, obstacle);

    struct cc2_actor *other = cc2_occupant(cc2, target);
    enum cc2_meeting meeting = other ? cc2_meet(cc2, actor, other, way) : CC2_WAY_IS_CLEAR;
    struct cc2_test test = {way, meeting != CC2_WAY_IS_SHUT, meeting == CC2_WAY_IS_PUSHED_CLEAR};
    if (test.passed && cc2_carries(actor, CC2_HOOK))
        test.passed = cc2_cast_hook(cc2, actor, way);
    if (cc2->sim.observer)
        report(cc2, actor, test, purpose, other ? cc2_actor_types[other->entity.kind]->name : NULL,
               other);
    return test;
}
