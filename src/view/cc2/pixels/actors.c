/* Each actor, part way along its move. */
#include "base/table.h"
#include "screen/palette.h"
#include "view/cc2/pixels/layers.h"

/* The sprites of what stands upright, and so cannot be turned. */
struct poses {
    const char *up, *side, *down;
    const char *cheering; /* a player's */
};

struct actor_art {
    uint8_t speck;
    bool turns; /* to show its facing */
    struct cell_sprite sprite;
    int32_t (*image)(const struct spot *spot); /* counted from the sprite's */
    const struct poses *poses;                 /* instead of the sprite's name */
    void (*detail)(const struct spot *spot, struct point middle);
};

/* The second of two images for half of each move. */
static int32_t scuttle(const struct spot *spot)
{
    const struct cc2_actor *actor = spot->seen.actor;
    return cc2_has_move(actor) && 2 * actor->steps > actor->length;
}

static int32_t stride(const struct spot *spot)
{
    const struct cc2_actor *actor = spot->seen.actor;
    return cc2_has_move(actor) && actor->slide == CC2_NO_SLIDE ? 1 + scuttle(spot) : 0;
}

static int32_t hollow_if_seen_through(const struct spot *spot)
{
    return spot->seen.is_seen_through;
}

static int32_t fuse(const struct spot *spot)
{
    enum { FLICKER_FRAMES = 8, FLASHING_IMAGES = 2 };
    int32_t left = spot->seen.actor->memory.countdown;
    return (left <= CC2_FRAMES_PER_SECOND ? FLASHING_IMAGES : 0) + left / FLICKER_FRAMES % 2;
}

static int32_t fading(const struct spot *spot)
{
    enum { IMAGES = 4 };
    int32_t age = CC2_WRECK_FRAMES - spot->seen.actor->memory.countdown;
    return clamp32(age * IMAGES / CC2_WRECK_FRAMES, 0, IMAGES - 1);
}

static void draw_arrows(const struct spot *spot, struct point middle)
{
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        if (directions_have(spot->seen.actor->memory.arrows, side))
            paint_cell_around(spot->view, middle,
                              (struct cell_sprite){"cc2-frame-arrow", .turn = turn_to_face(side)});
}

static void draw_phase(const struct spot *spot, struct point middle)
{
    paint_cell_around(
        spot->view, middle,
        (struct cell_sprite){"cc2-rover-phase", .image = spot->seen.actor->memory.phase});
}

static uint8_t silvered(uint8_t colour, uint8_t behind)
{
    static const uint8_t silver[] = {16, 60, 60, 67, 67, 110, 146, 189};
    (void)behind;
    return silver[palette_brightness(colour) * (int32_t)COUNT_OF(silver) / (UINT8_MAX + 1)];
}

static uint8_t dimmed(uint8_t colour, uint8_t behind)
{
    enum { DIMNESS = 35 };
    (void)behind;
    return palette_mix(colour, CUBE(0, 0, 0), DIMNESS);
}

static const struct poses chip = {"cc2-chip-up", "cc2-chip-side", "cc2-chip-down",
                                  "cc2-chip-cheering"};
static const struct poses melinda = {"cc2-melinda-up", "cc2-melinda-side", "cc2-melinda-down",
                                     "cc2-melinda-cheering"};
static const struct poses teeth = {"cc2-teeth-up", "cc2-teeth-side", "cc2-teeth-down", NULL};
static const struct poses ghost = {"cc2-ghost-up", "cc2-ghost-side", "cc2-ghost-down", NULL};

#define CRAWLER(colour, ...) colour, .sprite = {__VA_ARGS__}, .image = scuttle, .turns = true

