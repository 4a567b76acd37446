#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "formats/level_file.h"
#include "support/suite.h"
#include "view/field/overlay.h"
#include "view/picture.h"
#include "worlds/field/physics/object.h"

static const char busy_level[] = "[scenery]\n"
                                 "hill = 0 50 90 34\n"
                                 "rect = 0 70 160 14\n"
                                 "rect = 100 66 12 4 steel\n"
                                 "rect = 120 40 30 30 brick back\n"
                                 "prop = oak 140 69\n"
                                 "[objects]\n"
                                 "entrance = 20 5 right\n"
                                 "exit = 155 69\n"
                                 "mine = 60 40\n"
                                 "fan = 5 40 right\n"
                                 "flamethrower = 150 69 left\n"
                                 "cannon = 106 65\n"
                                 "balloons = 95 69\n"
                                 "dynamite = 130 69\n"
                                 "cat = 80 20 left\n";

static struct art *art;
static struct level *level;
static struct sim *sim;
static struct picture_options options;
static struct canvas first, second;

static void set_up(void)
{
    art = art_load();
    options = (struct picture_options){0};
}

static void end_level(void)
{
    if (sim) {
        sim_free(sim);
        level_free(level);
    }
    sim = NULL;
}

static void tear_down(void)
{
    end_level();
    canvas_free(&first);
    canvas_free(&second);
    art_free(art);
}

static struct field *start(const char *theme, const char *sections)
{
    char text[1024];
    snprintf(text, sizeof text,
             "[level]\nformat = 1\nkind = field\ntitle = Picture\nsize = 160 84\ngoal = none\n"
             "theme = %s\nweasels = %d\ninterval = 20\n%s",
             theme, strstr(sections, "entrance") ? 8 : 0, sections);
    struct problems problems = {0};
    end_level();
    level = level_parse("picture.level", text, strlen(text), &problems);
    ck_assert_msg(level, "%s", problems_first(&problems));
    sim = sim_start(level);
    return (struct field *)sim;
}

static void draw_through(struct canvas *canvas, struct camera camera)
{
    picture_draw(&(struct painter){canvas, art, &camera, &options}, sim);
}

static struct camera draw(struct canvas *canvas, int32_t zoom)
{
    struct camera camera = camera_whole(picture_extent(sim), zoom);
    draw_through(canvas, camera);
    return camera;
}

/* How many pixels of the two pictures differ within a box of the world. */
static int32_t changes(const struct camera *camera, struct box world)
{
    struct box box = box_overlap(camera_box_to_canvas(camera, world),
                                 (struct box){0, 0, first.width, first.height});
    int32_t count = 0;
    for (int32_t y = box.top; y < box.top + box.height; y++)
        for (int32_t x = box.left; x < box.left + box.width; x++)
            count += first.pixels[y * first.width + x] != second.pixels[y * first.width + x];
    return count;
}

static const struct box everywhere = {0, 0, 160, 84};

START_TEST(a_single_solid_pixel_shows_wherever_it_is)
{
    struct field *field = start("meadow", "");
    for (enum colour_depth depth = COLOURS_256; depth <= COLOURS_NONE; depth++) {
        options.display.colours = depth;
        struct camera camera = draw(&first, _i);
        for (int32_t i = 0; i < _i * _i; i++) {
            struct box speck = {60 + i % _i, 36 + i / _i, 1, 1};
            scenery_add(&field->scenery, speck, ADDITION_STAIRS);
            draw(&second, _i);
            ck_assert_int_eq(changes(&camera, speck), 1);
            scenery_clear(&field->scenery, speck);
        }
    }
}
END_TEST

START_TEST(a_thin_line_of_steel_shows_in_earth)
{
    start("meadow", "[scenery]\nrect = 0 30 160 54\n");
    struct camera camera = draw(&first, _i);
    start("meadow", "[scenery]\nrect = 0 30 160 54\nrect = 12 59 120 1 steel\n");
    draw(&second, _i);
    ck_assert_int_eq(changes(&camera, (struct box){12, 59, 120, 1}), 120 / _i);
}
END_TEST

