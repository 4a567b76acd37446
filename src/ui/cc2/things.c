#include "ui/cc2/things.h"

#include <string.h>

enum {
    RANK_ACTORS = 0,
    RANK_COVERS = RANK_ACTORS + CC2_KIND_COUNT,
    RANK_ITEMS = RANK_COVERS + 1,
    RANK_TERRAIN = RANK_ITEMS + CC2_ITEM_COUNT,
    RANK_WIRES = RANK_TERRAIN + CC2_TERRAIN_COUNT,
};

int32_t cc2_things_find(const struct cc2_things *things, const char *name)
{
    for (int32_t i = 0; name && i < things->count; i++)
        if (strcmp(things->items[i].words.name, name) == 0)
            return i;
    return -1;
}

static bool goes_before(const struct cc2_thing *a, const struct cc2_thing *b)
{
    return a->rank != b->rank ? a->rank < b->rank : strcmp(a->words.name, b->words.name) < 0;
}

static void add(struct cc2_things *things, struct cc2_thing thing)
{
    if (things->count == CC2_MOST_THINGS || cc2_things_find(things, thing.words.name) >= 0)
        return;
    int32_t place = things->count++;
    for (; place > 0 && goes_before(&thing, &things->items[place - 1]); place--)
        things->items[place] = things->items[place - 1];
    things->items[place] = thing;
}

struct cc2_thing cc2_item_thing(enum cc2_item item)
{
    return (struct cc2_thing){
        cc2_item_words[item], {.tile.item = (uint8_t)item}, RANK_ITEMS + (int32_t)item};
}

static struct cc2_thing terrain_thing(const struct cc2_seen *seen)
{
    struct cc2_thing thing = {cc2_terrain_words[seen->tile.terrain], *seen,
                              RANK_TERRAIN + seen->tile.terrain};
    struct cc2_tile *tile = &thing.sample.tile;
    thing.sample.actor = NULL;
    tile->item = tile->thin_walls = tile->wires = tile->tunnels = 0;
    tile->canopy = tile->no_sign = false;
    if (seen->is_dead)
        thing.words = (struct cc2_words){tile->terrain == CC2_RED_TELEPORT ? "Dead teleport"
                                                                           : "Dead transmogrifier",
                                         "does nothing until it has power"};
    return thing;
}

static void add_covers(struct cc2_things *things, const struct cc2_tile *tile)
{
    if (tile->canopy)
        add(things, (struct cc2_thing){cc2_canopy_words, {.tile.canopy = true}, RANK_COVERS});
    if (tile->thin_walls)
        add(things, (struct cc2_thing){
                        cc2_thin_wall_words, {.tile.thin_walls = tile->thin_walls}, RANK_COVERS});
    if (tile->no_sign)
        add(things, (struct cc2_thing){cc2_no_sign_words, {.tile.no_sign = true}, RANK_COVERS});
}

static void add_wires(struct cc2_things *things, const struct cc2_seen *seen)
{
    enum { ACROSS = LEFT_SIDE | RIGHT_SIDE };
    if (seen->powered)
        add(things, (struct cc2_thing){{"Live wire", "has power now; safe to walk on"},
                                       {.tile.wires = ACROSS, .powered = ACROSS},
                                       RANK_WIRES});
    if (seen->tile.wires & ~seen->powered)
        add(things, (struct cc2_thing){{"Wire", "has no power now; four in a cell cross unjoined"},
                                       {.tile.wires = ACROSS},
                                       RANK_WIRES});
    if (seen->tile.tunnels)
        add(things, (struct cc2_thing){{"Wire tunnel", "takes a wire to the mouth that faces it"},
                                       {.tile = {.wires = ACROSS, .tunnels = RIGHT_SIDE}},
                                       RANK_WIRES});
}

/* All but plain floor. */
static void add_layers(struct cc2_things *things, const struct cc2_seen *seen)
{
    if (seen->actor)
        add(things, (struct cc2_thing){cc2_actor_words[cc2_kind_of(seen->actor)],
                                       {.actor = seen->actor},
                                       RANK_ACTORS + (int32_t)cc2_kind_of(seen->actor)});
    add_covers(things, &seen->tile);
    if (seen->tile.item != CC2_NO_ITEM)
        add(things, cc2_item_thing(seen->tile.item));
    if (seen->tile.terrain != CC2_FLOOR)
        add(things, terrain_thing(seen));
    add_wires(things, seen);
}

void cc2_things_at(const struct cc2 *cc2, struct point cell, struct cc2_things *things)
{
    things->count = 0;
    if (!box_contains(cc2_cells_in_view(cc2), cell))
        return;
    struct cc2_seen seen = cc2_see(cc2, cc2_sight_of(cc2), cell);
    add_layers(things, &seen);
    if (things->count == 0)
        add(things, terrain_thing(&seen));
}

void cc2_things_in_view(const struct cc2 *cc2, struct cc2_things *things)
{
    struct box view = cc2_cells_in_view(cc2);
    things->count = 0;
    for (struct point cell = {0, view.top}; cell.y < view.top + view.height; cell.y++)
        for (cell.x = view.left; cell.x < view.left + view.width; cell.x++) {
            struct cc2_seen seen = cc2_see(cc2, cc2_sight_of(cc2), cell);
            if (seen.actor == cc2_active_player(cc2) ||
                (seen.actor && cc2_is(seen.actor, CC2_WRECKS)))
                seen.actor = NULL;
            if (seen.tile.terrain == CC2_WALL)
                seen.tile.terrain = CC2_FLOOR;
            add_layers(things, &seen);
        }
}
