/* A field in a window that is larger than it is. `_i` is the zoom. */
#include "support/fields.h"
#include "view/field/scenery/patch_grid.h"
#include "view/picture.h"

#define PLOT "[level]\nsize = 96 72\nwater = 400\ngoal = none\n[scenery]\nrect = 0 48 96 24\n"

static struct camera camera_round(const struct field *field, int32_t zoom)
{
    return camera_make(picture_extent(&field->sim), (struct extent){288 / zoom, 192 / zoom}, zoom);
}

static struct scenery_patch patch_at(const char *level, int32_t zoom, int32_t x, int32_t y)
{
    const struct field *field = field_from(level, "");
    struct camera camera = camera_round(field, zoom);
    struct patch_grid grid = patch_grid_make(field, &camera, false);
    struct scenery_patch patch = *patch_grid_at(&grid, floor_div(x, zoom), floor_div(y, zoom));
    patch_grid_free(&grid);
    return patch;
}

START_TEST(ground_reaches_the_windows_sides_and_bottom)
{
    for (int32_t x = -96; x < 192; x += 41) {
        ck_assert_int_eq(patch_at(PLOT, _i, x, 52).look, MATERIAL_EARTH);
        ck_assert_int_eq(patch_at(PLOT, _i, x, 130).look, MATERIAL_EARTH);
        ck_assert_int_eq(patch_at(PLOT, _i, x, 20).look, MATERIAL_NONE);
    }
}
END_TEST

START_TEST(a_pier_and_a_backdrop_run_on_but_a_tower_does_not)
{
    const char *level = PLOT "rect = 0 12 8 36 brick\nrect = 50 24 46 4 wood\n"
                             "rect = 40 0 56 20 stone back\n";
    ck_assert_int_eq(patch_at(level, _i, -40, 24).look, MATERIAL_NONE);
    ck_assert_int_eq(patch_at(level, _i, 180, 25).look, MATERIAL_WOOD);
    ck_assert_int_eq(patch_at(level, _i, 180, 8).backdrop, MATERIAL_STONE);
    ck_assert_int_eq(patch_at(level, _i, 60, -40).backdrop, MATERIAL_STONE);
}
END_TEST

START_TEST(land_on_top_of_a_wall_does_not_hang_in_the_air)
{
    const char *level = PLOT "rect = 0 12 8 36\nrect = 0 24 4 24 steel\n";
    ck_assert_int_eq(patch_at(level, _i, -40, 30).look, MATERIAL_EARTH);
}
END_TEST

START_TEST(a_hole_in_the_bottom_is_not_drawn_shut)
{
    ck_assert_int_eq(patch_at(PLOT "cut = 36 40 24 40\n", _i, 48, 100).look, MATERIAL_NONE);
}
END_TEST

START_TEST(what_cannot_be_stood_on_has_none_of_the_grounds_colours)
{
    const struct field *field = field_from(PLOT, "");
    struct art *art = art_load();
    struct canvas canvas = {0};
    struct picture_options options = {0};
    struct camera camera = camera_round(field, _i);
    picture_draw(&(struct painter){&canvas, art, &camera, &options}, &field->sim);
    struct box ground = camera_box_to_canvas(&camera, (struct box){0, 48, 96, 24});
    bool is_solid[UINT8_MAX + 1] = {0};
    for (int32_t y = ground.top; y < ground.top + ground.height; y++)
        for (int32_t x = ground.left; x < ground.left + ground.width; x++)
            is_solid[canvas.pixels[y * canvas.width + x]] = true;
    for (int32_t y = ground.top; y < ground.top + ground.height; y++)
        for (int32_t x = 0; x < ground.left; x++)
            ck_assert(!is_solid[canvas.pixels[y * canvas.width + x]]);
    canvas_free(&canvas);
    art_free(art);
}
END_TEST

void add_tests(struct suite *suite)
{
    enum { PAST_FURTHEST = ZOOM_FURTHEST + 1 };
    add_loop_test(suite, ground_reaches_the_windows_sides_and_bottom, 1, PAST_FURTHEST);
    add_loop_test(suite, a_pier_and_a_backdrop_run_on_but_a_tower_does_not, 1, PAST_FURTHEST);
    add_loop_test(suite, land_on_top_of_a_wall_does_not_hang_in_the_air, 1, PAST_FURTHEST);
    add_loop_test(suite, a_hole_in_the_bottom_is_not_drawn_shut, 1, PAST_FURTHEST);
    add_loop_test(suite, what_cannot_be_stood_on_has_none_of_the_grounds_colours, 1, PAST_FURTHEST);
}
