/* The play screen of Chip's Challenge 2: what it tells, and what it keeps back. */
#include <locale.h>
#include <stdarg.h>

#include "base/array.h"
#include "base/hash.h"
#include "ui/cc2/cc2_screen.h"
#include "ui/driver.h"

#define LEVEL_WITH(keys, rows, legend)                                                             \
    "[level]\nkind = cc2\n" keys "[map]\n" rows "[legend]\n" legend "\n"
#define LEVEL(rows, legend) LEVEL_WITH("", rows, legend)
#define MAP_ROW(tiles) "row = " tiles "\n"

enum { LEVEL_SIZE = 8192 };

/* One shows glyphs, and the other pixels. */
static const struct point sizes[] = {{80, 24}, {160, 48}};

static const struct point windows[] = {{40, 12}, {80, 24}, {160, 48}, {320, 130}};

static struct driver *driver;
static struct play *play;

static void begin(void)
{
    ck_assert_ptr_nonnull(setlocale(LC_CTYPE, "C.UTF-8"));
    driver = driver_new();
}

static void end(void)
{
    driver_free(driver);
}

PRINTF_LIKE(2) static void start(struct point size, const char *format, ...)
{
    char level[LEVEL_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(level, sizeof level, format, arguments);
    va_end(arguments);
    driver_free(driver);
    driver = driver_new();
    play = driver_play(driver, level);
    driver_resize(driver, size);
}

static void walk(const char *keys)
{
    driver_tap(driver, keys, SECOND / 3);
}

static const struct cc2 *world(void)
{
    return cc2_of(play_sim(play));
}

static struct cc2_layout layout(void)
{
    return cc2_screen_layout(play->controls);
}

static struct point character_of(struct point cell)
{
    struct cc2_layout now = layout();
    struct point middle = box_middle(cc2_layout_cell_box(&now, cell));
    return (struct point){now.map.left + middle.x,
                          now.map.top + middle.y / (now.zoom == CC2_GLYPH_ZOOM ? 1 : 2)};
}

static void point_at(struct point character)
{
    driver_mouse(driver, INPUT_MOUSE_MOVE, MOUSE_LEFT, character);
}

static uint64_t add_screen(uint64_t hash)
{
    for (int32_t i = 0; i < driver->cells.columns * driver->cells.rows; i++) {
        struct cell cell = driver->cells.at[i];
        const uint32_t parts[] = {cell.glyph, cell.glyph >> 8, cell.pen.fg, cell.pen.bg};
        for (size_t part = 0; part < COUNT_OF(parts); part++)
            hash = hash_byte(hash, (uint8_t)parts[part]);
    }
    return hash;
}

/* A digest of the whole screen, with its legend, and then with the mouse on the cell. */
static uint64_t all_that_is_told_of(struct point cell)
{
    uint64_t hash = add_screen(HASH_START);
    point_at(character_of(cell));
    return add_screen(hash);
}

static const struct secret {
    const char *keys, *truth, *disguise;
    bool yields_to_the_eye;
} secrets[] = {
    {"", "invisible_wall", "floor", true},
    {"", "hidden_wall", "floor", true},
    {"", "fake_blue_wall", "real_blue_wall", true},
    {"", "fake_green_wall", "real_green_wall", true},
    {"", "floor_mimic", "floor", true},
    {"", "canopy, red_key, water", "canopy", true},
    {"", "canopy, blue_tank right", "canopy", true},
    {"", "dirt_block, fire", "dirt_block", true},
    {"", "ice_block, bribe", "ice_block", true},
    {"hide_logic = yes\n", "floor wires lr tunnels r", "floor", false},
    {"hide_logic = yes\n", "not_gate right", "floor", false},
    {"", "blue_tank right, dirt_block", "dirt_block", false},
};

/* The player has stepped onto the eye, or onto nothing, and faces the cell. */
static uint64_t look_at(struct point size, const char *keys, const char *cell, bool has_eye)
{
    start(size, LEVEL_WITH("%s", MAP_ROW("@e.A#"), "e = %s\nA = %s"), keys,
          has_eye ? "secret_eye" : "floor", cell);
    driver_tap(driver, "l", SECOND / 4);
    ck_assert_int_eq(cc2_sight_of(world()), has_eye ? CC2_EYE_SIGHT : CC2_PLAIN_SIGHT);
    return all_that_is_told_of((struct point){3, 0});
}

START_TEST(a_secret_looks_and_reads_like_its_disguise_but_to_the_eye)
{
    const struct secret *secret = &secrets[_i];
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        ck_assert_uint_eq(look_at(sizes[i], secret->keys, secret->truth, false),
                          look_at(sizes[i], secret->keys, secret->disguise, false));
        bool differs = look_at(sizes[i], secret->keys, secret->truth, true) !=
                       look_at(sizes[i], secret->keys, secret->disguise, true);
        ck_assert_int_eq(differs, secret->yields_to_the_eye);
    }
}
END_TEST

