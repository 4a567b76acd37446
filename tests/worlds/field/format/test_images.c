#include <png.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "formats/level_file.h"
#include "support/suite.h"
#include "worlds/field/level/field_level.h"

/* Big enough for all seven passes of interlacing. */
enum { WIDTH = 11, HEIGHT = 9, MOST_CHANNELS = 4, SOLID_ALPHA = 129, EMPTY_ALPHA = 128 };

struct format {
    int type, depth;
    bool keyed; /* a tRNS chunk makes the dark pixels transparent */
};

static const struct format formats[] = {
    {PNG_COLOR_TYPE_GRAY, 1, true},        {PNG_COLOR_TYPE_GRAY, 2, true},
    {PNG_COLOR_TYPE_GRAY, 4, true},        {PNG_COLOR_TYPE_GRAY, 8, true},
    {PNG_COLOR_TYPE_GRAY, 16, true},       {PNG_COLOR_TYPE_GRAY, 1, false},
    {PNG_COLOR_TYPE_GRAY, 16, false},      {PNG_COLOR_TYPE_PALETTE, 1, true},
    {PNG_COLOR_TYPE_PALETTE, 2, true},     {PNG_COLOR_TYPE_PALETTE, 4, true},
    {PNG_COLOR_TYPE_PALETTE, 8, true},     {PNG_COLOR_TYPE_PALETTE, 8, false},
    {PNG_COLOR_TYPE_RGB, 8, true},         {PNG_COLOR_TYPE_RGB, 16, true},
    {PNG_COLOR_TYPE_RGB, 8, false},        {PNG_COLOR_TYPE_RGB, 16, false},
    {PNG_COLOR_TYPE_GRAY_ALPHA, 8, false}, {PNG_COLOR_TYPE_GRAY_ALPHA, 16, false},
    {PNG_COLOR_TYPE_RGB_ALPHA, 8, false},  {PNG_COLOR_TYPE_RGB_ALPHA, 16, false},
};

static const struct format usual_format = {PNG_COLOR_TYPE_RGB_ALPHA, 8, false};
static const uint8_t brown[] = {200, 120, 40}, white[] = {255, 255, 255};

/* Has no symmetry, so that a shifted or turned picture fails. */
static bool is_painted(int32_t x, int32_t y)
{
    return (x * x + 3 * y) % 5 < 3;
}

/* One byte for each sample of up to 8 bits, which libpng packs. */
static uint8_t *put_pixel(uint8_t *at, struct format format, bool painted)
{
    uint8_t samples[MOST_CHANNELS];
    size_t count = 0;
    if (format.type == PNG_COLOR_TYPE_PALETTE)
        samples[count++] = painted;
    else if (format.type & PNG_COLOR_MASK_COLOR)
        for (; count < sizeof brown; count++)
            samples[count] = painted ? brown[count] : 0;
    else
        samples[count++] = (uint8_t)(painted ? (1U << format.depth) - 1 : 0);
    if (format.type & PNG_COLOR_MASK_ALPHA)
        samples[count++] = painted ? SOLID_ALPHA : EMPTY_ALPHA;
    for (size_t i = 0; i < count; i++)
        for (int bits = 0; bits < format.depth; bits += 8)
            *at++ = samples[i];
    return at;
}

static void write_image(struct format format, int interlace)
{
    uint8_t pixels[HEIGHT][WIDTH * MOST_CHANNELS * 2];
    uint8_t *rows[HEIGHT];
    for (int32_t y = 0; y < HEIGHT; y++) {
        uint8_t *at = rows[y] = pixels[y];
        for (int32_t x = 0; x < WIDTH; x++)
            at = put_pixel(at, format, is_painted(x, y));
    }
    FILE *file = fopen(scratch_path("my hill.png"), "wb");
    ck_assert_ptr_nonnull(file);
    png_struct *png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_info *info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, WIDTH, HEIGHT, format.depth, format.type, interlace,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_color palette[] = {{0, 0, 0}, {brown[0], brown[1], brown[2]}};
    png_byte alphas[] = {EMPTY_ALPHA, SOLID_ALPHA};
    png_color_16 black = {0};
    if (format.type == PNG_COLOR_TYPE_PALETTE)
        png_set_PLTE(png, info, palette, COUNT_OF(palette));
    if (format.keyed)
        png_set_tRNS(png, info, alphas, COUNT_OF(alphas), &black);
    png_set_rows(png, info, rows);
    png_write_png(png, info, PNG_TRANSFORM_PACKING, NULL);
    png_destroy_write_struct(&png, &info);
    ck_assert_int_eq(fclose(file), 0);
}

static struct problems problems;
static struct level *level;

