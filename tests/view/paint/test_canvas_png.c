#include <png.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/must.h"
#include "support/suite.h"
#include "text/whole_file.h"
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

START_TEST(a_failed_write_keeps_the_old_file_and_its_link)
{
    const char *old = scratch_file("old.png", "the old picture");
    const char *link = scratch_path("link.png");
    ck_assert_int_eq(symlink("old.png", link), 0);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);

    struct canvas canvas = {1, 1, (uint8_t[]){GREY(0)}};
    char cause[100];
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){500, usual.rlim_max});
    /* The small one fails only when it is flushed, and the large one inside libpng. */
    bool written = canvas_write_png(&canvas, _i ? 4000 : 1, link, cause, sizeof cause);
    setrlimit(RLIMIT_FSIZE, &usual);

    ck_assert(!written);
    assert_contains(cause, "too large");
    struct stat status;
    ck_assert(lstat(link, &status) == 0 && S_ISLNK(status.st_mode));
    char *kept = must(file_read(old, 1, &(size_t){0}, &(struct problems){0}));
    ck_assert_str_eq(kept, "the old picture");
    free(kept);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, a_png_holds_the_magnified_picture);
    add_test(suite, a_png_that_cannot_be_written_says_why);
    add_loop_test(suite, a_failed_write_keeps_the_old_file_and_its_link, 0, 2);
}
