#include "base/array.h"
#include "support/suite.h"
#include "view/paint/camera.h"

static const struct extent small_window = {80, 42}, large_window = {200, 94};
static const struct extent wide_level = {600, 255};

START_TEST(the_default_zoom_is_the_closest_that_shows_everything)
{
    static const struct {
        struct extent world, view;
        int32_t zoom;
    } cases[] = {
        {{80, 42}, {80, 42}, 1},   {{81, 42}, {80, 42}, 2},    {{160, 84}, {80, 42}, 2},
        {{160, 85}, {80, 42}, 3},  {{240, 126}, {80, 42}, 3},  {{320, 168}, {80, 42}, 4},
        {{600, 256}, {80, 42}, 4}, {{320, 168}, {200, 94}, 2}, {{160, 84}, {200, 94}, 1},
        {{160, 84}, {0, 0}, 4},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ck_assert_int_eq(camera_default_zoom(cases[i].world, cases[i].view), cases[i].zoom);
    ck_assert_int_eq(camera_fitting_zoom(wide_level, small_window), 8);
}
END_TEST

START_TEST(a_small_level_stays_centred)
{
    struct camera camera = camera_make((struct extent){240, 126}, large_window, 2);
    camera_pan(&camera, (struct point){30, -30});
    ck_assert(!camera_follow(&camera, (struct point){0, 0}, true));
    ck_assert(camera_shows_all(&camera));
    ck_assert_int_eq(camera.origin.x, -40);
    ck_assert_int_eq(camera.origin.y, -15);
}
END_TEST

START_TEST(panning_reaches_every_edge_and_stops_there)
{
    struct camera camera = camera_make(wide_level, small_window, _i);
    ck_assert(!camera_shows_all(&camera));
    camera_pan(&camera, (struct point){9999, 9999});
    struct box last = camera_box_to_canvas(&camera, (struct box){599, 254, 1, 1});
    ck_assert_int_eq(last.left, small_window.width - 1);
    ck_assert_int_eq(last.top, small_window.height - 1);
    camera_pan(&camera, (struct point){-9999, -9999});
    struct point first = camera_to_canvas(&camera, (struct point){0, 0});
    ck_assert_int_eq(first.x, 0);
    ck_assert(first.y == 0 || first.y == 1);
}
END_TEST

START_TEST(it_moves_up_and_down_by_whole_cells)
{
    struct camera camera = camera_make(wide_level, small_window, _i);
    int32_t start = camera.origin.y;
    for (int32_t y = -20; y < 280; y += 7) {
        camera_follow(&camera, (struct point){300, y}, y % 2 == 0);
        ck_assert_int_eq((camera.origin.y - start) % 2, 0);
    }
}
END_TEST

START_TEST(a_canvas_pixel_comes_back_from_the_world)
{
    struct camera camera = camera_make((struct extent){50, 30}, small_window, _i);
    for (int32_t i = 0; i < small_window.height; i++) {
        struct point world = camera_to_world(&camera, (struct point){i, i});
        struct point back = camera_to_canvas(&camera, world);
        ck_assert(back.x == i && back.y == i);
        ck_assert(box_contains(camera_seen(&camera), world));
    }
}
END_TEST

/* Returns how many pictures it took. */
static int32_t follow_to_rest(struct camera *camera, struct point target, bool smoothly)
{
    int32_t moves = 0;
    while (camera_follow(camera, target, smoothly))
        ck_assert_int_lt(++moves, 100);
    ck_assert(box_contains(camera_seen(camera), target));
    return moves;
}

START_TEST(following_glides_or_jumps_and_then_rests)
{
    struct camera camera = camera_make(wide_level, small_window, _i);
    ck_assert_int_eq(follow_to_rest(&camera, (struct point){305, 130}, true), 0);
    ck_assert_int_gt(follow_to_rest(&camera, (struct point){590, 3}, true), 2);
    ck_assert_int_eq(follow_to_rest(&camera, (struct point){20, 250}, false), 1);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, the_default_zoom_is_the_closest_that_shows_everything);
    add_test(suite, a_small_level_stays_centred);
    const TTest *at_every_zoom[] = {
        panning_reaches_every_edge_and_stops_there, it_moves_up_and_down_by_whole_cells,
        a_canvas_pixel_comes_back_from_the_world, following_glides_or_jumps_and_then_rests};
    for (size_t i = 0; i < COUNT_OF(at_every_zoom); i++)
        add_loop_test(suite, at_every_zoom[i], ZOOM_CLOSEST, ZOOM_FURTHEST + 1);
}
