#include <string.h>

#include "screen/palette.h"
#include "support/suite.h"
#include "view/mesh/gait.h"
#include "view/mesh/raster.h"
#include "view/paint/art.h"
#include "view/ranch/puppet.h"

enum { SIDE = 48, BLANK = 1 };

static struct canvas blank_canvas(int32_t side)
{
    struct canvas canvas = {0};
    canvas_resize(&canvas, side, side);
    canvas_fill(&canvas, (struct box){0, 0, side, side}, BLANK);
    return canvas;
}

static uint8_t colour_by_surface(const void *context, enum mesh_surface surface, struct vector rest)
{
    (void)context;
    (void)rest;
    return (uint8_t)(100 + surface);
}

/* Two triangles that cut through each other: the hide is nearer on the left of x = 4. */
START_TEST(the_nearest_surface_shows_in_either_order_and_backs_do_not)
{
    struct mesh_vertex vertices[] = {
        {{0, 0, 4}, SURFACE_HIDE}, {{16, 0, -12}, SURFACE_HIDE}, {{0, 16, 4}, SURFACE_HIDE},
        {{0, 0, 0}, SURFACE_LEG},  {{16, 0, 0}, SURFACE_LEG},    {{0, 16, 0}, SURFACE_LEG},
        {{0, 0, 9}, SURFACE_TOE},  {{0, 16, 9}, SURFACE_TOE},    {{16, 0, 9}, SURFACE_TOE}};
    struct mesh_triangle triangles[3] = {[2] = {{6, 7, 8}}};
    triangles[_i] = (struct mesh_triangle){{0, 1, 2}};
    triangles[1 - _i] = (struct mesh_triangle){{3, 4, 5}};
    struct influence influences[9];
    for (int32_t i = 0; i < 9; i++)
        influences[i] = (struct influence){{0, 0}, {1, 0}};
    struct skin skin = {.mesh = {vertices, triangles, .vertex_count = 9, .triangle_count = 3},
                        .influences = influences};
    struct stance stance = {.bones = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}}}};
    struct canvas canvas = blank_canvas(16);
    raster_draw(&canvas, (struct point){0, 16}, &skin, &stance,
                &(struct raster_style){.colour = colour_by_surface, .unlit = true});

    const uint8_t *row = &canvas.pixels[10 * 16];
    ck_assert_int_eq(row[0], 100 + SURFACE_HIDE);
    ck_assert_int_eq(row[3], 100 + SURFACE_HIDE);
    ck_assert_int_eq(row[4], 100 + SURFACE_LEG);
    ck_assert_int_eq(row[9], 100 + SURFACE_LEG);
    ck_assert_int_eq(row[11], BLANK);
    canvas_free(&canvas);
}
END_TEST

static struct puppet standing(float facing, float scale)
{
    static const struct variant variant = {.colours = {71, 187, 209, 28}};
    return (struct puppet){
        .pose = gait_pose(&(struct gait_motion){.facing = facing, .size = 1}, &(struct posture){0}),
        .variant = &variant,
        .feet = {SIDE / 2, SIDE / 2},
        .scale = scale};
}

static struct canvas picture_of(struct puppet puppet, int32_t side)
{
    struct art *art = art_load();
    struct canvas canvas = blank_canvas(side);
    puppet_draw(&canvas, art_skin(art, SKIN_TRICERATOPS), &puppet);
    art_free(art);
    return canvas;
}

/* Without the outline. */
static struct box size_of(struct puppet puppet)
{
    struct canvas canvas = picture_of(puppet, SIDE);
    struct point low = {SIDE, SIDE};
    struct point high = {0, 0};
    for (int32_t i = 0; i < SIDE * SIDE; i++)
        if (canvas.pixels[i] != BLANK) {
            low = (struct point){min32(low.x, i % SIDE), min32(low.y, i / SIDE)};
            high = (struct point){max32(high.x, i % SIDE), max32(high.y, i / SIDE)};
        }
    canvas_free(&canvas);
    return (struct box){low.x + 1, low.y + 1, high.x - low.x - 1, high.y - low.y - 1};
}

START_TEST(it_is_about_32_by_18_and_narrows_as_it_swings_round)
{
    struct box side_on = size_of(standing(1, 1));
    ck_assert_int_le(abs32(side_on.width - 32), 2);
    ck_assert_int_le(abs32(side_on.height - 18), 1);
    ck_assert_int_eq(side_on.top + side_on.height - 1, SIDE / 2);
    ck_assert_int_eq(size_of(standing(-1, 1)).width, side_on.width);
    ck_assert_int_lt(size_of(standing(0.4f, 1)).width, side_on.width - 4);
    ck_assert_int_lt(size_of(standing(0, 1)).width, 18);
}
END_TEST

START_TEST(horns_show_at_every_zoom)
{
    struct canvas canvas = picture_of(standing(1, 1 / (float)_i), SIDE);
    int32_t ivory = 0;
    for (int32_t i = 0; i < SIDE * (SIDE / 2 - 10 / _i + 1); i++)
        ivory += i % SIDE > SIDE / 2 + 7 / _i && palette_brightness(canvas.pixels[i]) > 240;
    ck_assert_int_gt(ivory, 0);
    canvas_free(&canvas);
}
END_TEST

START_TEST(the_edge_of_the_canvas_only_cuts_the_picture)
{
    enum { WINDOW = 12, LEFT_EDGE = 22, TOP_EDGE = 9 };
    struct puppet puppet = standing(1, 1);
    struct canvas whole = picture_of(puppet, SIDE);
    puppet.feet = (struct point){puppet.feet.x - LEFT_EDGE, puppet.feet.y - TOP_EDGE};
    struct canvas part = picture_of(puppet, WINDOW);
    for (int32_t y = 0; y < WINDOW; y++)
        ck_assert_mem_eq(&part.pixels[y * WINDOW], &whole.pixels[(TOP_EDGE + y) * SIDE + LEFT_EDGE],
                         WINDOW);
    canvas_free(&whole);
    canvas_free(&part);
}
END_TEST

START_TEST(each_pattern_differs_from_every_other_in_the_same_colours)
{
    struct canvas pictures[PATTERN_COUNT];
    for (enum pattern pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        struct puppet puppet = standing(1, 1 / (float)_i);
        struct variant variant = *puppet.variant;
        variant.pattern = pattern;
        puppet.variant = &variant;
        pictures[pattern] = picture_of(puppet, SIDE);
        for (enum pattern other = 0; other < pattern; other++)
            ck_assert_msg(
                memcmp(pictures[pattern].pixels, pictures[other].pixels, (size_t)SIDE * SIDE) != 0,
                "patterns %d and %d", pattern, other);
    }
    for (enum pattern pattern = 0; pattern < PATTERN_COUNT; pattern++)
        canvas_free(&pictures[pattern]);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, the_nearest_surface_shows_in_either_order_and_backs_do_not, 0, 2);
    add_test(suite, it_is_about_32_by_18_and_narrows_as_it_swings_round);
    add_loop_test(suite, horns_show_at_every_zoom, 1, 5);
    add_test(suite, the_edge_of_the_canvas_only_cuts_the_picture);
    add_loop_test(suite, each_pattern_differs_from_every_other_in_the_same_colours, 1, 3);
}
