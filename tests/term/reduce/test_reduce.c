#include "screen/palette.h"
#include "support/suite.h"
#include "term/reduce/ascii.h"
#include "term/reduce/changes.h"
#include "term/reduce/reduce.h"

static struct reducer reducer_for(enum colour_depth colours, bool ascii)
{
    struct reducer reducer;
    reducer_init(&reducer, (struct display){.colours = colours, .ascii = ascii});
    return reducer;
}

static struct cell reduce(const struct reducer *reducer, uint32_t glyph, struct pen pen)
{
    struct cell reduced;
    reduce_row(reducer, &(struct cell){glyph, pen}, &reduced, 1);
    return reduced;
}

static struct cell reduce_pixels(const struct reducer *reducer, uint8_t upper, uint8_t lower)
{
    return reduce(reducer, GLYPH_UPPER_HALF, (struct pen){upper, lower, CELL_PIXELS});
}

START_TEST(text_keeps_its_contrast_in_every_pair_of_colours)
{
    struct reducer reducer = reducer_for(_i == 0 ? COLOURS_16 : COLOURS_8, false);
    int32_t least_contrast = 255;
    int32_t highest_colour = 0;
    for (int32_t pair = 0; pair < 256 * 256; pair++) {
        struct pen pen =
            reduce(&reducer, 'a', (struct pen){(uint8_t)(pair >> 8), (uint8_t)pair, 0}).pen;
        least_contrast =
            min32(least_contrast, abs32(palette_brightness(pen.fg) - palette_brightness(pen.bg)));
        highest_colour = max32(highest_colour, max32(pen.fg, pen.bg));
    }
    ck_assert_int_ge(least_contrast, 70);
    ck_assert_int_eq(highest_colour, _i == 0 ? 15 : 7);
}
END_TEST

START_TEST(few_colours_keep_the_hue)
{
    struct reducer reducer = reducer_for(COLOURS_8, false);
    ck_assert_int_eq(reducer.colour[CUBE(0, 1, 0)], 2);
    ck_assert_int_eq(reducer.colour[CUBE(0, 1, 4)], 4);
    ck_assert_int_eq(reducer.colour[CUBE(5, 1, 1)], 1);
    ck_assert_int_eq(reducer.colour[GREY(3)], 0);
    ck_assert_int_eq(reducer.colour[GREY(20)], 7);
}
END_TEST

START_TEST(a_highlight_stands_out_without_colours)
{
    struct reducer reducer = reducer_for(COLOURS_NONE, false);
    ck_assert_int_eq(reduce(&reducer, 'a', (struct pen){GREY(20), GREY(2), 0}).pen.style, 0);
    ck_assert_int_eq(reduce(&reducer, 'a', (struct pen){GREY(0), CUBE(5, 4, 0), 0}).pen.style,
                     CELL_REVERSE);
    ck_assert_int_eq(reduce(&reducer, ' ', (struct pen){GREY(23), CUBE(0, 1, 3), 0}).pen.style,
                     CELL_REVERSE);
    ck_assert_int_eq(reduce(&reducer, 'a', (struct pen){GREY(20), GREY(2), CELL_REVERSE}).pen.style,
                     CELL_REVERSE);
}
END_TEST

START_TEST(pixels_become_shapes_without_colours)
{
    struct reducer blocks = reducer_for(COLOURS_NONE, false);
    struct reducer ascii = reducer_for(COLOURS_NONE, true);
    for (int32_t lit = 0; lit < 4; lit++) {
        uint8_t upper = lit & 2 ? GREY(23) : GREY(0);
        uint8_t lower = lit & 1 ? GREY(23) : GREY(0);
        ck_assert_int_eq(reduce_pixels(&blocks, upper, lower).glyph, L" ▄▀█"[lit]);
        ck_assert_int_eq(reduce_pixels(&ascii, upper, lower).glyph, L" o\"#"[lit]);
    }
}
END_TEST

START_TEST(every_glyph_has_a_printable_ascii_stand_in)
{
    uint32_t glyph = 0;
    while (glyph < 0x3000 && ascii_for_glyph(glyph) >= ' ' && ascii_for_glyph(glyph) <= '~')
        glyph++;
    ck_assert_uint_eq(glyph, 0x3000);
    for (size_t i = 0; i < 12; i++)
        ck_assert_int_eq(ascii_for_glyph((uint32_t)L"┌─│┼←→↑↓éÿ▶█"[i]), "+-|+<>^vey>#"[i]);
}
END_TEST

START_TEST(a_glyph_that_does_not_fit_its_place_is_replaced)
{
    struct reducer reducer = reducer_for(COLOURS_256, false);
    struct pen pen = {GREY(20), GREY(2), 0};
    struct cell painted[] = {{L'鼬', pen}, {GLYPH_WIDE_TAIL, pen}, {GLYPH_WIDE_TAIL, pen},
                             {27, pen},    {0x301, pen},           {L'鼬', pen}};
    struct cell reduced[6];
    reduce_row(&reducer, painted, reduced, 6);
    for (size_t x = 0; x < 6; x++)
        ck_assert_int_eq(reduced[x].glyph, L"鼬\0 \?\?\?"[x]);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, text_keeps_its_contrast_in_every_pair_of_colours, 0, 2);
    add_test(suite, few_colours_keep_the_hue);
    add_test(suite, a_highlight_stands_out_without_colours);
    add_test(suite, pixels_become_shapes_without_colours);
    add_test(suite, every_glyph_has_a_printable_ascii_stand_in);
    add_test(suite, a_glyph_that_does_not_fit_its_place_is_replaced);
}
