#include <stdlib.h>

#include "base/array.h"
#include "worlds/cc2/format/c2m/c2m_codes.h"
#include "worlds/cc2/format/c2m/c2m_map.h"
#include "worlds/cc2/format/c2m/c2m_modifier.h"

enum role {
    UNKNOWN,
    TERRAIN,
    PLAIN_TERRAIN, /* it ignores any modifier */
    ITEM,
    ACTOR,
    NO_SIGN,
    THIN_WALLS,
    FIXED_THIN_WALLS,
    MODIFIER,
};

struct meaning {
    uint8_t role;
    uint8_t value;     /* the terrain, item or kind, or the sides of fixed thin walls */
    uint8_t following; /* how many bytes */
};

struct code_book {
    struct meaning of[UINT8_MAX + 1];
};

struct map_reading {
    const struct c2m_file *file;
    struct cc2_level *level;
    struct code_book book;
    struct c2m_bytes rest;
    size_t actor_capacity;
};

static struct code_book make_code_book(void)
{
    struct code_book book = {{
        [C2M_THIN_WALL_DOWN] = {FIXED_THIN_WALLS, DOWN_SIDE, 0},
        [C2M_THIN_WALL_RIGHT] = {FIXED_THIN_WALLS, RIGHT_SIDE, 0},
        [C2M_THIN_WALLS_DOWN_RIGHT] = {FIXED_THIN_WALLS, DOWN_SIDE | RIGHT_SIDE, 0},
        [C2M_PLAIN_CLONE_MACHINE] = {PLAIN_TERRAIN, CC2_CLONE_MACHINE, 0},
        [C2M_THIN_WALLS] = {THIN_WALLS, .following = 1},
        [C2M_MODIFIER_1] = {MODIFIER, .following = 1},
        [C2M_MODIFIER_2] = {MODIFIER, .following = 2},
        [C2M_MODIFIER_4] = {MODIFIER, .following = 4},
        [C2M_NO_SIGN] = {.role = NO_SIGN},
    }};
    for (int32_t terrain = 0; terrain < CC2_TERRAIN_COUNT; terrain++)
        book.of[c2m_terrain_codes[terrain]] = (struct meaning){TERRAIN, (uint8_t)terrain, 0};
    for (int32_t item = 0; item < CC2_ITEM_COUNT; item++)
        book.of[c2m_item_codes[item]] = (struct meaning){ITEM, (uint8_t)item, 0};
    for (int32_t kind = 0; kind < CC2_KIND_COUNT; kind++)
        book.of[c2m_actor_codes[kind]] =
            (struct meaning){ACTOR, (uint8_t)kind, kind == CC2_DIRECTIONAL_BLOCK ? 2 : 1};
    book.of[C2M_NO_CODE] = (struct meaning){PLAIN_TERRAIN, CC2_FLOOR, 0};
    return book;
}

static bool fail_at(const struct map_reading *reading, cell_index at, const char *cause)
{
    struct point place = cc2_place_of(reading->level, at);
    return c2m_fail(reading->file, "%s at cell %d %d", cause, place.x, place.y);
}

static bool fail_code(const struct map_reading *reading, cell_index at, uint8_t code)
{
    char cause[sizeof "the map has the unknown code 0x00"];
    snprintf(cause, sizeof cause, "the map has the unknown code 0x%02X", code);
    return fail_at(reading, at, cause);
}

static bool add_actor(struct map_reading *reading, cell_index at, enum cc2_kind kind,
                      const uint8_t *details)
{
    struct cc2_level *level = reading->level;
    if (level->actor_count == MOST_ACTORS)
        return c2m_fail(reading->file, "the map has too many actors: the limit is %d", MOST_ACTORS);
    struct cc2_actor_start *actors = array_reserve(level->actors, &reading->actor_capacity,
                                                   level->actor_count + 1, sizeof *actors);
    if (!actors)
        return c2m_fail(reading->file, "out of memory");
    level->actors = actors;
    actors[level->actor_count++] =
        (struct cc2_actor_start){kind, at, (enum direction)(details[0] % DIRECTION_COUNT),
                                 kind == CC2_DIRECTIONAL_BLOCK ? details[1] & ALL_SIDES : 0};
    return true;
}

static void set_thin_walls(struct cc2_tile *tile, uint8_t bits)
{
    tile->thin_walls = bits & ALL_SIDES;
    tile->canopy = bits & C2M_CANOPY_BIT;
}

static bool read_cell(struct map_reading *reading, cell_index at)
{
    struct cc2_tile *tile = &reading->level->tiles[at];
    uint32_t modifier = 0;
    for (const uint8_t *code; (code = c2m_shift(&reading->rest, 1));) {
        const struct meaning *meaning = &reading->book.of[*code];
        const uint8_t *details = c2m_shift(&reading->rest, meaning->following);
        if (!details)
            break;
        switch ((enum role)meaning->role) {
        case UNKNOWN:
            return fail_code(reading, at, *code);
        case TERRAIN:
        case PLAIN_TERRAIN:
            tile->terrain = meaning->value;
            c2m_apply_modifier(tile, meaning->role == TERRAIN ? modifier : 0);
            return true;
        case ITEM:
            tile->item = meaning->value;
            break;
        case ACTOR:
            if (!add_actor(reading, at, (enum cc2_kind)meaning->value, details))
                return false;
            break;
        case NO_SIGN:
            tile->no_sign = true;
            break;
        case THIN_WALLS:
        case FIXED_THIN_WALLS:
            set_thin_walls(tile, meaning->role == THIN_WALLS ? *details : meaning->value);
            break;
        case MODIFIER:
            modifier = c2m_number(details, meaning->following);
            break;
        }
    }
    return fail_at(reading, at, "the map is cut off");
}

bool c2m_read_map(const struct c2m_file *file, struct c2m_bytes map, struct cc2_level *level)
{
    const uint8_t *size = c2m_shift(&map, 2);
    if (!size)
        return c2m_fail(file, "the map is cut off before its size");
    if (size[0] == 0 || size[1] == 0)
        return c2m_fail(file, "the map is %d by %d, so it has no cells", size[0], size[1]);
    level->common.width = size[0];
    level->common.height = size[1];
    int32_t area = cc2_level_area(level);
    level->tiles = calloc((size_t)area, sizeof *level->tiles);
    if (!level->tiles)
        return c2m_fail(file, "out of memory");

    struct map_reading reading = {file, level, make_code_book(), .rest = map};
    for (cell_index at = 0; at < area; at++)
        if (!read_cell(&reading, at))
            return false;
    return true;
}
