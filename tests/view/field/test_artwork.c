/* An author's own props and sprites, at each zoom and with each display. */
#include "base/array.h"
#include "screen/palette.h"
#include "support/staging.h"
#include "view/field/prop_box.h"
#include "view/picture.h"

static struct art *art;
static struct canvas canvas, bare;
static struct picture_options options;

static void set_up(void)
{
    art = art_load();
    options = (struct picture_options){0};
}

static void tear_down(void)
{
    canvas_free(&canvas);
    canvas_free(&bare);
    art_free(art);
}

static void draw(struct canvas *onto, const struct field *field, int32_t zoom)
{
    struct camera camera = camera_whole(picture_extent(&field->sim), zoom);
    picture_draw(&(struct painter){onto, art, &camera, &options}, &field->sim);
}

/* The box round the pixels in which two fields' pictures differ. */
static struct box difference(const struct field *field, const struct field *other, int32_t zoom)
{
    draw(&canvas, field, zoom);
    draw(&bare, other, zoom);
    struct box box = {0};
    for (int32_t i = 0; i < canvas.width * canvas.height; i++) {
        struct box pixel = {i % canvas.width, i / canvas.width, 1, 1};
        if (canvas.pixels[i] != bare.pixels[i])
            box = box_is_empty(box) ? pixel : box_around_both(box, pixel);
    }
    return box;
}

static uint8_t colour_at(int32_t x, int32_t y)
{
    return canvas.pixels[y * canvas.width + x];
}

#define FLAG "rrrrrrrr\nrrrrrrrr\nrrrrrrrr\nrrrrrrrr\nkkkk....\nkkkk....\nkkkk....\nkkkk....\n"

static const char *const flags[] = {MEADOW "prop = flag.png 100 150",
                                    MEADOW "prop = flag.png 100 150 left"};

START_TEST(a_prop_covers_its_box_and_faces_its_way)
{
    write_art("flag.png", FLAG);
    const struct field *field = field_from(flags[_i], "");
    struct box drawn = difference(field, field_from(MEADOW, ""), 1);
    struct box box = prop_box(art, field->level->props);
    ck_assert_mem_eq(&drawn, &box, sizeof box);
    ck_assert_int_eq(colour_at(100, 143), CUBE(5, 0, 0));
    ck_assert_int_eq(colour_at(_i ? 104 : 96, 150), CUBE(0, 0, 0));
}
END_TEST

START_TEST(each_built_in_prop_lies_within_its_box)
{
    const struct field *empty = field_from(MEADOW, "");
    for (const char *const *name = prop_names; *name; name++) {
        char level[128] = "";
        text_append(level, sizeof level, MEADOW "prop = %s 100 100 left", *name);
        const struct field *field = field_from(level, "");
        struct box drawn = difference(field, empty, 1);
        struct box box = prop_box(art, field->level->props);
        struct box shared = box_overlap(drawn, box);
        ck_assert_mem_eq(&shared, &drawn, sizeof drawn);
        ck_assert_msg(2 * drawn.width > box.width && 2 * drawn.height > box.height, "%s", *name);
    }
}
END_TEST

START_TEST(a_prop_stands_on_the_ground_at_every_zoom_and_goes_with_it)
{
    write_art("flag.png", FLAG);
    struct field *field = field_from(MEADOW "prop = flag.png 100 199", "");
    struct field *empty = field_from(MEADOW, "");
    struct box drawn = difference(field, empty, _i);
    ck_assert_int_eq(drawn.top + drawn.height, 200 / _i);
    ck_assert_int_eq(drawn.height, ceiling_div(8, _i));
    scenery_clear(&field->scenery, (struct box){100, 200, 1, 1});
    scenery_clear(&empty->scenery, (struct box){100, 200, 1, 1});
    ck_assert(box_is_empty(difference(field, empty, _i)));
}
END_TEST

static struct field *showing(const char *size, const char *sequence)
{
    char animation[128] = "";
    text_append(animation, sizeof animation,
                "[scene]\nplace = 100 99\n[animation b]\nsprite = a.png\nsize = %s\nsequence = %s",
                size, sequence);
    struct field *field = staged("", animation, "");
    run_frames(field, 1);
    return field;
}

