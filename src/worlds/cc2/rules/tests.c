/* Whether an actor may go one way: the test that every decision, try and push makes. */
#include "base/table.h"
#include "worlds/cc2/rules/rules.h"

const char *const cc2_purpose_names[] = {"key", "look", "try", "push", "teleport", "clone", NULL};
NAMES_END(cc2_purpose_names, CC2_PURPOSE_COUNT);

/* What made a test crash, and where. Without a name, nothing did. */
struct obstacle {
    const char *name;
    cell_index at;
};

#define NO_OBSTACLE ((struct obstacle){NULL, NO_CELL})

/* It may turn `way`. */
static struct obstacle obstacle_to_leaving(const struct cc2 *cc2, struct cc2_actor *actor,
                                           enum direction *way)
{
    const struct cc2_tile *tile = &cc2->cells[actor->at].tile;
    const struct cc2_terrain_type *type = cc2_tile_type(tile);
    if (directions_have(tile->thin_walls, *way))
        return (struct obstacle){"thin wall", actor->at};
    if (tile->terrain == CC2_TRAP_CLOSED ||
        (type->footing == CC2_ICY && directions_have(type->sides, *way)))
        return (struct obstacle){type->name, actor->at};
    if (tile->terrain == CC2_RAILROAD) {
        enum direction turned = cc2_railroad_turn(cc2, actor, *way);
        if (turned == DIRECTION_NONE)
            return (struct obstacle){type->name, actor->at};
        *way = turned;
    }
    return NO_OBSTACLE;
}

static bool canopy_stops(const struct cc2 *cc2, const struct cc2_actor *actor)
{
    return cc2_is(actor, CC2_ONLY(ANT) | CC2_ONLY(ROVER)) ||
           (cc2_kind_of(actor) == CC2_BLOB && cc2->cells[actor->at].tile.canopy);
}

static bool terrain_stops(const struct cc2 *cc2, const struct cc2_actor *actor, cell_index target,
                          enum direction way)
{
    const struct cc2_terrain_type *type = cc2_terrain_at(cc2, target);
    return cc2_is(actor, type->stops) ||
           (cc2_is(actor, type->stops_without_pass) && !cc2_carries(actor, type->pass)) ||
           (type->also_stops && type->also_stops(cc2, actor, target, way));
}

static struct obstacle obstacle_to_entering(struct cc2 *cc2, struct cc2_actor *actor,
                                            cell_index target, enum direction way)
{
    const struct cc2_cell *cell = &cc2->cells[target];
    const struct cc2_tile *tile = &cell->tile;
    if (directions_have(tile->thin_walls, direction_opposite(way)) &&
        cc2_kind_of(actor) != CC2_GHOST)
        return (struct obstacle){"thin wall", target};
    if (tile->canopy && canopy_stops(cc2, actor))
        return (struct obstacle){"canopy", target};
    if (tile->no_sign && cc2_carries(actor, tile->item))
        return (struct obstacle){"no_sign", target};
    if (cc2_tile_type(tile)->on_bump)
        cc2_tile_type(tile)->on_bump(cc2, actor, target);
    if (terrain_stops(cc2, actor, target, way))
        return (struct obstacle){cc2_tile_type(tile)->name, target};
    const struct cc2_item_type *item = &cc2_item_types[tile->item];
    if (cell->occupant == NO_SLOT && cc2_is(actor, item->stops) && !cc2_is_sealed(cc2, tile))
        return (struct obstacle){item->name, target};
    return NO_OBSTACLE;
}

static struct obstacle find_obstacle(struct cc2 *cc2, struct cc2_actor *actor, enum direction *way)
{
    if (cc2_kind_of(actor) != CC2_GHOST) {
        struct obstacle obstacle = obstacle_to_leaving(cc2, actor, way);
        if (obstacle.name)
            return obstacle;
    }
    if (directions_have(cc2->cells[actor->at].edges, *way))
        return (struct obstacle){"edge of the map", actor->at};
    return obstacle_to_entering(cc2, actor, actor->at + cc2->strides[*way], *way);
}

static bool gets_past_actors(struct cc2 *cc2, struct cc2_actor *actor, struct cc2_test *test)
{
    struct cc2_actor *other = cc2_occupant(cc2, actor->at + cc2->strides[test->way]);
    if (other && !cc2_meet(cc2, actor, other, test))
        return false;
    return !cc2_carries(actor, CC2_HOOK) || cc2_cast_hook(cc2, actor, test->way);
}

__attribute__((cold)) static void report(const struct cc2 *cc2, const struct cc2_actor *actor,
                                         struct cc2_test test, enum cc2_purpose purpose,
                                         struct obstacle obstacle)
{
    struct point target = point_moved(cc2_place_of(cc2->level, actor->at), test.way, 1);
    sim_probed(&cc2->sim, &actor->entity,
               (struct probe){(int32_t)purpose, box_around(target, 0, 0), !test.passed});
    if (obstacle.name)
        CC2_FACT(cc2, actor, "%s stops it", cc2_label_cell(cc2, obstacle.name, obstacle.at).text);
}

struct cc2_test cc2_test(struct cc2 *cc2, struct cc2_actor *actor, enum direction way,
                         enum cc2_purpose purpose)
{
    struct cc2_test test = {.way = way};
    struct obstacle obstacle = find_obstacle(cc2, actor, &test.way);
    if (!obstacle.name)
        test.passed = gets_past_actors(cc2, actor, &test);
    if (cc2->sim.observer)
        report(cc2, actor, test, purpose, obstacle);
    if (obstacle.name && cc2_kind_of(actor) == CC2_ROLLING_BALL && actor->slide == CC2_NO_SLIDE)
        cc2_destroy(cc2, actor, CC2_CRASHED);
    return test;
}
