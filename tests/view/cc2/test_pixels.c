/* The pixel picture: what must be told apart is, and what must stay hidden does. */
#include <string.h>

#include "base/array.h"
#include "base/hash.h"
#include "support/suite.h"
#include "view/grid/grid_geometry.h"
#include "view/picture.h"
#include "worlds/cc2/cc2_world.h"
#include "worlds/cc2/state/machines.h"

enum { SIDE = 3, MIDDLE = 4, MOST_LOOKS = 256, CLOSEST_DRAWN = 2, FURTHEST_DRAWN = 3 };

/* The middle cell of a small floor, which has Chip in its corner. */
struct exhibit {
    struct cc2_tile tile;
    bool has_actor;
    enum cc2_kind kind;
    enum direction facing;
    struct cc2_memory memory;
    int32_t steps;         /* still to go */
    direction_set powered; /* of its wires */
    bool has_eye, hides_logic;
    bool is_won; /* by a player of that kind, who left here */
    struct picture_options options;
};

static struct art *art;

static void load_art(void)
{
    art = art_load();
}

static void free_art(void)
{
    art_free(art);
}

static void adjust(struct cc2 *cc2, const struct exhibit *exhibit)
{
    if (exhibit->has_eye)
        cc2->actors[0].inventory.tools[0] = CC2_SECRET_EYE;
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        if (directions_have(exhibit->powered, side))
            cc2->circuits[cc2->sites[MIDDLE].circuits[side]].powered = true;
    if (exhibit->is_won) {
        cc2->state->ending = CC2_ALL_OUT;
        cc2->state->last_exit = (struct cc2_departure){CC2_GOT_OUT, exhibit->kind, MIDDLE};
    }
    if (exhibit->has_actor) {
        cc2->actors[1].memory = exhibit->memory;
        cc2->actors[1].steps = exhibit->steps;
        cc2->actors[1].length = exhibit->steps > 0 ? CC2_WALK_FRAMES : 0;
    }
}

static void draw(const struct exhibit *exhibit, const struct camera *camera, struct canvas *canvas)
{
    struct cc2_tile tiles[SIDE * SIDE] = {[MIDDLE] = exhibit->tile};
    struct cc2_actor_start actors[] = {{CC2_CHIP, 0, DIRECTION_DOWN, 0},
                                       {exhibit->kind, MIDDLE, exhibit->facing, 0}};
    struct cc2_level level = {.common = {.world = &cc2_world, .width = SIDE, .height = SIDE},
                              .tiles = tiles,
                              .actors = actors,
                              .actor_count = exhibit->has_actor ? 2 : 1,
                              .hides_logic = exhibit->hides_logic};
    level.survey = cc2_survey_make(&level);
    struct sim *sim = sim_start(&level.common);
    adjust((struct cc2 *)sim, exhibit);
    picture_draw(&(struct painter){canvas, art, camera, &exhibit->options}, sim);
    sim_free(sim);
    cc2_survey_free(level.survey);
}

static struct camera whole_map(int32_t zoom)
{
    return camera_whole((struct extent){SIDE * GRID_CELL_PIXELS, SIDE * GRID_CELL_PIXELS}, zoom);
}

/* A digest of the whole picture, since a cell can show on its neighbours. */
static uint64_t look(struct exhibit exhibit, int32_t zoom)
{
    struct canvas canvas = {0};
    struct camera camera = whole_map(zoom);
    draw(&exhibit, &camera, &canvas);
    uint64_t hash = HASH_START;
    for (int32_t i = 0; i < canvas.width * canvas.height; i++)
        hash = hash_byte(hash, canvas.pixels[i]);
    canvas_free(&canvas);
    return hash;
}

struct gallery {
    int32_t zoom, count;
    uint64_t looks[MOST_LOOKS];
};

/* Fails if it looks like any that is there. */
static void hang(struct gallery *gallery, struct exhibit exhibit)
{
    uint64_t its = look(exhibit, gallery->zoom);
    for (int32_t i = 0; i < gallery->count; i++)
        ck_assert_msg(gallery->looks[i] != its, "exhibit %d (%s) looks like exhibit %d",
                      gallery->count, cc2_tile_type(&exhibit.tile)->name, i);
    ck_assert_int_lt(gallery->count, MOST_LOOKS);
    gallery->looks[gallery->count++] = its;
}

