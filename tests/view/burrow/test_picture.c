/* The picture of a burrow, at each zoom and with or without colours. */

#include "base/hash.h"
#include "screen/palette.h"
#include "support/burrows.h"
#include "support/suite.h"
#include "view/burrow/burrow_picture.h"
#include "view/picture.h"

enum { LIT = 110 };

/* A digest of the whole picture: in colour, or else of only which pixels a plain terminal lights.
 */
static uint64_t look(const struct art *art, const struct sim *sim, int32_t zoom, bool colour)
{
    struct canvas canvas = {0};
    struct camera camera = camera_whole(picture_extent(sim), zoom);
    struct picture_options options = {.display.colours = colour ? COLOURS_256 : COLOURS_NONE};
    picture_draw(&(struct painter){&canvas, art, &camera, &options}, sim);
    uint64_t hash = HASH_START;
    for (int32_t i = 0; i < canvas.width * canvas.height; i++)
        hash = hash_byte(hash,
                         colour ? canvas.pixels[i] : palette_brightness(canvas.pixels[i]) >= LIT);
    canvas_free(&canvas);
    return hash;
}

static uint64_t look_at(const struct art *art, const char *map, const char *things, int32_t zoom,
                        bool colour)
{
    struct dig dig = dig_start(map, things, "");
    uint64_t hash = look(art, dig.sim, zoom, colour);
    dig_free(&dig);
    return hash;
}

START_TEST(tiles_differ_in_shape_but_for_the_blue_walls)
{
    struct art *art = art_load();
    uint64_t looks[TILE_COUNT];
    for (enum tile tile = 0; tile < TILE_COUNT; tile++) {
        looks[tile] =
            look_at(art, (char[]){'.', tile_types[tile].letter, 0}, "keeper 0 0 up", _i, false);
        for (enum tile other = 0; other < tile; other++)
            ck_assert_msg((looks[tile] == looks[other]) ==
                              (tile == TILE_BLUE_FAKE && other == TILE_BLUE_REAL),
                          "%s and %s", tile_types[tile].name, tile_types[other].name);
    }
    ck_assert_uint_eq(look_at(art, ".B", "keeper 0 0 up", _i, true),
                      look_at(art, ".b", "keeper 0 0 up", _i, true));
    art_free(art);
}
END_TEST

START_TEST(each_habit_and_facing_has_its_own_shape)
{
    struct art *art = art_load();
    uint64_t looks[HABIT_COUNT * DIRECTION_COUNT];
    for (size_t i = 0; habit_names[i / DIRECTION_COUNT]; i++) {
        char things[64] = "";
        text_append(things, sizeof things, "keeper 0 0 up; weasel 1 0 %s %s",
                    direction_names[i % DIRECTION_COUNT], habit_names[i / DIRECTION_COUNT]);
        looks[i] = look_at(art, "..", things, _i, false);
        for (size_t other = 0; other < i; other++)
            ck_assert_msg(looks[i] != looks[other], "%s", things);
    }
    art_free(art);
}
END_TEST

START_TEST(a_walk_glides_evenly_from_cell_to_cell)
{
    struct dig dig = dig_start(".....", "keeper 0 0 up", "1 hold right");
    const struct burrow *burrow = burrow_of(dig.sim);
    sim_run_until(dig.sim, clock_frame(1, FRAME_SECOND));
    for (int32_t frames = 1; frames < 3 * WALK_LENGTH; frames++) {
        sim_run_frame(dig.sim);
        int32_t x = burrow_mover_middle(burrow, &burrow->movers[0]).x;
        ck_assert_int_eq(x, GRID_CELL_PIXELS / 2 + frames * GRID_CELL_PIXELS / WALK_LENGTH);
    }
    dig_free(&dig);
}
END_TEST

START_TEST(the_same_state_gives_the_same_picture_at_any_zoom)
{
    enum { FRAMES = 60, THUMBNAIL_ZOOM = 9 };
    struct art *art = art_load();
    struct dig dig = dig_at_random((uint32_t)_i);
    struct sim *copy = sim_start(dig.level);
    for (int32_t frame = 0; frame < FRAMES; frame++) {
        int32_t zoom = 1 + frame % THUMBNAIL_ZOOM;
        sim_run_frame(dig.sim);
        sim_copy(copy, dig.sim);
        ck_assert_uint_eq(look(art, dig.sim, zoom, true), look(art, copy, zoom, true));
    }
    sim_free(copy);
    dig_free(&dig);
    art_free(art);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, tiles_differ_in_shape_but_for_the_blue_walls, ZOOM_CLOSEST,
                  ZOOM_FURTHEST + 1);
    add_loop_test(suite, each_habit_and_facing_has_its_own_shape, ZOOM_CLOSEST, ZOOM_FURTHEST + 1);
    add_test(suite, a_walk_glides_evenly_from_cell_to_cell);
    add_loop_test(suite, the_same_state_gives_the_same_picture_at_any_zoom, 0, 4);
}
