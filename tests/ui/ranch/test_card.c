/* The card, the recipe book and the ranch's lines in the HUD. */
#include <string.h>

#include "base/hash.h"
#include "profile/ranch/recipes.h"
#include "support/fields.h"
#include "ui/driver.h"
#include "ui/ranch/pages/pages.h"
#include "ui/ranch/ranch_hud.h"

static struct driver *driver;
static struct field *field;

static struct kin kin_of(const char *name, const char *variant)
{
    const struct variants *variants = &field->level->variants;
    return (struct kin){.name = variants_find_pet_name(variants, name),
                        .variant = variants_find(variants, variant)};
}

static void start(void)
{
    driver = driver_new();
    field = field_from(MEADOW "[level]\nstarve = 90\n[objects]\nweasel = 20 199\n"
                              "triceratops = 60 199 right amber\n"
                              "triceratops = 180 199 left sky\nfruit = 120 199 plum\n",
                       "");
    struct kin *kin = field->actors[1].triceratops.lineage.kin;
    kin[KIN_SELF] = kin_of("Waffle", "amber");
    kin[1] = kin_of("Fig", "moss");
    kin[2] = kin_of("Rusk", "clay");
    kin[6] = kin_of("Olive", "heather");
    field->actors[2].triceratops.lineage.kin[KIN_SELF] = kin_of("Tansy", "sky");
}

static void stop(void)
{
    driver_free(driver);
}

static bool open_card(int32_t actor)
{
    return pages_open(driver->app, &(struct clerk){.field = field}, CONTROL_CARD, actor);
}

static void open_book(void)
{
    ck_assert(pages_open(driver->app, &(struct clerk){.field = field}, CONTROL_BOOK, NOBODY));
}

static const char *shown(void)
{
    driver_settle(driver);
    return driver_text(driver);
}

START_TEST(the_card_shows_name_variant_needs_and_family_at_80_by_24)
{
    field->actors[1].triceratops.condition.lunches = 2;
    ck_assert(open_card(1));
    const char *text = shown();
    assert_contains(text, "Variant amber");
    assert_contains(text, "wants pears");
    assert_contains(text, "Lunches 2/3");
    assert_contains(text, "Mood");
    assert_contains(text, "Waffle amber ─");
    assert_contains(text, "Fig moss");
    assert_contains(text, "Rusk clay ─");
    assert_contains(text, "Olive heather");
}
END_TEST

START_TEST(the_card_leafs_through_the_herd_and_passes_over_weasels)
{
    ck_assert(open_card(0));
    assert_contains(shown(), "Waffle");
    driver_press(driver, PRESS_RIGHT);
    assert_contains(shown(), "Tansy");
    driver_press(driver, PRESS_TAB);
    assert_contains(shown(), "Waffle");
    driver_press(driver, PRESS_ESCAPE);
    ck_assert_ptr_null(driver->app->top);

    field->actors[1].entity.removed = field->actors[2].entity.removed = true;
    ck_assert(!open_card(1));
}
END_TEST

START_TEST(both_can_be_read_and_closed_at_any_size)
{
    driver_resize(driver, (struct point){40 + _i * 32, 12 + _i * 7});
    open_card(1);
    assert_contains(shown(), "Waffle");
    assert_contains(shown(), "Esc close");
    open_book();
    assert_contains(shown(), "moss");
    assert_contains(shown(), "Esc close");
}
END_TEST

START_TEST(the_book_gives_a_clue_until_a_recipe_is_found_and_then_keeps_it)
{
    open_book();
    assert_contains(shown(), "?       moss + ?");
    assert_contains(shown(), "3 of 11 known");
    ck_assert_ptr_null(strstr(shown(), "amber"));

    field->state->hatched = 1U << variants_find(&field->level->variants, "amber");
    recipes_note(&driver->app->store, field);
    driver_free(driver);
    driver = driver_new();
    field->state->hatched = 0;
    open_book();
    assert_contains(shown(), "amber   moss + clay");
    assert_contains(shown(), "4 of 11 known");
}
END_TEST

START_TEST(the_book_keeps_the_finds_of_other_copies_and_other_variant_files)
{
    put_file("data/weasels/recipes.ini", "[recipes]\nformat = 1\nfound = Fern\nfound = tartan\n");
    struct variants others = {.items = {{"tartan", .recipes = {{{1, 1}}}, .recipe_count = 1}},
                              .count = 1};
    recipes_add(&driver->app->store, &field->level->variants, 1 << 3);
    ck_assert_uint_eq(recipes_known(&driver->app->store, &field->level->variants), 0x1F);
    ck_assert_uint_eq(recipes_known(&driver->app->store, &others), 1);
}
END_TEST

START_TEST(starving_is_announced_with_the_name_the_time_and_the_food)
{
    struct strip strip = strip_in(&driver->cells, NULL, cells_bounds(&driver->cells), 0);
    field->actors[1].triceratops.condition.hunger = 59 * FIELD_TICS_PER_SECOND;
    ck_assert(!ranch_warning(&strip, field));
    field->actors[1].triceratops.condition.hunger = 60 * FIELD_TICS_PER_SECOND;
    field->actors[2].triceratops.condition.hunger = 80 * FIELD_TICS_PER_SECOND;
    ck_assert(ranch_warning(&strip, field));
    assert_contains(driver_text(driver), "Tansy starves in 10 s: needs plums  +1 more");
}
END_TEST