TABLE_BEGIN(actor_arts);
static const struct actor_art actor_arts[] = {
    [ROW(CC2_CHIP)] = {CUBE(1, 5, 5), .image = stride, .poses = &chip},
    [ROW(CC2_MELINDA)] = {CUBE(5, 1, 4), .image = stride, .poses = &melinda},
    [ROW(CC2_MIRROR_CHIP)] = {CUBE(2, 3, 4), .sprite = {.blend = silvered}, .image = stride,
                              .poses = &chip},
    [ROW(CC2_MIRROR_MELINDA)] = {CUBE(3, 3, 4), .sprite = {.blend = silvered}, .image = stride,
                                 .poses = &melinda},
    [ROW(CC2_DIRT_BLOCK)] = {CUBE(4, 3, 2), .sprite = {.name = "cc2-dirt-block"},
                             .image = hollow_if_seen_through},
    [ROW(CC2_ICE_BLOCK)] = {CUBE(0, 4, 4), .sprite = {.name = "cc2-ice-block"},
                            .image = hollow_if_seen_through},
    [ROW(CC2_DIRECTIONAL_BLOCK)] = {CUBE(3, 2, 5), .sprite = {.name = "cc2-frame-block"},
                                    .turns = true, .detail = draw_arrows},
    [ROW(CC2_ANT)] = {CRAWLER(CUBE(5, 2, 0), .name = "cc2-ant")},
    [ROW(CC2_CENTIPEDE)] = {CRAWLER(CUBE(4, 1, 5), .name = "cc2-centipede")},
    [ROW(CC2_GLIDER)] = {CRAWLER(CUBE(4, 5, 5), .name = "cc2-glider")},
    [ROW(CC2_FIREBALL)] = {CRAWLER(CUBE(5, 3, 0), .name = "cc2-fireball")},
    [ROW(CC2_BALL)] = {CRAWLER(CUBE(5, 1, 3), .name = "cc2-ball")},
    [ROW(CC2_WALKER)] = {CRAWLER(CUBE(0, 4, 3), .name = "cc2-walker")},
    [ROW(CC2_BLOB)] = {CUBE(2, 5, 0), .sprite = {.name = "cc2-blob"}, .image = scuttle},
    [ROW(CC2_RED_TEETH)] = {MIDDLE_SHADE, .sprite = {.image = 0, .shades = red_shades},
                            .image = scuttle, .poses = &teeth},
    [ROW(CC2_BLUE_TEETH)] = {LIGHT_SHADE, .sprite = {.image = 2, .shades = blue_shades},
                             .image = scuttle, .poses = &teeth},
    [ROW(CC2_FLOOR_MIMIC)] = {CRAWLER(GREY(12), .name = "cc2-floor-mimic")},
    [ROW(CC2_BLUE_TANK)] = {CRAWLER(LIGHT_SHADE, "cc2-blue-tank", .shades = blue_shades)},
    [ROW(CC2_YELLOW_TANK)] = {CRAWLER(LIGHT_SHADE, "cc2-yellow-tank", .shades = yellow_shades)},
    [ROW(CC2_ROVER)] = {GREY(20), .sprite = {.name = "cc2-rover"}, .turns = true,
                        .detail = draw_phase},
    [ROW(CC2_GHOST)] = {CUBE(4, 4, 5), .poses = &ghost},
    [ROW(CC2_ROLLING_BALL)] = {CRAWLER(CUBE(2, 1, 5), .name = "cc2-rolling-ball")},
    [ROW(CC2_LIT_DYNAMITE)] = {CUBE(5, 1, 1), .sprite = {.name = "cc2-lit-dynamite"}, .image = fuse,
                               .turns = true},
    [ROW(CC2_SPLASH)] = {CUBE(4, 5, 5), .sprite = {.name = "cc2-splash"}, .image = fading},
    [ROW(CC2_EXPLOSION)] = {CUBE(5, 5, 2), .sprite = {.name = "cc2-explosion"}, .image = fading},
};
TABLE_END(actor_arts, CC2_KIND_COUNT);

static const char *pose_facing(const struct poses *poses, enum direction facing)
{
    if (facing == DIRECTION_UP)
        return poses->up;
    return facing == DIRECTION_DOWN ? poses->down : poses->side;
}

/* Through a frame or a hollow block, an outline would hide what it is meant to show. */
static bool is_outlined(const struct cc2_actor *actor)
{
    return !cc2_is(actor, CC2_BLOCKS | CC2_WRECKS);
}

static struct cell_sprite actor_sprite(const struct spot *spot, const struct actor_art *art)
{
    const struct cc2_actor *actor = spot->seen.actor;
    struct cell_sprite sprite = art->sprite;
    sprite.outlined = is_outlined(actor);
    if (art->image)
        sprite.image += art->image(spot);
    if (art->turns)
        sprite.turn = turn_to_face(actor->facing);
    if (art->poses) {
        sprite.name = pose_facing(art->poses, actor->facing);
        sprite.flip = actor->facing == DIRECTION_LEFT;
    }
    if (cc2_is(actor, CC2_PLAYERS) && !spot_has_active_player(spot))
        sprite.blend = dimmed;
    return sprite;
}

static uint8_t blackened(uint8_t colour, uint8_t behind)
{
    (void)colour;
    (void)behind;
    return CUBE(0, 0, 0);
}

/* A whole black outline, which may spill out of the cell, sets the active player apart. */
static void draw_silhouette(const struct grid_view *view, struct point middle,
                            struct cell_sprite sprite)
{
    sprite.blend = blackened;
    sprite.outlined = false;
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        paint_cell_around(view, point_moved(middle, side, view->painter->camera->zoom), sprite);
}

void cc2_actor_draw(const struct spot *spot)
{
    const struct cc2_actor *actor = spot->seen.actor;
    const struct actor_art *art = &actor_arts[cc2_kind_of(actor)];
    struct point middle =
        grid_moving_middle(spot->cell, actor->facing, actor->steps, actor->length);
    struct cell_sprite sprite = actor_sprite(spot, art);
    if (spot_has_active_player(spot))
        draw_silhouette(spot->view, middle, sprite);
    paint_figure(spot->view, middle, sprite);
    if (art->detail)
        art->detail(spot, middle);
}

/* The last player out stays to cheer. */
void cc2_winner_draw(const struct grid_view *view)
{
    const struct cc2 *cc2 = cc2_of(view->sim);
    const struct cc2_departure *last = &cc2->state->last_exit;
    if (cc2->state->ending == CC2_ALL_OUT && last->cause != CC2_CARRIES_ON)
        paint_cell(view, cc2_place_of(cc2->level, last->at),
                   (struct cell_sprite){actor_arts[last->kind].poses->cheering, .outlined = true});
}

uint8_t cc2_actor_speck(const struct cc2_actor *actor)
{
    const struct actor_art *art = &actor_arts[cc2_kind_of(actor)];
    return colour_among(art->sprite.shades, art->speck);
}