START_TEST(an_extra_chip_passes_for_a_chip_even_to_the_eye)
{
    uint64_t told[2];
    for (int32_t i = 0; i < 2; i++) {
        start(sizes[_i], LEVEL(MAP_ROW("@e%s"), "e = secret_eye\nx = extra_chip"), i ? "x$" : "$x");
        walk("l");
        told[i] = all_that_is_told_of((struct point){2, 0});
    }
    ck_assert_uint_eq(told[0], told[1]);
}
END_TEST

START_TEST(a_bumped_invisible_wall_shows_for_a_moment)
{
    start(sizes[0], LEVEL(MAP_ROW("@i"), "i = invisible_wall"));
    point_at(character_of((struct point){1, 0}));
    assert_shows(driver, "Floor:");
    driver_tap(driver, "l", SECOND / 10);
    point_at(character_of((struct point){1, 0}));
    assert_shows(driver, "Wall:");
    driver_wait(driver, SECOND);
    assert_shows(driver, "Floor:");
}
END_TEST

START_TEST(a_false_green_wall_is_open_while_someone_is_in_it)
{
    start(sizes[0], LEVEL(MAP_ROW("@f."), "f = fake_green_wall"));
    assert_hides(driver, "False");
    walk("l");
    assert_shows(driver, "False green");
    walk("l");
    assert_hides(driver, "False");
}
END_TEST

/* A square map of floor with the player in its middle, and a ring of something at that distance. */
static uint64_t look_at_ring(struct point size, int32_t view, int32_t distance, const char *cell)
{
    enum { REACH = 8 };
    char rows[LEVEL_SIZE / 2] = "";
    for (int32_t y = -REACH; y <= REACH; y++) {
        text_append(rows, sizeof rows, "row = ");
        for (int32_t x = -REACH; x <= REACH; x++) {
            char plain = x == 0 && y == 0 ? '@' : '.';
            text_append(rows, sizeof rows, "%c",
                        max32(abs32(x), abs32(y)) == distance ? 'A' : plain);
        }
        text_append(rows, sizeof rows, "\n");
    }
    start(size, LEVEL_WITH("view = %d\n", "%s", "A = %s"), view, rows, cell);
    uint64_t hash = HASH_START;
    for (int32_t zooms = 0; zooms < CC2_GLYPH_ZOOM; zooms++) {
        hash = add_screen(hash);
        driver_press(driver, 'z');
    }
    return hash;
}

START_TEST(nothing_beyond_the_view_shows_in_any_window_at_any_zoom)
{
    for (int32_t view = 9; view <= 10; view++) {
        int32_t edge = view / 2;
        int32_t inner = windows[_i].y < 24 ? 1 : edge;
        ck_assert_uint_eq(look_at_ring(windows[_i], view, edge + 1, "ball, flippers, fire"),
                          look_at_ring(windows[_i], view, edge + 1, "floor"));
        ck_assert_uint_ne(look_at_ring(windows[_i], view, inner, "fire"),
                          look_at_ring(windows[_i], view, inner, "floor"));
    }
}
END_TEST

START_TEST(the_zoom_key_goes_through_what_fits)
{
    start(sizes[0], LEVEL(MAP_ROW("@."), ""));
    driver_press(driver, 'z');
    ck_assert_int_eq(layout().zoom, CC2_GLYPH_ZOOM);
    assert_shows(driver, "needs a larger window");
    driver_resize(driver, (struct point){200, 64});
    static const int32_t zooms[] = {2, CC2_GLYPH_ZOOM, 3, 2};
    for (size_t i = 0; i < COUNT_OF(zooms); i++) {
        ck_assert_int_eq(layout().zoom, zooms[i]);
        driver_press(driver, 'z');
    }
}
END_TEST

