#include <string.h>

#include "base/array.h"
#include "support/suite.h"
#include "view/paint/theme.h"

/* The inks' colours are the codes of letters, so that a canvas reads as text. */
static const char flag[] = "; A comment\r\n"
                           "ink a 65 80\r\n"
                           "ink b 66 clear\r\n"
                           "\r\n"
                           "sprite flag 1:1 anchor 0 1\r\n"
                           "  abb\tbba ; two images\r\n"
                           "  a..\t..a\r\n"
                           "sprite flag 1:4\r\n"
                           "bab";

static struct sprite_set sprites;
static struct problems problems;

static bool read_sprites(const char *text)
{
    return sprite_set_read(&sprites, &(struct asset){"x.sprites", text, strlen(text)}, &problems);
}

static void forget_files(void)
{
    sprite_set_free(&sprites);
    problems_clear(&problems);
}

static void assert_drawn(struct point at, struct sprite_style style, const char *expected)
{
    char pixels[] = "..........";
    sprite_draw(&(struct canvas){5, 2, (uint8_t *)pixels}, sprite_set_find(&sprites, "flag"), at,
                style);
    ck_assert_str_eq(pixels, expected);
}

START_TEST(a_sprite_is_drawn_about_its_anchor)
{
    ck_assert(read_sprites(flag));
    struct point middle = {2, 1};
    assert_drawn(middle, (struct sprite_style){.zoom = 1}, "..ABB..A..");
    assert_drawn(middle, (struct sprite_style){.zoom = 1, .flip = true}, "BBA....A..");
    assert_drawn(middle, (struct sprite_style){.zoom = 1, .image = 3}, "..BBA....A");
    assert_drawn(middle, (struct sprite_style){.zoom = 1, .image = -2}, "..ABB..A..");
    assert_drawn(middle, (struct sprite_style){.zoom = 1, .plain = true}, "..P....P..");
    assert_drawn(middle, (struct sprite_style){.zoom = 1, .tint = 'T'}, "..TTT..T..");
    assert_drawn(middle, (struct sprite_style){.zoom = 2}, "..........");
    assert_drawn(middle, (struct sprite_style){.zoom = 9}, "......BAB.");
    assert_drawn((struct point){-2, 2}, (struct sprite_style){.zoom = 1}, ".....B....");
}
END_TEST

START_TEST(an_outline_shows_only_where_the_coat_would_not)
{
    enum { WHITE = CUBE(5, 5, 5), PALE = CUBE(4, 4, 5), BLUE = CUBE(0, 2, 5) };
    ck_assert(read_sprites("ink w 231\nsprite dot 1:1\nw"));
    uint8_t pixels[] = {PALE, PALE, PALE, BLUE};
    sprite_draw(&(struct canvas){4, 1, pixels}, sprite_set_find(&sprites, "dot"),
                (struct point){2, 0}, (struct sprite_style){.zoom = 1, .coat = WHITE});
    ck_assert_mem_eq(pixels, ((uint8_t[]){PALE, COLOUR_OUTLINE, WHITE, BLUE}), sizeof pixels);
}
END_TEST

struct bad_file {
    const char *text, *message;
};

static const struct bad_file bad_sprites[] = {
    {"oo", "x.sprites:1: the first word cannot be 'oo'; it must be ink or sprite"},
    {"ink oo 99", "x.sprites:1: an ink is one letter"},
    {"ink o 7", "x.sprites:1: a colour must be a whole number from 16 to 255, not '7'"},
    {"ink o 20 30 40", "x.sprites:1: '40' is one word too many"},
    {"sprite x 1:5", "x.sprites:1: the zoom cannot be '1:5'"},
    {"sprite x 1:1 anchor 3", "x.sprites:1: Y is missing"},
    {"sprite a-name-of-more-than-thirty-one-bytes 1:1", "x.sprites:1: the name is too long"},
    {"sprite x 1:1\nsprite y 1:1\n.", "x.sprites:2: the last sprite has no rows"},
    {"\nsprite x 1:1\n", "x.sprites:2: the last sprite has no rows"},
    {"sprite x 1:1\n.q", "x.sprites:2: no ink line gives a colour to 'q'"},
    {"sprite x 1:1\n.. ..\n.. ...", "x.sprites:3: image 2 is 3 wide here, but the sprite is 2"},
    {"sprite x 1:1\n. .\n. . .", "x.sprites:3: this row has 3 images, but the first has 2"},
    {"sprite x 1:2\n.\nsprite x 1:2\n.", "x.sprites:3: x is already drawn at 1:2"},
};

START_TEST(a_bad_sprite_file_gives_its_line_and_cause)
{
    ck_assert(!read_sprites(bad_sprites[_i].text));
    assert_contains(problems_first(&problems), bad_sprites[_i].message);
}
END_TEST

static const struct bad_file bad_themes[] = {
    {"[theme]\nskye = 33", "'sky'"},
    {"[theme]\nlip = 20 21 22", "a colour is missing"},
    {"[theme]\nsun = star", "no sprite 'star' is drawn at 1:1"},
    {"[theme]\nwood = flag 20 20 20 20 20 20 20", "no sprite 'flag' is drawn at 1:2"},
    {"[theme]\nridge = cubes 1 2 3 20 21", "the shape cannot be 'cubes'"},
    {"[theme]\nridge = hills 10 10 0 20 21", "the spacing must be a whole number from 2 to 200"},
};

START_TEST(a_bad_theme_gives_its_line_and_cause)
{
    ck_assert(read_sprites(flag));
    struct theme theme = {0};
    struct asset file = {"x.theme", bad_themes[_i].text, strlen(bad_themes[_i].text)};
    ck_assert(!theme_read(&theme, &file, &sprites, &problems));
    assert_contains(problems_first(&problems), "x.theme:2: ");
    assert_contains(problems_first(&problems), bad_themes[_i].message);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, NULL, forget_files);
    add_test(suite, a_sprite_is_drawn_about_its_anchor);
    add_test(suite, an_outline_shows_only_where_the_coat_would_not);
    add_loop_test(suite, a_bad_sprite_file_gives_its_line_and_cause, 0, COUNT_OF(bad_sprites));
    add_loop_test(suite, a_bad_theme_gives_its_line_and_cause, 0, COUNT_OF(bad_themes));
}