static void hang_tile(struct gallery *gallery, struct cc2_tile tile)
{
    hang(gallery, (struct exhibit){.tile = tile});
}

static struct exhibit terrain_exhibit(enum cc2_terrain terrain)
{
    return (struct exhibit){.tile.terrain = (uint8_t)terrain};
}

static struct exhibit actor_exhibit(enum cc2_kind kind, enum direction facing)
{
    return (struct exhibit){.has_actor = true, .kind = kind, .facing = facing};
}

static struct exhibit with_eye(struct exhibit exhibit)
{
    exhibit.has_eye = true;
    return exhibit;
}

static struct exhibit debugged(struct exhibit exhibit)
{
    exhibit.options.shows_secrets = true;
    return exhibit;
}

START_TEST(no_two_kinds_look_alike)
{
    struct gallery gallery = {.zoom = _i};
    for (enum cc2_terrain terrain = 0; terrain < CC2_TERRAIN_COUNT; terrain++)
        hang(&gallery, debugged(terrain_exhibit(terrain)));
    for (enum cc2_item item = CC2_NO_ITEM + 1; item < CC2_ITEM_COUNT; item++)
        hang(&gallery, debugged((struct exhibit){.tile.item = (uint8_t)item}));
    for (enum cc2_kind kind = 0; kind < CC2_KIND_COUNT; kind++)
        hang(&gallery, debugged(actor_exhibit(kind, DIRECTION_DOWN)));
}
END_TEST

START_TEST(facings_and_progress_show)
{
    const cc2_kinds faceless =
        CC2_ONLY(DIRT_BLOCK) | CC2_ONLY(ICE_BLOCK) | CC2_ONLY(BLOB) | CC2_WRECKS;
    struct gallery gallery = {.zoom = _i};
    for (enum cc2_kind kind = 0; kind < CC2_KIND_COUNT; kind++) {
        enum direction facings = cc2_kinds_have(faceless, kind) ? 1 : DIRECTION_COUNT;
        for (enum direction facing = 0; facing < facings; facing++)
            hang(&gallery, with_eye(actor_exhibit(kind, facing)));
        struct exhibit moving = with_eye(actor_exhibit(kind, DIRECTION_UP));
        for (moving.steps = 3; moving.steps <= CC2_WALK_FRAMES; moving.steps += 3)
            hang(&gallery, moving);
    }
}
END_TEST

START_TEST(what_actors_remember_shows)
{
    struct gallery gallery = {.zoom = _i};
    struct exhibit block = actor_exhibit(CC2_DIRECTIONAL_BLOCK, DIRECTION_UP);
    for (; block.memory.arrows <= ALL_SIDES; block.memory.arrows++)
        hang(&gallery, block);
    struct exhibit rover = actor_exhibit(CC2_ROVER, DIRECTION_UP);
    for (; rover.memory.phase < CC2_ROVER_PHASES; rover.memory.phase++)
        hang(&gallery, rover);
    struct exhibit dynamite = actor_exhibit(CC2_LIT_DYNAMITE, DIRECTION_UP);
    dynamite.memory.countdown = CC2_FUSE_FRAMES;
    hang(&gallery, dynamite);
    dynamite.memory.countdown = CC2_FUSE_FRAMES / 16;
    hang(&gallery, dynamite);
}
END_TEST

START_TEST(marks_walled_sides_and_sealed_items_show)
{
    struct gallery gallery = {.zoom = _i};
    for (int32_t mark = CC2_FIRST_ARROW_LETTER; mark <= CC2_LAST_LETTER; mark++)
        hang_tile(&gallery, (struct cc2_tile){CC2_LETTER, .mark = (uint8_t)mark});
    for (int32_t colour = 0; colour < CC2_COLOUR_COUNT; colour++) {
        hang_tile(&gallery, (struct cc2_tile){CC2_CUSTOM_FLOOR, .mark = (uint8_t)colour});
        hang_tile(&gallery, (struct cc2_tile){CC2_CUSTOM_WALL, .mark = (uint8_t)colour});
    }
    for (direction_set sides = 0; sides <= ALL_SIDES; sides++)
        hang_tile(&gallery, (struct cc2_tile){.thin_walls = (uint8_t)sides});
    for (enum cc2_item item = CC2_NO_ITEM; item <= CC2_IC_CHIP; item++)
        hang_tile(&gallery, (struct cc2_tile){.item = (uint8_t)item, .no_sign = true});
    hang_tile(&gallery, (struct cc2_tile){.item = CC2_RED_KEY});
}
END_TEST