START_TEST(a_weasel_stands_on_the_ground_at_any_height)
{
    for (int32_t ground = 48; ground < 48 + _i; ground++) {
        char sections[128] = "";
        text_append(sections, sizeof sections, "[scenery]\nrect = 0 %d 160 20 stone\n", ground);
        start("cave", sections);
        struct camera camera = draw(&first, _i);
        text_append(sections, sizeof sections, "[objects]\nweasel = 80 %d\n", ground - 1);
        start("cave", sections);
        draw(&second, _i);
        ck_assert_int_eq(changes(&camera, (struct box){0, ground, 160, 20}), 0);
        ck_assert_int_gt(changes(&camera, (struct box){70, ground - _i, 20, 1}), 0);
    }
}
END_TEST

/* Otherwise the terminal could not pan by shifting rows. */
START_TEST(a_pan_only_shifts_the_picture)
{
    for (const char *const *theme = theme_names; *theme; theme++) {
        start(*theme, busy_level);
        sim_run_until(sim, clock_frame(70, FRAME_THIRD));
        draw(&first, _i);
        struct camera camera = camera_make(picture_extent(sim), (struct extent){31, 14}, _i);
        for (int32_t step = 0; step < 8; step++) {
            camera_centre_on(&camera, (struct point){step * 23, 20 + step * 9});
            draw_through(&second, camera);
            for (int32_t y = camera.origin.y < 0; y < second.height; y++)
                ck_assert_mem_eq(
                    &second.pixels[y * second.width],
                    &first.pixels[(y + camera.origin.y) * first.width + camera.origin.x],
                    (size_t)second.width);
        }
    }
}
END_TEST

START_TEST(the_picture_depends_on_the_state_alone)
{
    start("snow", busy_level);
    struct camera camera = camera_make(picture_extent(sim), (struct extent){200, 94}, _i);
    struct sim *played = sim;
    sim = sim_start(level);
    for (int32_t tic = 0; tic < 400; tic += 7) {
        sim_run_until(played, clock_frame(tic, FRAME_THIRD));
        picture_draw(&(struct painter){&first, art, &camera, &options}, played);
        sim_copy(sim, played);
        draw_through(&second, camera);
        ck_assert_mem_eq(first.pixels, second.pixels, 200 * 94);
        memset(second.pixels, tic, 200 * 94);
    }
    sim_free(played);
}
END_TEST

static const char lone_weasel[] = "[scenery]\nrect = 0 60 160 24\n[objects]\nweasel = 80 59\n";
static const struct box over_its_head = {70, 24, 20, 23}, its_body = {76, 48, 9, 12};

START_TEST(a_life_bar_shows_for_fifty_tics)
{
    struct field *field = start("meadow", lone_weasel);
    struct weasel *weasel = &field->actors[0].weasel;
    struct camera camera = draw(&first, _i);
    weasel->life /= 2;
    weasel->wounded_at = -49;
    draw(&second, _i);
    ck_assert_int_gt(changes(&camera, over_its_head), 3);
    weasel->wounded_at = -50;
    draw(&second, _i);
    ck_assert_int_eq(changes(&camera, everywhere), 0);
}
END_TEST

START_TEST(only_the_weasel_aimed_at_raises_its_shield)
{
    start("meadow", lone_weasel);
    struct camera camera = draw(&first, _i);
    options = (struct picture_options){.aiming = true, .aimed_actor = 1};
    draw(&second, _i);
    ck_assert_int_eq(changes(&camera, everywhere), 0);
    options.aimed_actor = 0;
    draw(&second, _i);
    ck_assert_int_gt(changes(&camera, its_body), 0);
}
END_TEST

START_TEST(weasels_on_one_spot_show_their_number)
{
    char sections[256] = "";
    text_append(sections, sizeof sections, "%s", lone_weasel);
    for (int32_t count = 1; count < 4; count++) {
        start("meadow", sections);
        struct camera camera = draw(&first, _i);
        text_append(sections, sizeof sections, "weasel = 80 59\n");
        start("meadow", sections);
        draw(&second, _i);
        ck_assert_int_gt(changes(&camera, over_its_head), 0);
    }
}
END_TEST

