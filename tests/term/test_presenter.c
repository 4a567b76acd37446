/* Both back ends, writing to a file that libvterm then plays. */
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "sim/random.h"
#include "support/emulator.h"
#include "support/suite.h"
#include "term/demo_scene.h"
#include "term/presenter.h"

struct rig {
    struct capabilities capabilities;
    struct presenter presenter;
    struct emulator *emulator;
    int fd;
    char output[1 << 18]; /* of the last picture */
};

static const struct point size = {70, 24};
static const struct pen hud_pen = {GREY(23), GREY(2), 0};

static void rig_start(struct rig *rig, enum terminal_backend backend, struct display display)
{
    rig->capabilities = (struct capabilities){
        .name = "xterm-256color", .backend = backend, .display = display, .erases_in_colour = true};
    rig->emulator = emulator_new(size);
    rig->fd = open(scratch_path("output"), O_RDWR | O_CREAT | O_APPEND, 0600);
    ck_assert(presenter_open(&rig->presenter, &rig->capabilities, rig->fd));
    presenter_resize(&rig->presenter, size);
}

static void rig_end(struct rig *rig)
{
    presenter_close(&rig->presenter);
    emulator_free(rig->emulator);
    close(rig->fd);
}

static struct presented present(struct rig *rig, size_t budget)
{
    struct presented presented = presenter_present(&rig->presenter, budget);
    ssize_t length = pread(rig->fd, rig->output, sizeof rig->output - 1, 0);
    ck_assert_int_ge(length, 0);
    rig->output[length] = '\0';
    ck_assert_int_eq(ftruncate(rig->fd, 0), 0);
    emulator_write(rig->emulator, rig->output, (size_t)length);
    return presented;
}

static bool looks_like(struct emulated_cell seen, struct cell cell, bool coloured)
{
    int32_t fg = coloured ? cell.pen.fg : EMULATOR_DEFAULT_COLOUR;
    int32_t bg = coloured ? cell.pen.bg : EMULATOR_DEFAULT_COLOUR;
    bool is_block = seen.glyph == ' ' ||
                    (coloured && seen.glyph >= GLYPH_UPPER_HALF && seen.glyph <= GLYPH_FULL_BLOCK);
    uint8_t style = (uint8_t)(seen.bold * CELL_BOLD | seen.underline * CELL_UNDERLINE |
                              seen.reverse * CELL_REVERSE);
    if (cell.glyph == GLYPH_WIDE_TAIL)
        return seen.glyph == 0;
    if (cell.pen.style & CELL_PIXELS || cell_is_plain(cell))
        return is_block && seen.upper == fg && seen.lower == bg && style == 0;
    return seen.glyph == cell.glyph && seen.fg == fg && seen.bg == bg && style == cell.pen.style;
}

static void assert_screen_is_painted(struct rig *rig)
{
    struct cell reduced[70];
    for (int32_t y = 0; y < size.y; y++) {
        reduce_row(&rig->presenter.reducer, cells_at(&rig->presenter.painted, 0, y), reduced,
                   size.x);
        for (int32_t x = 0; x < size.x; x++)
            if (!looks_like(emulator_cell(rig->emulator, (struct point){x, y}), reduced[x],
                            rig->capabilities.display.colours != COLOURS_NONE))
                ck_abort_msg("the cell at %d,%d is wrong", x, y);
    }
}

static void scribble(struct cells *cells, uint32_t *seed)
{
    static const char *const words[] = {"鼬鼠", "weasel", "                        ", "→", " "};
    for (int32_t count = random_between(seed, 0, 5); count > 0; count--) {
        struct point at = {random_between(seed, 0, size.x - 1), 0};
        at.y = random_between(seed, 0, size.y - 1);
        struct pen pen = {.fg = (uint8_t)random_between(seed, 0, 255)};
        pen.bg = (uint8_t)random_between(seed, 0, 255);
        pen.style = (uint8_t)max32(random_between(seed, -8, 7), 0);
        cells_text(cells, at, size.x, pen, words[random_between(seed, 0, COUNT_OF(words) - 1)]);
    }
}

