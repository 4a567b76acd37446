/* Each cell: its ground, the fixture that stands on it, and passing effects. */
#include "view/burrow/stage.h"
#include "view/paint/noise.h"

/* In frames an image. */
enum { RIPPLE_PERIOD = 20, FLICKER_PERIOD = 6, BELT_PERIOD = 5, GLOW_PERIOD = 30 };

/* In frames. */
enum { DOOR_SWING = 4, SPARKLE_LIFE = 12 };

enum { SPLASH_IMAGES = 4, SPARKLE_IMAGES = 3, FIND_IMAGES = 4, SCATTER = 60 };

enum door_image { DOOR_OPEN, DOOR_HALF, DOOR_CLOSED };

static int32_t scatter(struct point cell)
{
    return noise_below(cell.x, cell.y, SCATTER);
}

static bool is_earth(const struct stage *stage, struct point cell)
{
    return burrow_tile(stage->burrow, cell) == TILE_WALL;
}

static bool is_deep_earth(const struct stage *stage, struct point cell)
{
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        if (!is_earth(stage, point_moved(cell, side, 1)))
            return false;
    return true;
}

static void draw_earth(const struct stage *stage, struct point cell)
{
    stage_stamp(stage, cell, (struct stamp){"burrow-earth", .image = scatter(cell)});
    if (scatter(cell) < FIND_IMAGES && !painter_is_plain(stage->painter) &&
        is_deep_earth(stage, cell))
        stage_stamp(stage, cell, (struct stamp){"burrow-find", .image = scatter(cell)});
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        if (side != DIRECTION_DOWN && !is_earth(stage, point_moved(cell, side, 1)))
            stage_stamp(stage, cell, (struct stamp){"burrow-rim", .turn = stamp_turn(side)});
    if (!is_earth(stage, point_moved(cell, DIRECTION_DOWN, 1)))
        stage_stamp(stage, cell, (struct stamp){.name = "burrow-face"});
}

static void draw_floor(const struct stage *stage, struct point cell)
{
    stage_stamp(stage, cell,
                (struct stamp){"burrow-floor", .image = 2 * scatter(cell) + (cell.x + cell.y) % 2});
    if (is_earth(stage, point_moved(cell, DIRECTION_UP, 1)))
        stage_stamp(stage, cell, (struct stamp){.name = "burrow-shade"});
}

static void draw_ice(const struct stage *stage, struct point cell, direction_set walled)
{
    stage_stamp(stage, cell, (struct stamp){.name = "burrow-ice"});
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        if (directions_have(walled, side) &&
            directions_have(walled, direction_turned(side, TURN_TO_RIGHT)))
            stage_stamp(stage, cell, (struct stamp){"burrow-ice-corner", .turn = stamp_turn(side)});
}

void burrow_ground_draw(const struct stage *stage, struct point cell)
{
    enum tile tile = burrow_tile(stage->burrow, cell);
    if (tile == TILE_WALL)
        draw_earth(stage, cell);
    else if (tile == TILE_WATER || tile == TILE_TURTLE)
        stage_stamp(stage, cell,
                    (struct stamp){"burrow-water", .image = stage_beat(stage, RIPPLE_PERIOD)});
    else if (tile_types[tile].footing == FOOTING_ICE)
        draw_ice(stage, cell, tile_types[tile].walled);
    else if (tile_types[tile].footing == FOOTING_FORCE)
        stage_stamp(stage, cell,
                    (struct stamp){"burrow-force", stage_beat(stage, BELT_PERIOD),
                                   .turn = stamp_turn(tile_types[tile].arrow)});
    else
        draw_floor(stage, cell);
}

