/* Everything that the game can name has art, at every zoom. */
#include <stdio.h>
#include <string.h>

#include "screen/palette.h"
#include "support/suite.h"
#include "view/paint/art.h"
#include "view/paint/theme.h"
#include "worlds/field/cat/cat.h"
#include "worlds/field/state/field.h"
#include "worlds/field/weasel/weasel.h"

static struct art *art;

static void load_art(void)
{
    art = art_load();
}

static void free_art(void)
{
    art_free(art);
}

static const struct drawing *drawing_of(const char *prefix, const char *name, int32_t zoom)
{
    char whole[SPRITE_NAME_SIZE];
    snprintf(whole, sizeof whole, "%s%s", prefix, name);
    const struct sprite *sprite = art_sprite(art, whole);
    ck_assert_msg(sprite && sprite_drawing(sprite, zoom)->images > 0, "no %s at 1:%d", whole, zoom);
    return sprite_drawing(sprite, zoom);
}

static size_t ink_count(const struct drawing *drawing)
{
    return (size_t)drawing->width * (size_t)drawing->height * (size_t)drawing->images;
}

/* Without colours, only bright pixels are shown. */
static void assert_visible(const char *prefix, const char *const *names, int32_t zoom)
{
    enum { BRIGHT = 110 };
    for (; *names; names++) {
        const struct drawing *drawing = drawing_of(prefix, *names, zoom);
        int32_t lit = 0;
        for (size_t i = 0; i < ink_count(drawing); i++)
            lit += palette_brightness(drawing->inks[i].plain) >= BRIGHT;
        ck_assert_msg(lit >= drawing->images, "%s is too dark for the plain picture", *names);
    }
}

static bool moves(const struct drawing *drawing)
{
    size_t width = (size_t)drawing->width;
    for (size_t i = 0; i < ink_count(drawing); i++)
        if (i / width % (size_t)drawing->images > 0 &&
            drawing->inks[i].full != drawing->inks[i - width].full)
            return true;
    return false;
}

static void assert_own_cycles(const char *prefix, const char *const *states, int32_t zoom)
{
    assert_visible(prefix, states, zoom);
    for (const char *const *state = states; *state; state++) {
        const struct drawing *own = drawing_of(prefix, *state, zoom);
        ck_assert_msg(moves(own), "%s%s stands still at 1:%d", prefix, *state, zoom);
        for (const char *const *earlier = states; earlier < state; earlier++) {
            const struct drawing *other = drawing_of(prefix, *earlier, zoom);
            ck_assert_msg(ink_count(own) != ink_count(other) ||
                              memcmp(own->inks, other->inks, ink_count(own) * sizeof *own->inks) !=
                                  0,
                          "%s looks like %s at 1:%d", *state, *earlier, zoom);
        }
    }
}

START_TEST(every_state_has_its_own_cycle)
{
    assert_own_cycles("weasel-", weasel_machine.states, _i);
    assert_own_cycles("cat-", cat_machine.states, _i);
    assert_own_cycles("cat-", (const char *const[]){"sitting", "waiting", "sulking", NULL}, _i);
    ck_assert_int_eq(drawing_of("weasel-", "walking", _i)->images, 10);
    ck_assert_int_eq(drawing_of("weasel-", "floating", _i)->images, 5);
    ck_assert_int_eq(drawing_of("weasel-", "walking", _i)->height, WEASEL_HEIGHT / _i);
}
END_TEST

START_TEST(every_tool_prop_and_effect_is_drawn)
{
    static const char *const others[] = {
        "entrance",     "propeller", "exit",    "umbrella", "balloon",   "shield", "call",
        "dynamite-lit", "pellet",    "gust",    "dot",      "shot",      "pop",    "tear",
        "splash",       "hit",       "refusal", "cursor",   "selection", "logo",   NULL};
    assert_visible("", placed_tool_names, _i);
    assert_visible("", scene_sprite_names, _i);
    assert_visible("", others, _i);
    assert_visible(
        "",
        (const char *const[]){"paling", "nest", "golden-egg", "mush", "gatepost", "for-sale", NULL},
        _i);
    for (const char *const *name = prop_names; *name; name++)
        drawing_of("", *name, _i);
}
END_TEST

static void assert_complete(const struct theme *theme)
{
    ck_assert_int_gt(theme->band_count, 0);
    ck_assert(theme->lip[LIP_TOP] != INK_CLEAR && theme->water[WATER_FOAM] != INK_CLEAR);
    for (int32_t look = MATERIAL_EARTH; look < LOOK_COUNT; look++)
        ck_assert_ptr_nonnull(theme->looks[look].texture);
    ck_assert_ptr_ne(theme->looks[MATERIAL_STEEL].texture, theme->looks[MATERIAL_EARTH].texture);
}

START_TEST(every_theme_is_complete_and_steel_differs_in_pattern)
{
    for (int32_t theme = 0; theme_names[theme]; theme++)
        for (enum colour_depth depth = COLOURS_256; depth <= COLOURS_NONE; depth++)
            assert_complete(art_theme(art, theme, (struct display){.colours = depth}));
    ck_assert_int_eq(art_theme(art, 0, (struct display){.ascii = true})->bands[0], CUBE(0, 0, 0));
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, load_art, free_art);
    add_loop_test(suite, every_state_has_its_own_cycle, ZOOM_CLOSEST, ZOOM_FURTHEST + 1);
    add_loop_test(suite, every_tool_prop_and_effect_is_drawn, ZOOM_CLOSEST, ZOOM_FURTHEST + 1);
    add_test(suite, every_theme_is_complete_and_steel_differs_in_pattern);
}