static void forget_level(void)
{
    if (level)
        level_free(level);
    level = NULL;
    problems_clear(&problems);
}

static const struct field_level *load(const char *scenery)
{
    char text[256];
    snprintf(text, sizeof text, "[level]\nformat = 1\nsize = %d %d\n[scenery]\n%s\n", WIDTH, HEIGHT,
             scenery);
    forget_level();
    level = level_load(scratch_file("hill.level", text), &problems);
    return (const struct field_level *)level;
}

START_TEST(every_kind_of_png_gives_the_same_scenery)
{
    struct format format = formats[_i / 2];
    write_image(format, _i % 2 ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE);
    const struct field_level *field = load("image = my hill.png");
    ck_assert_msg(field, "%s", problems_first(&problems));
    bool opaque = !format.keyed && !(format.type & PNG_COLOR_MASK_ALPHA);
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        bool painted = is_painted(i % WIDTH, i / WIDTH);
        ck_assert_int_eq(field->landscape.materials[i],
                         painted || opaque ? MATERIAL_IMAGE : MATERIAL_NONE);
        if (painted)
            ck_assert_mem_eq(&field->landscape.colours[3 * i],
                             format.type & PNG_COLOR_MASK_COLOR ? brown : white, 3);
    }
}
END_TEST

START_TEST(every_kind_of_png_gives_the_same_prop)
{
    struct format format = formats[_i / 2];
    write_image(format, _i % 2 ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE);
    const struct field_level *field = load("prop = my hill.png 1 1");
    ck_assert_msg(field, "%s", problems_first(&problems));
    const struct rgba *pixels = field->props[0].artwork->drawings[0].pixels;
    bool opaque = !format.keyed && !(format.type & PNG_COLOR_MASK_ALPHA);
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++)
        ck_assert(rgba_is_opaque(pixels[i]) == (opaque || is_painted(i % WIDTH, i / WIDTH)));
    ck_assert_mem_eq(pixels, format.type & PNG_COLOR_MASK_COLOR ? brown : white, 3);
}
END_TEST

START_TEST(an_image_is_clipped_and_spares_what_shows_through_it)
{
    write_image(usual_format, PNG_INTERLACE_NONE);
    const struct field_level *field = load("rect = 0 0 99 99 wood\nimage = my hill.png -2 3");
    ck_assert_msg(field, "%s", problems_first(&problems));
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        struct point at = {i % WIDTH + 2, i / WIDTH - 3};
        bool painted = at.x < WIDTH && at.y >= 0 && is_painted(at.x, at.y);
        ck_assert_int_eq(field->landscape.materials[i], painted ? MATERIAL_IMAGE : MATERIAL_WOOD);
    }
}
END_TEST

static void assert_refused(const char *scenery, const char *cause)
{
    ck_assert_ptr_null(load(scenery));
    assert_contains(problems_first(&problems), "hill.level:5: ");
    assert_contains(problems_first(&problems), cause);
}

START_TEST(a_missing_or_damaged_image_is_named)
{
    assert_refused("image = lost.png", "lost.png': No such file");
    scratch_file("words.png", "This is not a picture.");
    assert_refused("image = words.png", "Not a PNG file");
    write_image(usual_format, PNG_INTERLACE_NONE);
    enum { PAST_THE_HEADER = 50 };
    ck_assert_int_eq(truncate(scratch_path("my hill.png"), PAST_THE_HEADER), 0);
    assert_refused("image = my hill.png", "the image is damaged");
}
END_TEST

START_TEST(an_image_past_the_limit_is_refused)
{
    static const uint8_t pixels[WIDEST_FIELD + 1];
    static const struct point sizes[] = {{WIDEST_FIELD + 1, 1}, {1, TALLEST_FIELD + 1}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        png_image image = {.version = PNG_IMAGE_VERSION,
                           .width = (png_uint_32)sizes[i].x,
                           .height = (png_uint_32)sizes[i].y,
                           .format = PNG_FORMAT_GRAY};
        ck_assert(png_image_write_to_file(&image, scratch_path("big.png"), 0, pixels, 0, NULL));
        assert_refused("image = big.png", "the limit is 4096 by 1024");
    }
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, NULL, forget_level);
    add_loop_test(suite, every_kind_of_png_gives_the_same_scenery, 0, 2 * COUNT_OF(formats));
    add_loop_test(suite, every_kind_of_png_gives_the_same_prop, 0, 2 * COUNT_OF(formats));
    add_test(suite, an_image_is_clipped_and_spares_what_shows_through_it);
    add_test(suite, a_missing_or_damaged_image_is_named);
    add_test(suite, an_image_past_the_limit_is_refused);
}