START_TEST(pointing_names_every_layer_and_what_is_carried)
{
    start(sizes[_i], LEVEL(MAP_ROW("@wA"), "A = no_sign, hook, gravel, thin_walls u"));
    point_at(character_of((struct point){2, 0}));
    static const char *const told[] = {"Here",   "No sign",  "Hook", "pulls the block",
                                       "Gravel", "Thin wall"};
    for (size_t i = 0; i < COUNT_OF(told); i++)
        assert_shows(driver, told[i]);
    walk("l");
    struct point caption = driver_find(driver, "e drop");
    point_at((struct point){caption.x, caption.y - 1});
    assert_shows(driver, "Flippers: let you swim");
}
END_TEST

START_TEST(the_look_key_goes_through_all_that_is_in_view)
{
    start(sizes[0], LEVEL(MAP_ROW("@.rbygRBYGcfws~*,:_E"), ""));
    assert_hides(driver, "Fire boots");
    static const char *const told[] = {
        "Red key:", "Blue key:", "Yellow key:", "Green key:", "Red door:"};
    for (size_t i = 0; i < COUNT_OF(told); i++) {
        driver_press(driver, 'v');
        assert_shows(driver, told[i]);
    }
    ck_assert_int_eq(cc2_now(world()), 0);
}
END_TEST

START_TEST(without_a_mouse_it_tells_of_what_the_player_faces)
{
    start(sizes[0], LEVEL(MAP_ROW("@.~"), ""));
    assert_hides(driver, "Water:");
    walk("l");
    assert_shows(driver, "Water: drowns you");
}
END_TEST

static void assert_words_fit(const struct cc2_words *words, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        ck_assert_msg(strlen(words[i].name) + strlen(words[i].note) + strlen(" : ") < 80,
                      "%s is too long", words[i].name);
}

START_TEST(all_that_is_said_of_a_thing_fits_a_row)
{
    assert_words_fit(cc2_terrain_words, CC2_TERRAIN_COUNT);
    assert_words_fit(cc2_item_words + 1, CC2_ITEM_COUNT - 1);
    assert_words_fit(cc2_actor_words, CC2_KIND_COUNT);
}
END_TEST

START_TEST(a_click_on_the_map_walks_there_and_one_on_the_panel_acts)
{
    start(sizes[_i], LEVEL(MAP_ROW("@wc...........") MAP_ROW("&............."), ""));
    driver_click(driver, character_of((struct point){7, 0}));
    driver_wait(driver, 2 * SECOND);
    ck_assert_int_eq(cc2_active_player(world())->at, 7);
    static const char *const buttons[] = {"w cycle", "e drop", "s swap"};
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        driver_click(driver, driver_find(driver, buttons[i]));
        driver_wait(driver, SECOND);
    }
    ck_assert_int_eq(world()->cells[7].tile.item, CC2_CLEATS);
    ck_assert_int_eq(cc2_kind_of(cc2_active_player(world())), CC2_MELINDA);
    assert_shows(driver, "Melinda +1");
}
END_TEST

START_TEST(the_clock_says_when_it_is_stopped_or_absent)
{
    const struct point low = {80, 14};
    start(low, LEVEL(MAP_ROW("@$"), ""));
    assert_shows(driver, "Untimed");
    start(low, LEVEL_WITH("time = 99\n", MAP_ROW("@FS$"), "S = stopwatch\nF = flag_100"));
    assert_shows(driver, "Time 99  Chips 1  Bonus 0");
    walk("ll");
    assert_shows(driver, "Stopped 99  Chips 1  Bonus 100");
}
END_TEST

START_TEST(a_long_hint_can_be_read_to_its_end_in_any_window)
{
    enum { WORDS = 300 };
    char clue[LEVEL_SIZE / 2] = "";
    for (int32_t i = 0; i < WORDS; i++)
        text_append(clue, sizeof clue, "%sword%03d ", i % 3 ? "" : "\ndefault = ", i);
    start(windows[_i], LEVEL(MAP_ROW("@?."), "[clues]%s"), clue);
    assert_hides(driver, "word000");
    walk("l");
    for (int32_t i = 0; i < WORDS; i++) {
        char word[16];
        snprintf(word, sizeof word, "word%03d", i);
        if (!strstr(driver_text(driver), word))
            driver_press(driver, 'v');
        assert_shows(driver, word);
    }
    walk("l");
    assert_hides(driver, "word");
}
END_TEST

