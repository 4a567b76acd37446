/* The labels over crowds. Each test runs at every zoom, which is `_i`. */
#include <string.h>

#include "base/array.h"
#include "support/fields.h"
#include "view/field/actors.h"
#include "view/picture.h"

enum { GROUND = 199, LEVEL_SIZE = 8192 };

struct pile {
    int32_t count, x, y;
    const char *facing;
};

/* Lists that end with a count of 0. */
#define PILES(...) ((const struct pile[]){__VA_ARGS__, {0}})
#define COUNTS(...) ((const int32_t[]){__VA_ARGS__, 0})

static struct field *field_with(const struct pile *piles)
{
    char text[LEVEL_SIZE] = MEADOW "[objects]\n";
    for (; piles->count; piles++)
        for (int32_t i = 0; i < piles->count; i++)
            text_append(text, sizeof text, "weasel = %d %d %s\n", piles->x, piles->y,
                        piles->facing);
    return field_from(text, "");
}

/* Takes the number off the canvas, if it stands whole anywhere on it. */
static bool wipe_number(const struct painter *painter, int32_t number)
{
    struct canvas *canvas = painter->canvas;
    struct box box = count_box(number, (struct point){0, 0});
    struct canvas sample = {0};
    canvas_resize(&sample, box.width, box.height);
    canvas_fill(&sample, canvas_bounds(&sample), 0);
    struct painter sampler = *painter;
    sampler.canvas = &sample;
    paint_count(&sampler, number, (struct point){-box.left, -box.top});
    bool found = false;
    for (box.top = 0; !found && box.top + box.height <= canvas->height; box.top++) {
        for (box.left = 0; !found && box.left + box.width <= canvas->width; box.left++) {
            found = true;
            for (int32_t y = 0; found && y < box.height; y++)
                found = memcmp(&canvas->pixels[(box.top + y) * canvas->width + box.left],
                               &sample.pixels[y * box.width], (size_t)box.width) == 0;
            if (found)
                canvas_fill(canvas, box, 0);
        }
    }
    canvas_free(&sample);
    return found;
}

static void assert_labels(const struct field *field, int32_t zoom, const int32_t *counts)
{
    struct art *art = art_load();
    struct camera camera = camera_whole(picture_extent(&field->sim), zoom);
    struct canvas canvas = {0};
    canvas_resize(&canvas, camera.view.width, camera.view.height);
    canvas_fill(&canvas, canvas_bounds(&canvas), 0);
    struct picture_options options = {0};
    struct painter painter = {&canvas, art, &camera, &options};
    crowds_draw(&painter, field);
    for (; *counts; counts++)
        ck_assert_msg(wipe_number(&painter, *counts), "no label says %d", *counts);
    int32_t left_over = 0;
    for (int32_t i = 0; i < canvas.width * canvas.height; i++)
        left_over += canvas.pixels[i] != 0;
    ck_assert_int_eq(left_over, 0);
    canvas_free(&canvas);
    art_free(art);
}

START_TEST(all_on_a_spot_count_whichever_way_they_face)
{
    assert_labels(field_with(PILES({4, 80, GROUND, "left"}, {4, 80, GROUND, "right"},
                                   {1, 200, GROUND, "left"}, {1, 200, GROUND, "right"})),
                  _i, COUNTS(8, 2));
}
END_TEST

START_TEST(all_on_a_spot_count_whatever_they_do)
{
    struct field *field = field_with(PILES({5, 80, GROUND, "right"}));
    weasel_of(field, 0)->actor.entity.state = WEASEL_BLOCKING;
    weasel_of(field, 1)->actor.entity.state = WEASEL_BUILDING;
    weasel_of(field, 2)->actor.entity.state = WEASEL_FALLING;
    assert_labels(field, _i, COUNTS(5));
}
END_TEST

START_TEST(all_within_a_pixel_of_the_picture_count)
{
    assert_labels(field_with(PILES({1, 120 - _i, GROUND, "left"}, {6, 120, GROUND, "left"},
                                   {1, 120 + 2 * _i - 1, GROUND - 1, "right"})),
                  _i, COUNTS(8));
}
END_TEST

START_TEST(crowds_too_close_for_two_labels_share_one)
{
    assert_labels(field_with(PILES({4, 120, GROUND, "left"}, {4, 120 + 6 * _i, GROUND, "left"},
                                   {3, 240, GROUND, "left"}, {2, 240 + 10 * _i, GROUND, "left"})),
                  _i, COUNTS(8, 3, 2));
}
END_TEST

START_TEST(a_label_that_grows_takes_in_its_neighbour)
{
    assert_labels(field_with(PILES({2, 120, GROUND, "left"}, {6, 120 + 9 * _i, GROUND, "left"},
                                   {5, 120 + 15 * _i, GROUND, "left"})),
                  _i, COUNTS(13));
}
END_TEST

START_TEST(the_worlds_edge_cuts_no_label)
{
    assert_labels(field_with(PILES({123, 0, GROUND, "left"}, {45, 511, 2, "left"})), _i,
                  COUNTS(123, 45));
}
END_TEST

START_TEST(two_that_pass_have_a_label_only_from_far_off)
{
    assert_labels(field_with(PILES({1, 20, GROUND, "left"}, {1, 80, GROUND, "right"},
                                   {1, 81, GROUND, "left"})),
                  _i, COUNTS(_i > 2 ? 2 : 0));
}
END_TEST

void add_tests(struct suite *suite)
{
    const TTest *at_every_zoom[] = {
        all_on_a_spot_count_whichever_way_they_face,  all_on_a_spot_count_whatever_they_do,
        all_within_a_pixel_of_the_picture_count,      crowds_too_close_for_two_labels_share_one,
        a_label_that_grows_takes_in_its_neighbour,    the_worlds_edge_cuts_no_label,
        two_that_pass_have_a_label_only_from_far_off,
    };
    for (size_t i = 0; i < COUNT_OF(at_every_zoom); i++)
        add_loop_test(suite, at_every_zoom[i], ZOOM_CLOSEST, ZOOM_FURTHEST + 1);
}