START_TEST(the_screen_ends_up_as_painted_after_any_pans_and_budgets)
{
    static struct rig rig;
    struct display display = {.colours = (enum colour_depth)(_i / 2 % 4), .ascii = _i >= 8};
    rig_start(&rig, _i % 2 ? BACKEND_TICKIT : BACKEND_CURSES, display);
    uint32_t seed = (uint32_t)_i;
    struct point camera = {0, 0};
    for (int32_t tic = 0; tic < 120; tic++) {
        int32_t reach = tic % 20 == 0 ? 90 : 4;
        camera.x += random_between(&seed, -reach, reach);
        camera.y = clamp32(camera.y + random_between(&seed, -2, 2), -8, 8);
        demo_scene_paint(&rig.presenter.painted, camera, tic);
        scribble(&rig.presenter.painted, &seed);
        if (present(&rig, random_between(&seed, 0, 2) ? SIZE_MAX : 300).whole)
            assert_screen_is_painted(&rig);
    }
    rig_end(&rig);
}
END_TEST

START_TEST(an_unchanged_picture_costs_nothing)
{
    static struct rig rig;
    rig_start(&rig, _i ? BACKEND_TICKIT : BACKEND_CURSES, (struct display){0});
    demo_scene_paint(&rig.presenter.painted, (struct point){0, 0}, 0);
    present(&rig, SIZE_MAX);
    ck_assert_uint_eq(present(&rig, SIZE_MAX).bytes, 0);
    ck_assert_str_eq(rig.output, "");
    rig_end(&rig);
}
END_TEST

START_TEST(the_hud_goes_first_and_the_band_in_parts)
{
    static struct rig rig;
    rig_start(&rig, _i ? BACKEND_TICKIT : BACKEND_CURSES, (struct display){0});
    demo_scene_paint(&rig.presenter.painted, (struct point){0, 0}, 0);
    cells_text(&rig.presenter.painted, (struct point){0, size.y - 1}, size.x, hud_pen, "PAUSED");
    ck_assert(!present(&rig, 3000).whole);
    assert_contains(rig.output, "PAUSED");
    ck_assert(strstr(rig.output, "PAUSED") < strstr(rig.output, "▀"));
    for (int32_t parts = 0; !present(&rig, 3000).whole; parts++)
        ck_assert_int_lt(parts, size.y);
    assert_screen_is_painted(&rig);
    rig_end(&rig);
}
END_TEST

START_TEST(a_pan_costs_a_fraction_of_a_picture)
{
    static struct rig rig;
    rig_start(&rig, BACKEND_TICKIT, (struct display){0});
    demo_scene_paint(&rig.presenter.painted, (struct point){100, 0}, 0);
    size_t whole = present(&rig, SIZE_MAX).bytes;
    demo_scene_paint(&rig.presenter.painted, (struct point){100 + 2 * (_i % 3 - 1), _i / 3 - 1}, 0);
    size_t pan = present(&rig, SIZE_MAX).bytes;
    ck_assert_uint_eq(pan, strlen(rig.output));
    ck_assert_uint_lt(pan, whole / 6);
    rig_end(&rig);
}
END_TEST

START_TEST(two_colours_need_one_pen)
{
    static struct rig rig;
    rig_start(&rig, BACKEND_TICKIT, (struct display){0});
    present(&rig, SIZE_MAX);
    for (int32_t x = 0; x < 3; x++)
        cells_put(&rig.presenter.painted, (struct point){x, 0}, GLYPH_UPPER_HALF,
                  (struct pen){x & 1 ? 200 : 100, x & 2 ? 200 : 100, CELL_PIXELS});
    present(&rig, SIZE_MAX);
    ck_assert_ptr_eq(strchr(rig.output, 'm'), strrchr(rig.output, 'm'));
    assert_screen_is_painted(&rig);
    rig_end(&rig);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, the_screen_ends_up_as_painted_after_any_pans_and_budgets, 0, 16);
    add_loop_test(suite, an_unchanged_picture_costs_nothing, 0, 2);
    add_loop_test(suite, the_hud_goes_first_and_the_band_in_parts, 0, 2);
    add_loop_test(suite, a_pan_costs_a_fraction_of_a_picture, 0, 9);
    add_test(suite, two_colours_need_one_pen);
}