START_TEST(every_effect_shows_and_then_clears)
{
    struct field *field = start("meadow", "");
    for (enum effect_kind kind = EFFECT_BLAST; kind < EFFECT_KIND_COUNT; kind++) {
        struct camera camera = draw(&first, _i);
        field->state->effects[0] = (struct effect){kind, {80, 50}, 20, 0};
        draw(&second, _i);
        ck_assert_int_gt(changes(&camera, everywhere), 0);
        field->state->effects[0].frame = -FIELD_TICS_PER_SECOND * FRAMES_PER_TIC;
        draw(&second, _i);
        ck_assert_int_eq(changes(&camera, everywhere), 0);
    }
}
END_TEST

START_TEST(a_chosen_tool_shows_where_it_lands_and_what_it_reaches)
{
    struct field *field = start("meadow", lone_weasel);
    struct camera camera = draw(&first, _i);
    struct painter painter = {&second, art, &camera, &options};
    struct object mine = object_make(KIND_MINE, (struct point){40, 10}, RIGHT);
    struct box landing = {38, 57, 5, 3}, crater_edge = {66, 56, 8, 8};
    draw(&second, _i);
    overlay_tool(&painter, field, &mine, false);
    ck_assert_int_gt(changes(&camera, box_standing(mine.at, 7, 7)), 0);
    ck_assert_int_eq(changes(&camera, landing) + changes(&camera, crater_edge), 0);
    overlay_tool(&painter, field, &mine, true);
    ck_assert_int_gt(changes(&camera, landing), 0);
    ck_assert_int_gt(changes(&camera, crater_edge), 0);
}
END_TEST

START_TEST(a_thumbnail_still_shows_the_weasels)
{
    start("meadow", "[scenery]\nrect = 0 60 160 24\n");
    struct camera camera = draw(&first, 5 * _i);
    start("meadow", lone_weasel);
    draw(&second, 5 * _i);
    ck_assert_int_gt(changes(&camera, its_body), 0);
}
END_TEST

START_TEST(extreme_levels_and_windows_fill_the_canvas)
{
    static const char *const extremes[] = {
        "water = 0\n", "water = 4096\n",
        "[tuning]\nmine-radius = 512\nflame-reach = 512\nfan-reach = 1\ndynamite-fuse = 1\n"};
    static const struct extent views[] = {{1, 1}, {400, 2}, {3, 300}};
    for (size_t i = 0; i < COUNT_OF(extremes) * COUNT_OF(views); i++) {
        char sections[512];
        snprintf(sections, sizeof sections, "%s%s", extremes[i / COUNT_OF(views)], busy_level);
        start(theme_names[i % (size_t)names_count(theme_names)], sections);
        struct extent view = views[i % COUNT_OF(views)];
        size_t size = (size_t)view.width * (size_t)view.height;
        canvas_resize(&first, view.width, view.height);
        for (int32_t tic = 0; tic < 200; tic += 9) {
            sim_run_until(sim, clock_frame(tic, FRAME_THIRD));
            memset(first.pixels, INK_CLEAR, size);
            draw_through(&first, camera_make(picture_extent(sim), view, tic % 2 ? _i : 70 * _i));
            ck_assert_ptr_null(memchr(first.pixels, INK_CLEAR, size));
        }
    }
}
END_TEST

void add_tests(struct suite *suite)
{
    const TTest *at_every_zoom[] = {
        a_single_solid_pixel_shows_wherever_it_is,
        a_thin_line_of_steel_shows_in_earth,
        a_weasel_stands_on_the_ground_at_any_height,
        a_pan_only_shifts_the_picture,
        the_picture_depends_on_the_state_alone,
        a_life_bar_shows_for_fifty_tics,
        only_the_weasel_aimed_at_raises_its_shield,
        weasels_on_one_spot_show_their_number,
        every_effect_shows_and_then_clears,
        a_chosen_tool_shows_where_it_lands_and_what_it_reaches,
        a_thumbnail_still_shows_the_weasels,
        extreme_levels_and_windows_fill_the_canvas,
    };
    use_fixture(suite, set_up, tear_down);
    for (size_t i = 0; i < COUNT_OF(at_every_zoom); i++)
        add_loop_test(suite, at_every_zoom[i], ZOOM_CLOSEST, ZOOM_FURTHEST + 1);
}
