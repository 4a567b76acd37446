/* Each cell: its ground, the fixture that stands on it, and passing effects. */
#include "base/table.h"
#include "view/burrow/grounds.h"

/* In frames an image. */
enum { FLICKER_PERIOD = 6, GLOW_PERIOD = 30 };

/* In frames. */
enum { DOOR_SWING = 4, SPARKLE_LIFE = 12 };

enum { SPLASH_IMAGES = 4, SPARKLE_IMAGES = 3 };

static int32_t frames_since_change(const struct burrow *burrow, struct point cell)
{
    frame_count changed_at = burrow_cell(burrow, cell)->changed_at;
    return changed_at == 0 ? INT32_MAX : burrow_now(burrow) - changed_at;
}

static int32_t gate_image(const struct burrow *burrow, struct point cell)
{
    enum { LOCKED, UNLOCKED };
    (void)cell;
    return burrow->state->eggs == 0 ? UNLOCKED : LOCKED;
}

static int32_t button_image(const struct burrow *burrow, struct point cell)
{
    enum { RAISED, PRESSED };
    return burrow_is_pressed(burrow, cell) ? PRESSED : RAISED;
}

static int32_t switch_image(const struct burrow *burrow, struct point cell)
{
    enum { OFF, ON };
    return burrow_tile(burrow, cell) == TILE_SWITCH_ON ? ON : OFF;
}

static int32_t door_image(const struct burrow *burrow, struct point cell)
{
    enum { OPEN, HALF_OPEN, CLOSED };
    if (frames_since_change(burrow, cell) < DOOR_SWING)
        return HALF_OPEN;
    return burrow_tile(burrow, cell) == TILE_DOOR_OPEN ? OPEN : CLOSED;
}

/* Only the ground is required. Strings name sprites. */
struct tile_art {
    void (*ground)(const struct grid_view *view, struct point cell);
    const char *fixture;       /* stands on the ground, over any wire */
    const char *badge;         /* over the fixture */
    const char *over_occupant; /* flickers over a mover that is at rest there */
    int32_t (*image)(const struct burrow *burrow, struct point cell); /* of the fixture */
    int32_t period; /* or else it is animated, at so many frames an image */
    bool sparkles;  /* when it turns into another tile */
};