START_TEST(text_from_a_level_stays_text)
{
    start(sizes[0], LEVEL_WITH("author = 100%%s {pause}\n", MAP_ROW("@?"),
                               "[clues]\ndefault = -------------------------"));
    const char hostile[] = "\033[2J\a\302\233 %n {pause} \377";
    memcpy(world()->level->default_clue, hostile, sizeof hostile);
    walk("l");
    assert_shows(driver, "by 100%s {pause}");
    assert_shows(driver, "?[2J?? %n {pause} ?");
    for (int32_t i = 0; i < driver->cells.columns * driver->cells.rows; i++)
        ck_assert(!text_is_control(driver->cells.at[i].glyph));
}
END_TEST

START_TEST(every_window_shows_the_player_and_the_inventory)
{
    start(sizes[0],
          LEVEL(MAP_ROW("............") MAP_ROW("............") MAP_ROW("............")
                    MAP_ROW("............") MAP_ROW("............") MAP_ROW("..........@w"),
                ""));
    walk("l");
    for (struct point size = {40, 12}; size.x <= 170; size.x += 13)
        for (size.y = 12; size.y <= 50; size.y += 3) {
            driver_resize(driver, size);
            struct cc2_layout now = layout();
            struct point player = character_of((struct point){11, 5});
            ck_assert(box_contains(now.map, player));
            ck_assert(points_same(cc2_layout_cell_at(&now, player), (struct point){11, 5}));
            ck_assert(!boxes_touch(now.frame, now.panel));
            ck_assert_int_le(now.panel.left + now.panel.width, size.x);
            assert_shows(driver, "Chips");
            assert_shows(driver, "No keys");
            assert_shows(driver, "e drop");
        }
}
END_TEST

START_TEST(the_verdict_is_given_beside_the_map_wherever_the_mouse_rests)
{
    start(sizes[_i], LEVEL(MAP_ROW("@~"), ""));
    driver_press(driver, 'l');
    point_at((struct point){0, 0});
    driver_wait(driver, 2 * SECOND);
    struct box frame = layout().frame;
    ck_assert_int_gt(driver_find(driver, "Go back to just before it").x, frame.left + frame.width);
    assert_hides(driver, "Reach an exit");
}
END_TEST

START_TEST(the_debugger_sees_everything_in_glyphs)
{
    start(sizes[0], LEVEL_WITH("hide_logic = yes\n", MAP_ROW("@A.B"),
                               "A = nand_gate up\nB = canopy, flag_1000"));
    assert_hides(driver, "NAND");
    assert_hides(driver, "1000");
    driver_press(driver, 'd');
    struct point gate = driver_find(driver, "NAND");
    ck_assert_int_eq(driver_find(driver, "1000").x, gate.x + 8);
    ck_assert_uint_eq(cells_at(&driver->cells, gate.x - 1, gate.y)->glyph, L'┛');
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, begin, end);
    add_loop_test(suite, a_secret_looks_and_reads_like_its_disguise_but_to_the_eye, 0,
                  COUNT_OF(secrets));
    add_loop_test(suite, an_extra_chip_passes_for_a_chip_even_to_the_eye, 0, COUNT_OF(sizes));
    add_test(suite, a_bumped_invisible_wall_shows_for_a_moment);
    add_test(suite, a_false_green_wall_is_open_while_someone_is_in_it);
    add_loop_test(suite, nothing_beyond_the_view_shows_in_any_window_at_any_zoom, 0,
                  COUNT_OF(windows));
    add_test(suite, the_zoom_key_goes_through_what_fits);
    add_loop_test(suite, pointing_names_every_layer_and_what_is_carried, 0, COUNT_OF(sizes));
    add_test(suite, the_look_key_goes_through_all_that_is_in_view);
    add_test(suite, without_a_mouse_it_tells_of_what_the_player_faces);
    add_test(suite, all_that_is_said_of_a_thing_fits_a_row);
    add_loop_test(suite, a_click_on_the_map_walks_there_and_one_on_the_panel_acts, 0,
                  COUNT_OF(sizes));
    add_test(suite, the_clock_says_when_it_is_stopped_or_absent);
    add_loop_test(suite, a_long_hint_can_be_read_to_its_end_in_any_window, 0, COUNT_OF(windows));
    add_test(suite, text_from_a_level_stays_text);
    add_test(suite, every_window_shows_the_player_and_the_inventory);
    add_loop_test(suite, the_verdict_is_given_beside_the_map_wherever_the_mouse_rests, 0,
                  COUNT_OF(sizes));
    add_test(suite, the_debugger_sees_everything_in_glyphs);
}