START_TEST(a_sheet_is_read_across_and_then_down)
{
    static const uint8_t colours[] = {CUBE(5, 5, 5), CUBE(0, 3, 0), CUBE(0, 0, 1), CUBE(5, 0, 0)};
    write_art("a.png", "rrgg\nbbww\n");
    struct field *field = showing("2 1", "3 1 2 0");
    for (size_t i = 0; i < COUNT_OF(colours); i++, run_frames(field, 8)) {
        draw(&canvas, field, 1);
        ck_assert_int_eq(colour_at(100, 99), colours[i]);
    }
}
END_TEST

static int32_t count_of(uint8_t colour, struct box box)
{
    int32_t count = 0;
    for (int32_t i = 0; i < box.width * box.height; i++)
        count += colour_at(box.left + i % box.width, box.top + i / box.width) == colour;
    return count;
}

START_TEST(shrinking_keeps_an_eye_and_a_spark_and_mixes_no_colours)
{
#define BODY "..........gggggggggggg\n"
    write_art("a.png", "r.........gggggggggggg\n" BODY BODY BODY "..........gggggwwggggg\n"
                       "..........gggggwwggggg\n" BODY BODY BODY BODY BODY BODY);
    struct field *empty = field_from(MEADOW, "");
    run_frames(empty, 1);
    struct box box = difference(showing("22 12", "0"), empty, _i);
    ck_assert_int_eq(count_of(CUBE(5, 0, 0), box), 1);
    int32_t eye = count_of(CUBE(5, 5, 5), box), body = count_of(CUBE(0, 3, 0), box);
    ck_assert(eye >= 1 && eye <= 2);
    ck_assert_int_eq((eye + body) % (12 / _i), 0);
    ck_assert_int_ge(eye + body, 12 / _i * (12 / _i));
}
END_TEST

START_TEST(dark_art_is_bright_with_few_colours_or_none)
{
    enum { LIT = 110 };
    write_art("a.png", "bbbbkkkk\nbbbbkkkk\nbbbbkkkk\nbbbbkkkk\n");
    for (enum colour_depth depth = COLOURS_256 + 1; depth <= COLOURS_NONE; depth++) {
        options.display.colours = depth;
        draw(&canvas, showing("8 4", "0"), _i);
        int32_t top = 100 / _i - ceiling_div(4, _i);
        for (int32_t x = 97 / _i; x <= 101 / _i; x++)
            ck_assert_int_ge(palette_brightness(colour_at(x, top)), LIT);
        struct box prop =
            difference(field_from(MEADOW "prop = a.png 100 99", ""), field_from(MEADOW, ""), _i);
        ck_assert(!box_is_empty(prop));
    }
}
END_TEST

START_TEST(scenery_that_a_scene_adds_looks_as_the_levels_own_does)
{
    struct field *added =
        staged("", "", "0 = level add hill 50 150 90 50\n0 = level add 200 170 30 30 steel");
    struct field *drawn = field_from(MEADOW "hill = 50 150 90 50\nrect = 200 170 30 30 steel", "");
    ck_assert(!box_is_empty(difference(added, drawn, _i)));
    run_frames(added, 1);
    run_frames(drawn, 1);
    ck_assert(box_is_empty(difference(added, drawn, _i)));
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, tear_down);
    add_loop_test(suite, a_prop_covers_its_box_and_faces_its_way, 0, COUNT_OF(flags));
    add_test(suite, each_built_in_prop_lies_within_its_box);
    add_loop_test(suite, a_prop_stands_on_the_ground_at_every_zoom_and_goes_with_it, 1, 9);
    add_test(suite, a_sheet_is_read_across_and_then_down);
    add_loop_test(suite, shrinking_keeps_an_eye_and_a_spark_and_mixes_no_colours, 2, 5);
    add_loop_test(suite, dark_art_is_bright_with_few_colours_or_none, 1, 5);
    add_loop_test(suite, scenery_that_a_scene_adds_looks_as_the_levels_own_does, 1, 5);
}
