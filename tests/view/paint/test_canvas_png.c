#include <png.h>
#include <string.h>

#include "support/suite.h"
#include "view/paint/canvas_png.h"

START_TEST(a_png_holds_the_magnified_picture)
{
    struct canvas canvas = {2, 1, (uint8_t[]){CUBE(5, 0, 0), CUBE(0, 0, 1)}};
    const char *path = scratch_path("picture.png");
    char cause[100];
    ck_assert(canvas_write_png(&canvas, 2, path, cause, sizeof cause));

    png_image image = {.version = PNG_IMAGE_VERSION};
    ck_assert(png_image_begin_read_from_file(&image, path));
    ck_assert(image.width == 4 && image.height == 2);
    uint8_t rows[2][12];
    image.format = PNG_FORMAT_RGB;
    ck_assert(png_image_finish_read(&image, NULL, rows, 0, NULL));
    ck_assert_mem_eq(rows[1], ((uint8_t[]){255, 0, 0, 255, 0, 0, 0, 0, 95, 0, 0, 95}), 12);
}
END_TEST

START_TEST(a_png_that_cannot_be_written_says_why)
{
    struct canvas canvas = {1, 1, (uint8_t[]){GREY(0)}};
    char cause[100];
    ck_assert(!canvas_write_png(&canvas, 1, scratch_path("no/folder.png"), cause, sizeof cause));
    assert_contains(cause, "No such file");
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, a_png_holds_the_magnified_picture);
    add_test(suite, a_png_that_cannot_be_written_says_why);
}
