/* The rules that keep any level readable. Each test runs for every theme, which is `_i`. */
#include <string.h>

#include "base/array.h"
#include "formats/level_file.h"
#include "screen/palette.h"
#include "support/suite.h"
#include "view/paint/theme.h"
#include "view/picture.h"

enum { WIDTH = 1500, GROUND = 80, PROP_GAP = 60, LEVEL_SIZE = 8192 };

static struct art *art;
static struct canvas bare, dressed;
static char scenery[LEVEL_SIZE];

static void set_up(void)
{
    art = art_load();
    scenery[0] = '\0';
}

static void tear_down(void)
{
    canvas_free(&bare);
    canvas_free(&dressed);
    art_free(art);
}

#define ADD(...) text_append(scenery, sizeof scenery, __VA_ARGS__)

static void draw(struct canvas *canvas, int32_t theme, int32_t zoom, const char *objects)
{
    char text[2 * LEVEL_SIZE] = "";
    text_append(text, sizeof text,
                "[level]\nformat = 1\nsize = %d 130\nwater = 110\ngoal = none\ntheme = %s\n"
                "[scenery]\nrect = 0 %d %d 50\n%s[objects]\n%s",
                WIDTH, theme_names[theme], GROUND, WIDTH, scenery, objects);
    struct problems problems = {0};
    struct level *level = level_parse("picture.level", text, strlen(text), &problems);
    ck_assert_msg(level, "%s", problems_first(&problems));
    struct sim *sim = sim_start(level);
    struct camera camera = camera_whole(picture_extent(sim), zoom);
    struct picture_options options = {0};
    picture_draw(&(struct painter){canvas, art, &camera, &options}, sim);
    sim_free(sim);
    level_free(level);
}

static void add_every_prop(void)
{
    for (int32_t i = 0; prop_names[i]; i++)
        ADD("prop = %s %d 50\n", prop_names[i], PROP_GAP * i + PROP_GAP / 2);
}

static void add_every_wall(void)
{
    for (int32_t i = 0; i < NAMED_MATERIAL_COUNT; i++)
        ADD("rect = %d 10 100 70 %s back\n", 200 * i, named_materials[i].name);
}

static void add_every_solid_but_steel(void)
{
    for (int32_t i = 0; i < NAMED_MATERIAL_COUNT; i++)
        if (named_materials[i].material != MATERIAL_STEEL)
            ADD("rect = %d 56 60 24 %s\n", 200 * i, named_materials[i].name);
}

static int32_t count_of(const struct canvas *canvas, uint8_t colour)
{
    int32_t count = 0;
    for (int32_t i = 0; i < canvas->width * canvas->height; i++)
        count += canvas->pixels[i] == colour;
    return count;
}

static const struct theme *theme_of(int32_t theme)
{
    return art_theme(art, theme, (struct display){0});
}

START_TEST(no_scenery_has_the_colours_of_actors_or_of_steel)
{
    add_every_wall();
    add_every_prop();
    add_every_solid_but_steel();
    for (int32_t zoom = ZOOM_CLOSEST; zoom <= ZOOM_FURTHEST; zoom++) {
        draw(&bare, _i, zoom, "");
        ck_assert_int_eq(count_of(&bare, theme_of(_i)->looks[MATERIAL_STEEL].shades[SHADE_MIDDLE]),
                         0);
        for (int32_t colour = CUBE(0, 0, 0); colour <= GREY(23); colour++)
            ck_assert_msg(!colour_is_reserved((uint8_t)colour) || !count_of(&bare, (uint8_t)colour),
                          "colour %d at 1:%d", colour, zoom);
    }
}
END_TEST

static bool is_colour_of_a_solid(const struct theme *theme, uint8_t colour)
{
    for (int32_t look = MATERIAL_EARTH; look < LOOK_COUNT; look++)
        if (memchr(theme->looks[look].shades, colour, SHADE_BEHIND_DARK))
            return true;
    return memchr(theme->lip, colour, LIP_PART_COUNT);
}

START_TEST(no_prop_has_the_colour_of_anything_solid)
{
    add_every_wall();
    draw(&bare, _i, ZOOM_CLOSEST, "");
    add_every_prop();
    draw(&dressed, _i, ZOOM_CLOSEST, "");
    int32_t drawn = 0;
    for (int32_t i = 0; i < bare.width * bare.height; i++) {
        if (dressed.pixels[i] == bare.pixels[i])
            continue;
        drawn++;
        ck_assert_msg(!is_colour_of_a_solid(theme_of(_i), dressed.pixels[i]), "colour %d",
                      dressed.pixels[i]);
    }
    ck_assert_int_gt(drawn, 1000);
}
END_TEST