/* A tile that has no row has no fixture. With a period it is animated. */
static const struct fixture {
    const char *sprite;
    int32_t period;
} fixtures[TILE_COUNT] = {
    [TILE_FIRE] = {"burrow-fire", FLICKER_PERIOD},
    [TILE_DIRT] = {"burrow-dirt", 0},
    [TILE_EGG] = {"burrow-egg", 0},
    [TILE_GATE] = {"burrow-gate", 0},
    [TILE_EXIT] = {"burrow-exit", GLOW_PERIOD},
    [TILE_BONUS] = {"burrow-bonus", 0},
    [TILE_PENALTY] = {"burrow-penalty", 0},
    [TILE_EXIT_PENALTY] = {"burrow-exit", GLOW_PERIOD},
    [TILE_BLUE_REAL] = {"burrow-blue-wall", 0},
    [TILE_BLUE_FAKE] = {"burrow-blue-wall", 0},
    [TILE_TURTLE] = {"burrow-turtle", RIPPLE_PERIOD},
    [TILE_TELEPORT] = {"burrow-teleport", FLICKER_PERIOD},
    [TILE_BLUE_BUTTON] = {"burrow-button", 0},
    [TILE_PLATE] = {"burrow-plate", 0},
    [TILE_SWITCH_OFF] = {"burrow-switch", 0},
    [TILE_SWITCH_ON] = {"burrow-switch", 0},
    [TILE_DOOR_OPEN] = {"burrow-door", 0},
    [TILE_DOOR_CLOSED] = {"burrow-door", 0},
    [TILE_DEN] = {"burrow-den", 0},
};

static int32_t frames_since_change(const struct burrow *burrow, struct point cell)
{
    frame_count changed_at = burrow_cell(burrow, cell)->changed_at;
    return changed_at == 0 ? INT32_MAX : burrow_now(burrow) - changed_at;
}

static int32_t still_image(const struct burrow *burrow, struct point cell, enum tile tile)
{
    switch (tile) {
    case TILE_GATE:
        return burrow->state->eggs == 0;
    case TILE_BLUE_BUTTON:
    case TILE_PLATE:
        return burrow_is_pressed(burrow, cell);
    case TILE_DOOR_OPEN:
    case TILE_DOOR_CLOSED:
        if (frames_since_change(burrow, cell) < DOOR_SWING)
            return DOOR_HALF;
        return tile == TILE_DOOR_OPEN ? DOOR_OPEN : DOOR_CLOSED;
    default:
        return tile == TILE_SWITCH_ON;
    }
}

void burrow_fixture_draw(const struct stage *stage, struct point cell)
{
    enum tile tile = burrow_tile(stage->burrow, cell);
    const struct fixture *fixture = &fixtures[tile];
    if (!fixture->sprite)
        return;
    int32_t image = fixture->period ? stage_beat(stage, fixture->period) + scatter(cell)
                                    : still_image(stage->burrow, cell, tile);
    stage_stamp(stage, cell, (struct stamp){fixture->sprite, .image = image});
    if (tile == TILE_EXIT_PENALTY)
        stage_stamp(stage, cell, (struct stamp){.name = "burrow-toll"});
}

static bool sparkles_when_taken(enum tile tile)
{
    return tile == TILE_EGG || tile == TILE_BONUS || tile == TILE_GATE || tile == TILE_BLUE_FAKE;
}

void burrow_effects_draw(const struct stage *stage, struct point cell)
{
    const struct burrow *burrow = stage->burrow;
    if (burrow_has_splash(burrow, cell)) {
        int32_t left = burrow_cell(burrow, cell)->splash_gone_at - burrow_now(burrow);
        int32_t image = max32(0, SPLASH_LIFE - left) * SPLASH_IMAGES / SPLASH_LIFE;
        stage_stamp(stage, cell, (struct stamp){"burrow-splash", .image = image});
    }
    if (burrow_tile(burrow, cell) == TILE_FIRE && burrow_is_pressed(burrow, cell))
        stage_stamp(stage, cell,
                    (struct stamp){"burrow-embers", .image = stage_beat(stage, FLICKER_PERIOD)});
    int32_t age = frames_since_change(burrow, cell);
    if (age < SPARKLE_LIFE && sparkles_when_taken(burrow_cell(burrow, cell)->former_tile))
        stage_stamp(stage, cell,
                    (struct stamp){"burrow-sparkle", .image = age * SPARKLE_IMAGES / SPARKLE_LIFE});
}