START_TEST(wires_their_power_and_tunnels_show)
{
    static const uint8_t terrains[] = {CC2_FLOOR,        CC2_STEEL_WALL,  CC2_BLUE_TELEPORT,
                                       CC2_RED_TELEPORT, CC2_PINK_BUTTON, CC2_BLACK_BUTTON,
                                       CC2_SWITCH_OFF};
    struct gallery gallery = {.zoom = _i};
    for (direction_set sides = 1; sides <= ALL_SIDES; sides++) {
        for (size_t i = 0; i < COUNT_OF(terrains); i++) {
            struct cc2_tile tile = {terrains[i], .wires = (uint8_t)sides};
            hang_tile(&gallery, tile);
            hang(&gallery, (struct exhibit){tile, .powered = sides});
        }
        hang_tile(&gallery, (struct cc2_tile){.tunnels = (uint8_t)sides});
    }
    hang(&gallery, (struct exhibit){.tile.wires = ALL_SIDES, .powered = UP_SIDE});
    hang(&gallery, (struct exhibit){.tile.wires = ALL_SIDES, .powered = LEFT_SIDE});
}
END_TEST

START_TEST(gates_and_tracks_show)
{
    struct gallery gallery = {.zoom = _i};
    for (enum cc2_terrain gate = CC2_NOT_GATE; gate < CC2_COUNTER_GATE; gate++)
        for (enum direction facing = 0; facing < DIRECTION_COUNT; facing++)
            hang_tile(&gallery, (struct cc2_tile){(uint8_t)gate, .facing = (uint8_t)facing});
    for (uint8_t digit = 0; digit <= 9; digit++)
        hang_tile(&gallery, (struct cc2_tile){CC2_COUNTER_GATE, .mark = digit});
    struct cc2_tile rails = {.terrain = CC2_RAILROAD};
    for (int32_t tracks = 0; tracks < 1 << CC2_TRACK_COUNT; tracks++) {
        rails.tracks = (uint8_t)tracks;
        hang_tile(&gallery, rails);
    }
    for (rails.has_switch = true; rails.track <= CC2_TRACK_COUNT; rails.track++)
        hang_tile(&gallery, rails);
}
END_TEST

static const struct {
    struct exhibit secret, disguise;
    bool fools_the_eye;
} secrets[] = {
    {.secret.tile.terrain = CC2_INVISIBLE_WALL},
    {.secret.tile.terrain = CC2_HIDDEN_WALL},
    {.secret.tile.terrain = CC2_FAKE_BLUE_WALL, .disguise.tile.terrain = CC2_REAL_BLUE_WALL},
    {.secret.tile.terrain = CC2_FAKE_GREEN_WALL, .disguise.tile.terrain = CC2_REAL_GREEN_WALL},
    {.secret = {.has_actor = true, .kind = CC2_FLOOR_MIMIC}},
    {.secret = {{CC2_WATER, .canopy = true}, .has_actor = true, .kind = CC2_GLIDER},
     .disguise.tile.canopy = true},
    {.secret.tile = {CC2_WALL, .canopy = true}, .disguise.tile.canopy = true},
    {.secret = {{CC2_FIRE, .item = CC2_BOMB}, .has_actor = true, .kind = CC2_DIRT_BLOCK},
     .disguise = {.has_actor = true, .kind = CC2_DIRT_BLOCK}},
    {.secret = {{CC2_WALL, .item = CC2_RED_KEY}, .has_actor = true, .kind = CC2_ICE_BLOCK},
     .disguise = {.has_actor = true, .kind = CC2_ICE_BLOCK}},
    {.secret.tile.item = CC2_EXTRA_CHIP, .disguise.tile.item = CC2_IC_CHIP, .fools_the_eye = true},
    {.secret = {{.wires = UP_SIDE, .tunnels = UP_SIDE}, .hides_logic = true},
     .fools_the_eye = true},
    {.secret = {.tile.terrain = CC2_AND_GATE, .hides_logic = true}, .fools_the_eye = true},
};