START_TEST(the_top_of_a_solid_shows_against_the_sky_and_a_weasel_against_any_wall)
{
    const struct theme *theme = theme_of(_i);
    uint8_t sky = theme->bands[theme->band_count - 1];
    ck_assert(colours_contrast(theme->lip[LIP_TOP], sky));
    ck_assert(colours_contrast(COLOUR_WEASEL, sky));
    for (int32_t i = 0; i < NAMED_MATERIAL_COUNT; i++) {
        enum material material = named_materials[i].material;
        const uint8_t *shades = theme->looks[material].shades;
        ck_assert_msg(colours_contrast(
                          shades[material == MATERIAL_STEEL ? SHADE_MIDDLE : SHADE_LIGHTEST], sky),
                      "solid %s", named_materials[i].name);
        ck_assert_msg(colours_contrast(COLOUR_WEASEL, shades[SHADE_BEHIND_DARK]) &&
                          colours_contrast(COLOUR_WEASEL, shades[SHADE_BEHIND_LIGHT]),
                      "a wall of %s", named_materials[i].name);
    }
}
END_TEST

/* Each pixel of the coat that has scenery at its side. Returns how many there are. */
static int32_t assert_edges_show(uint8_t coat)
{
    int32_t edges = 0;
    for (int32_t i = 1; i + 1 < bare.width * bare.height; i++) {
        for (int32_t side = i - 1; dressed.pixels[i] == coat && side <= i + 1; side += 2) {
            if (dressed.pixels[side] != bare.pixels[side] && dressed.pixels[side] != COLOUR_OUTLINE)
                continue;
            edges++;
            ck_assert_msg(colours_contrast(coat, dressed.pixels[side]), "%d beside %d", coat,
                          dressed.pixels[side]);
        }
    }
    return edges;
}

START_TEST(an_actor_shows_before_any_prop_or_wall)
{
    static const struct {
        const char *name;
        uint8_t coat;
    } actors[] = {{"weasel", COLOUR_WEASEL}, {"cat", COLOUR_CAT}};
    add_every_wall();
    add_every_prop();
    for (int32_t zoom = ZOOM_CLOSEST; zoom <= ZOOM_FURTHEST; zoom++) {
        draw(&bare, _i, zoom, "");
        for (size_t kind = 0; kind < COUNT_OF(actors); kind++) {
            char objects[LEVEL_SIZE] = "";
            for (int32_t x = PROP_GAP / 2; x < WIDTH; x += PROP_GAP)
                text_append(objects, sizeof objects, "%s = %d 49\n", actors[kind].name, x);
            draw(&dressed, _i, zoom, objects);
            ck_assert_int_gt(assert_edges_show(actors[kind].coat), WIDTH / PROP_GAP);
        }
    }
}
END_TEST

START_TEST(steel_has_rivets_however_thin_it_is)
{
    const uint8_t *shades = theme_of(_i)->looks[MATERIAL_STEEL].shades;
    for (int32_t thickness = 1; thickness <= 16; thickness += 3) {
        scenery[0] = '\0';
        ADD("rect = 100 %d 96 %d steel\n", 30 + thickness, thickness);
        for (int32_t zoom = ZOOM_CLOSEST; zoom <= ZOOM_FURTHEST; zoom++) {
            draw(&bare, _i, zoom, "");
            int32_t rivets = 0;
            for (int32_t i = 1; i < bare.width * bare.height; i++)
                rivets += bare.pixels[i] == shades[SHADE_LIGHTEST] &&
                          bare.pixels[i - 1] == shades[SHADE_MIDDLE];
            ck_assert_msg(rivets >= 4, "%d thick at 1:%d", thickness, zoom);
        }
    }
}
END_TEST

START_TEST(an_authors_colours_are_kept_but_for_the_actors_own)
{
    for (int32_t i = CUBE(0, 0, 0); i <= GREY(23); i++) {
        uint8_t colour = (uint8_t)i;
        ck_assert(!colour_is_reserved(colour_unreserved(colour)));
        ck_assert(colour_is_reserved(colour) || colour_unreserved(colour) == colour);
    }
    ck_assert(colour_is_reserved(COLOUR_WEASEL) && colour_is_reserved(COLOUR_CAT));
}
END_TEST

void add_tests(struct suite *suite)
{
    const TTest *in_every_theme[] = {
        no_scenery_has_the_colours_of_actors_or_of_steel,
        no_prop_has_the_colour_of_anything_solid,
        the_top_of_a_solid_shows_against_the_sky_and_a_weasel_against_any_wall,
        an_actor_shows_before_any_prop_or_wall,
        steel_has_rivets_however_thin_it_is,
    };
    use_fixture(suite, set_up, tear_down);
    for (size_t i = 0; i < COUNT_OF(in_every_theme); i++)
        add_loop_test(suite, in_every_theme[i], 0, names_count(theme_names));
    add_test(suite, an_authors_colours_are_kept_but_for_the_actors_own);
}