START_TEST(the_hud_says_when_mates_are_kept_apart)
{
    driver_play(driver, "[level]\nsize = 160 84\ngoal = breed amber\n[scenery]\nrect = 0 60 60 9\n"
                        "rect = 100 60 60 9\n[objects]\ntriceratops = 20 59 moss\n"
                        "triceratops = 140 59 left clay\nfruit = 30 59 apple\n"
                        "fruit = 130 59 berry\n[tuning]\nlunches = 1\n");
    driver_type(driver, ">>");
    assert_hides(driver, "Mates are apart");
    driver_type(driver, ">>>>");
    assert_shows(driver, "Mates are apart: carry one over");
}
END_TEST

START_TEST(the_hud_says_who_eats_a_fruit)
{
    struct strip strip = strip_in(&driver->cells, NULL, cells_bounds(&driver->cells), 0);
    ck_assert(!ranch_describe(&strip, field, &field->actors[0].entity));
    ck_assert(ranch_describe(&strip, field, &field->objects[0].entity));
    assert_contains(driver_text(driver), "plum: food for sky ");
}
END_TEST

#define LOOKS "fruit = pear\ncolours = 71 187 209 28\n"

/* Four wild variants with the longest names, and a fifth, of which there is one animal. */
static void use_variant(const char *traits)
{
    char text[1024] = "[variants]\n[names]\nnames = Ann\n";
    for (int32_t i = 0; i < 4; i++)
        text_append(text, sizeof text, "[variant longest-named-%d]\n" LOOKS, i);
    text_append(text, sizeof text, "[variant own]\n" LOOKS "%s", traits);
    scratch_file("a.variants", text);
    field = field_from(
        MEADOW
        "[level]\nvariants = a.variants\ngoal = breed own\n[objects]\ntriceratops = 60 199 own\n",
        "");
}

START_TEST(the_book_has_room_for_every_recipe_at_80_by_24)
{
    char recipes[512] = "";
    for (int32_t i = 0; i < MOST_RECIPES; i++)
        text_append(recipes, sizeof recipes, "parents = longest-named-%d longest-named-%d\n",
                    i < 7 ? i / 4 : 2, i < 4 ? i : min32(i - 3, 3));
    use_variant(recipes);
    open_book();
    assert_contains(shown(), "own     8 recipes");
    assert_contains(shown(), "longest-named-2 + ?");
    driver_press(driver, PRESS_ESCAPE);

    recipes_add(&driver->app->store, &field->level->variants, 1 << 4);
    open_book();
    int32_t pluses = 0;
    for (const char *at = shown(); (at = strchr(at, '+')); at++)
        pluses++;
    ck_assert_int_eq(pluses, MOST_RECIPES);
    assert_contains(shown(), "longest-named-2 + longest-named-3");
    assert_contains(shown(), "Esc close");
}
END_TEST

/* Of the screen that is on top, which it then closes. */
static uint64_t colours_shown(void)
{
    driver_settle(driver);
    uint64_t hash = HASH_START;
    for (int32_t y = 0; y < driver->cells.rows; y++)
        for (int32_t x = 0; x < driver->cells.columns; x++)
            hash = hash_byte(hash, cells_at(&driver->cells, x, y)->pen.fg);
    driver_press(driver, PRESS_ESCAPE);
    return hash;
}

START_TEST(the_card_and_the_books_silhouette_show_a_variants_mesh)
{
    static const char *const meshes[] = {"[mesh]\nkeep = all\n", "[mesh]\nkeep = all ; again\n",
                                         "[mesh]\nkeep = hide leg\n"};
    uint64_t cards[3];
    uint64_t books[3];
    for (size_t i = 0; i < 3; i++) {
        scratch_file("a.mesh", meshes[i]);
        use_variant("parents = longest-named-0 longest-named-1\nmesh = a.mesh\n");
        open_card(0);
        cards[i] = colours_shown();
        open_book();
        books[i] = colours_shown();
    }
    ck_assert(cards[0] == cards[1] && cards[1] != cards[2]);
    ck_assert(books[0] == books[1] && books[1] != books[2]);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, start, stop);
    add_test(suite, the_card_shows_name_variant_needs_and_family_at_80_by_24);
    add_test(suite, the_card_leafs_through_the_herd_and_passes_over_weasels);
    add_loop_test(suite, both_can_be_read_and_closed_at_any_size, 0, 6);
    add_test(suite, the_book_gives_a_clue_until_a_recipe_is_found_and_then_keeps_it);
    add_test(suite, the_book_keeps_the_finds_of_other_copies_and_other_variant_files);
    add_test(suite, starving_is_announced_with_the_name_the_time_and_the_food);
    add_test(suite, the_hud_says_when_mates_are_kept_apart);
    add_test(suite, the_hud_says_who_eats_a_fruit);
    add_test(suite, the_book_has_room_for_every_recipe_at_80_by_24);
    add_test(suite, the_card_and_the_books_silhouette_show_a_variants_mesh);
}