START_TEST(a_secret_looks_like_its_disguise_until_it_is_seen_through)
{
    enum { THUMBNAIL_ZOOM = 30 };
    struct exhibit secret = secrets[_i].secret;
    struct exhibit disguise = secrets[_i].disguise;
    for (int32_t zoom = ZOOM_CLOSEST; zoom <= THUMBNAIL_ZOOM; zoom++)
        ck_assert_uint_eq(look(secret, zoom), look(disguise, zoom));
    for (int32_t zoom = CLOSEST_DRAWN; zoom <= FURTHEST_DRAWN; zoom++) {
        bool fooled = look(with_eye(secret), zoom) == look(with_eye(disguise), zoom);
        ck_assert(fooled == secrets[_i].fools_the_eye);
        ck_assert_uint_ne(look(debugged(secret), zoom), look(debugged(disguise), zoom));
    }
}
END_TEST

START_TEST(a_directional_block_lets_its_cell_show)
{
    struct exhibit block = actor_exhibit(CC2_DIRECTIONAL_BLOCK, DIRECTION_UP);
    block.memory.arrows = ALL_SIDES;
    struct gallery gallery = {.zoom = _i};
    for (block.tile.item = CC2_NO_ITEM; block.tile.item <= CC2_IC_CHIP; block.tile.item++)
        hang(&gallery, block);
}
END_TEST

START_TEST(the_winner_stays_in_the_exit)
{
    struct gallery gallery = {.zoom = _i};
    struct exhibit exit = terrain_exhibit(CC2_EXIT);
    hang(&gallery, exit);
    exit.is_won = true;
    for (exit.kind = CC2_CHIP; exit.kind <= CC2_MELINDA; exit.kind++)
        hang(&gallery, exit);
}
END_TEST

/* The camera also sees past the map's edges. */
START_TEST(every_zoom_draws_every_pixel_and_shows_a_wall)
{
    struct camera camera = camera_make(whole_map(_i).world, (struct extent){81, 83}, _i);
    struct canvas canvas = {0};
    canvas_resize(&canvas, camera.view.width, camera.view.height);
    for (enum cc2_terrain terrain = 0; terrain < CC2_TERRAIN_COUNT; terrain++) {
        struct exhibit exhibit = debugged(terrain_exhibit(terrain));
        canvas_fill(&canvas, canvas_bounds(&canvas), INK_CLEAR);
        draw(&exhibit, &camera, &canvas);
        ck_assert_ptr_null(
            memchr(canvas.pixels, INK_CLEAR, (size_t)canvas.width * (size_t)canvas.height));
    }
    canvas_free(&canvas);
    ck_assert_uint_ne(look(terrain_exhibit(CC2_WALL), _i), look(terrain_exhibit(CC2_FLOOR), _i));
}
END_TEST

static void add_test_at_drawn_zooms(struct suite *suite, const TTest *test)
{
    add_loop_test(suite, test, CLOSEST_DRAWN, FURTHEST_DRAWN + 1);
}

void add_tests(struct suite *suite)
{
    use_fixture(suite, load_art, free_art);
    add_test_at_drawn_zooms(suite, no_two_kinds_look_alike);
    add_test_at_drawn_zooms(suite, facings_and_progress_show);
    add_test_at_drawn_zooms(suite, what_actors_remember_shows);
    add_test_at_drawn_zooms(suite, marks_walled_sides_and_sealed_items_show);
    add_test_at_drawn_zooms(suite, wires_their_power_and_tunnels_show);
    add_test_at_drawn_zooms(suite, gates_and_tracks_show);
    add_test_at_drawn_zooms(suite, a_directional_block_lets_its_cell_show);
    add_test_at_drawn_zooms(suite, the_winner_stays_in_the_exit);
    add_loop_test(suite, a_secret_looks_like_its_disguise_until_it_is_seen_through, 0,
                  COUNT_OF(secrets));
    add_loop_test(suite, every_zoom_draws_every_pixel_and_shows_a_wall, ZOOM_CLOSEST,
                  GRID_CELL_PIXELS + 1);
}