TABLE_BEGIN(tile_arts);
static const struct tile_art tile_arts[] = {
    [ROW(TILE_FLOOR)] = {.ground = ground_floor},
    [ROW(TILE_WALL)] = {.ground = ground_earth},
    [ROW(TILE_WATER)] = {.ground = ground_water},
    [ROW(TILE_FIRE)] = {ground_floor, .fixture = "burrow-fire", .period = FLICKER_PERIOD,
                        .over_occupant = "burrow-embers"},
    [ROW(TILE_DIRT)] = {ground_floor, .fixture = "burrow-dirt"},
    [ROW(TILE_EGG)] = {ground_floor, .fixture = "burrow-egg", .sparkles = true},
    [ROW(TILE_GATE)] = {ground_floor, .fixture = "burrow-gate", .image = gate_image,
                        .sparkles = true},
    [ROW(TILE_EXIT)] = {ground_floor, .fixture = "burrow-exit", .period = GLOW_PERIOD},
    [ROW(TILE_BONUS)] = {ground_floor, .fixture = "burrow-bonus", .sparkles = true},
    [ROW(TILE_PENALTY)] = {ground_floor, .fixture = "burrow-penalty"},
    [ROW(TILE_EXIT_PENALTY)] = {ground_floor, .fixture = "burrow-exit", .period = GLOW_PERIOD,
                                .badge = "burrow-toll"},
    [ROW(TILE_BLUE_REAL)] = {ground_floor, .fixture = "burrow-blue-wall"},
    [ROW(TILE_BLUE_FAKE)] = {ground_floor, .fixture = "burrow-blue-wall", .sparkles = true},
    [ROW(TILE_TURTLE)] = {ground_water, .fixture = "burrow-turtle", .period = RIPPLE_PERIOD},
    [ROW(TILE_ICE)] = {.ground = ground_ice},
    [ROW(TILE_ICE_UL)] = {.ground = ground_ice},
    [ROW(TILE_ICE_UR)] = {.ground = ground_ice},
    [ROW(TILE_ICE_DL)] = {.ground = ground_ice},
    [ROW(TILE_ICE_DR)] = {.ground = ground_ice},
    [ROW(TILE_FORCE_UP)] = {.ground = ground_force},
    [ROW(TILE_FORCE_RIGHT)] = {.ground = ground_force},
    [ROW(TILE_FORCE_DOWN)] = {.ground = ground_force},
    [ROW(TILE_FORCE_LEFT)] = {.ground = ground_force},
    [ROW(TILE_TELEPORT)] = {ground_floor, .fixture = "burrow-teleport", .period = FLICKER_PERIOD},
    [ROW(TILE_BLUE_BUTTON)] = {ground_floor, .fixture = "burrow-button", .image = button_image},
    [ROW(TILE_PLATE)] = {ground_floor, .fixture = "burrow-plate", .image = button_image},
    [ROW(TILE_SWITCH_OFF)] = {ground_floor, .fixture = "burrow-switch", .image = switch_image},
    [ROW(TILE_SWITCH_ON)] = {ground_floor, .fixture = "burrow-switch", .image = switch_image},
    [ROW(TILE_DOOR_OPEN)] = {ground_floor, .fixture = "burrow-door", .image = door_image},
    [ROW(TILE_DOOR_CLOSED)] = {ground_floor, .fixture = "burrow-door", .image = door_image},
    [ROW(TILE_DEN)] = {ground_floor, .fixture = "burrow-den"},
};
TABLE_END(tile_arts, TILE_COUNT);

void burrow_ground_draw(const struct grid_view *view, struct point cell)
{
    tile_arts[burrow_tile(burrow_of(view->sim), cell)].ground(view, cell);
}

static int32_t fixture_image(const struct grid_view *view, struct point cell,
                             const struct tile_art *art)
{
    if (art->period > 0)
        return animation_step(view, art->period) + cell_scatter(cell);
    return art->image ? art->image(burrow_of(view->sim), cell) : 0;
}

void burrow_fixture_draw(const struct grid_view *view, struct point cell)
{
    const struct tile_art *art = &tile_arts[burrow_tile(burrow_of(view->sim), cell)];
    if (!art->fixture)
        return;
    paint_cell(view, cell,
               (struct cell_sprite){art->fixture, .image = fixture_image(view, cell, art)});
    if (art->badge)
        paint_cell(view, cell, (struct cell_sprite){.name = art->badge});
}

void burrow_effects_draw(const struct grid_view *view, struct point cell)
{
    const struct burrow *burrow = burrow_of(view->sim);
    const struct burrow_cell *state = burrow_cell(burrow, cell);
    if (burrow_has_splash(burrow, cell)) {
        int32_t left = state->splash_gone_at - burrow_now(burrow);
        int32_t image = max32(0, SPLASH_LIFE - left) * SPLASH_IMAGES / SPLASH_LIFE;
        paint_cell(view, cell, (struct cell_sprite){"burrow-splash", .image = image});
    }
    const char *over_occupant = tile_arts[state->tile].over_occupant;
    if (over_occupant && burrow_is_pressed(burrow, cell))
        paint_cell(
            view, cell,
            (struct cell_sprite){over_occupant, .image = animation_step(view, FLICKER_PERIOD)});
    int32_t age = frames_since_change(burrow, cell);
    if (age < SPARKLE_LIFE && tile_arts[state->former_tile].sparkles)
        paint_cell(
            view, cell,
            (struct cell_sprite){"burrow-sparkle", .image = age * SPARKLE_IMAGES / SPARKLE_LIFE});
}
