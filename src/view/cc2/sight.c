#include "view/cc2/sight.h"

enum { OPAQUE_BLOCKS = CC2_ONLY(DIRT_BLOCK) | CC2_ONLY(ICE_BLOCK) };

enum cc2_sight cc2_sight_of(const struct cc2 *cc2)
{
    const struct cc2_actor *player = cc2_active_player(cc2);
    return player && cc2_carries(player, CC2_SECRET_EYE) ? CC2_EYE_SIGHT : CC2_PLAIN_SIGHT;
}

/* What a terrain looks like without the eye. */
static enum cc2_terrain disguise(const struct cc2 *cc2, cell_index at)
{
    enum cc2_terrain terrain = cc2->cells[at].tile.terrain;
    switch (terrain) {
    case CC2_INVISIBLE_WALL:
    case CC2_HIDDEN_WALL:
        return CC2_FLOOR;
    case CC2_FAKE_BLUE_WALL:
        return CC2_REAL_BLUE_WALL;
    case CC2_FAKE_GREEN_WALL:
        return cc2_occupant(cc2, at) ? terrain : CC2_REAL_GREEN_WALL;
    default:
        return terrain;
    }
}

static bool hides_logic(const struct cc2 *cc2, enum cc2_sight sight)
{
    return cc2->level->hides_logic && sight != CC2_FULL_SIGHT;
}

static enum cc2_terrain apparent_terrain(const struct cc2 *cc2, enum cc2_sight sight, cell_index at)
{
    const struct cc2_cell *cell = &cc2->cells[at];
    enum cc2_terrain terrain = cell->tile.terrain;
    if (terrain == CC2_INVISIBLE_WALL && cc2_now(cc2) < cell->shown_until)
        return CC2_WALL;
    if (cc2_terrain_is_gate(terrain) && hides_logic(cc2, sight))
        return CC2_FLOOR;
    return sight == CC2_PLAIN_SIGHT ? disguise(cc2, at) : terrain;
}

static struct cc2_tile apparent_tile(const struct cc2 *cc2, enum cc2_sight sight, cell_index at)
{
    const struct cc2_tile *real = &cc2->cells[at].tile;
    struct cc2_tile tile = *real;
    tile.terrain = (uint8_t)apparent_terrain(cc2, sight, at);
    if (tile.terrain != real->terrain)
        tile.facing = tile.mark = 0;
    if (hides_logic(cc2, sight) || !cc2_terrain_takes_wires(real->terrain))
        tile.wires = 0;
    if (hides_logic(cc2, sight) || real->terrain != CC2_FLOOR)
        tile.tunnels = 0;
    if (cc2_terrain_is_gate(tile.terrain))
        tile.wires = (uint8_t)cc2->sites[at].terminals;
    if (tile.item == CC2_EXTRA_CHIP && sight != CC2_FULL_SIGHT)
        tile.item = CC2_IC_CHIP;
    return tile;
}

static bool comes_from_the_open(const struct cc2 *cc2, const struct cc2_actor *actor)
{
    struct point from = point_moved(cc2_place_of(cc2->level, actor->at), actor->facing, -1);
    return cc2_has_move(actor) && cc2_is_on_map(cc2, from) &&
           !cc2->cells[cc2_index_of(cc2->level, from)].tile.canopy;
}

/* Takes away what a mimic, a block or a canopy covers. A clone machine shows around a block. */
static struct cc2_seen covered(const struct cc2 *cc2, struct cc2_seen seen)
{
    const struct cc2_actor *actor = seen.actor;
    bool mimics = actor && cc2_is(actor, CC2_ONLY(FLOOR_MIMIC));
    struct cc2_seen bare = {.actor = mimics ? NULL : actor};
    if (seen.tile.canopy) {
        bare.tile.canopy = true;
        if (bare.actor && !comes_from_the_open(cc2, actor))
            bare.actor = NULL;
        return bare;
    }
    bare.tile.thin_walls = seen.tile.thin_walls;
    if (seen.tile.terrain == CC2_CLONE_MACHINE && !mimics) {
        bare.tile.terrain = CC2_CLONE_MACHINE;
        bare.tile.mark = seen.tile.mark;
    }
    return mimics || (actor && cc2_is(actor, OPAQUE_BLOCKS) && !cc2_has_move(actor)) ? bare : seen;
}

struct cc2_seen cc2_see(const struct cc2 *cc2, enum cc2_sight sight, struct point cell)
{
    cell_index at = cc2_index_of(cc2->level, cell);
    struct cc2_seen seen = {.tile = apparent_tile(cc2, sight, at),
                            .is_seen_through = sight != CC2_PLAIN_SIGHT,
                            .actor = cc2_occupant(cc2, at)};
    if (seen.tile.wires)
        seen.powered = cc2_powered_sides(cc2, at) & seen.tile.wires;
    if (seen.tile.terrain == CC2_RED_TELEPORT || seen.tile.terrain == CC2_TRANSMOGRIFIER)
        seen.is_dead = cc2_is_off(cc2, at);
    return seen.is_seen_through ? seen : covered(cc2, seen);
}

static struct point cell_corner(const struct cc2 *cc2, cell_index at, struct point cell_size)
{
    struct point cell = cc2_place_of(cc2->level, at);
    return (struct point){cell.x * cell_size.x, cell.y * cell_size.y};
}

struct point cc2_actor_corner(const struct cc2 *cc2, const struct cc2_actor *actor,
                              struct point cell_size)
{
    struct point corner = cell_corner(cc2, actor->at, cell_size);
    if (!cc2_has_move(actor))
        return corner;
    bool sideways = actor->facing == DIRECTION_LEFT || actor->facing == DIRECTION_RIGHT;
    int32_t behind = actor->steps * (sideways ? cell_size.x : cell_size.y) / actor->length;
    return point_moved(corner, actor->facing, -behind);
}

struct point cc2_watched_corner(const struct cc2 *cc2, struct point cell_size)
{
    const struct cc2_state *state = cc2->state;
    const struct cc2_actor *player = cc2_active_player(cc2);
    if (player)
        return cc2_actor_corner(cc2, player, cell_size);
    bool died = state->first_death.cause != CC2_CARRIES_ON;
    return cell_corner(cc2, died ? state->first_death.at : state->last_exit.at, cell_size);
}

struct box cc2_view(const struct cc2 *cc2, struct point cell_size)
{
    const struct level *level = &cc2->level->common;
    struct point watched = cc2_watched_corner(cc2, cell_size);
    int32_t width = min32(cc2->level->view_size, level->width) * cell_size.x;
    int32_t height = min32(cc2->level->view_size, level->height) * cell_size.y;
    return (struct box){
        clamp32(watched.x - (width - cell_size.x) / 2, 0, level->width * cell_size.x - width),
        clamp32(watched.y - (height - cell_size.y) / 2, 0, level->height * cell_size.y - height),
        width, height};
}

struct box cc2_cells_in_view(const struct cc2 *cc2)
{
    enum { FINE = 2 * CC2_WALK_FRAMES };
    struct box view = cc2_view(cc2, (struct point){FINE, FINE});
    int32_t left = view.left / FINE;
    int32_t top = view.top / FINE;
    return (struct box){left, top, ceiling_div(view.left + view.width, FINE) - left,
                        ceiling_div(view.top + view.height, FINE) - top};
}
