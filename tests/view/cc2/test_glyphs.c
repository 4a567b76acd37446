/* The glyph picture: no two things have the same characters, whatever the terminal can show. */
#include <locale.h>
#include <string.h>

#include "base/array.h"
#include "support/suite.h"
#include "term/reduce/reduce.h"
#include "view/cc2/glyphs/glyph_picture.h"

enum { PLACES = FACE_COLUMNS * FACE_ROWS, MOST_LOOKS = 512 };

static const struct display displays[] = {
    {.colours = COLOURS_256}, {.colours = COLOURS_16}, {.colours = COLOURS_NONE, .ascii = true}};

/* Colour is left out, so that hue alone tells nothing. */
struct look {
    uint32_t glyphs[PLACES];
};

static struct {
    struct display display;
    struct look looks[MOST_LOOKS];
    int32_t count;
} gallery;

static void open_gallery(struct display display)
{
    ck_assert_ptr_nonnull(setlocale(LC_CTYPE, "C.UTF-8"));
    gallery.display = display;
    gallery.count = 0;
}

/* Fails if the terminal could not show a glyph as it is. */
static struct look look_of(struct cc2_seen seen, bool is_active)
{
    struct cells cells = {.display = gallery.display};
    cells_resize(&cells, FACE_COLUMNS, FACE_ROWS);
    cc2_glyphs_sample(&cells, (struct point){0, 0}, &seen, is_active);
    struct reducer reducer;
    reducer_init(&reducer, gallery.display);
    struct cell shown[PLACES];
    reduce_row(&reducer, cells.at, shown, PLACES);
    struct look look;
    for (int32_t i = 0; i < PLACES; i++) {
        ck_assert_uint_ne(cells.at[i].glyph, 0);
        ck_assert_uint_eq(shown[i].glyph, cells.at[i].glyph);
        look.glyphs[i] = shown[i].glyph;
    }
    cells_free(&cells);
    return look;
}

static void hang(struct cc2_seen seen)
{
    struct look look = look_of(seen, false);
    for (int32_t i = 0; i < gallery.count; i++)
        ck_assert_msg(memcmp(&look, &gallery.looks[i], sizeof look) != 0,
                      "exhibit %d (%s, item %d, kind %d) looks like exhibit %d", gallery.count,
                      cc2_tile_type(&seen.tile)->name, seen.tile.item,
                      seen.actor ? seen.actor->entity.kind : -1, i);
    ck_assert_int_lt(gallery.count, MOST_LOOKS);
    gallery.looks[gallery.count++] = look;
}

static void hang_tile(struct cc2_tile tile)
{
    hang((struct cc2_seen){.tile = tile});
}

static void hang_actor(struct cc2_actor actor, struct cc2_tile tile)
{
    hang((struct cc2_seen){.tile = tile, .actor = &actor});
}

static struct cc2_actor actor_of(enum cc2_kind kind, enum direction facing)
{
    return (struct cc2_actor){.entity.kind = kind, .facing = facing};
}

static void hang_terrains(void)
{
    for (int32_t terrain = 0; terrain < CC2_TERRAIN_COUNT; terrain++)
        hang_tile((struct cc2_tile){.terrain = (uint8_t)terrain,
                                    .mark = terrain == CC2_LETTER ? ' ' : 0});
    for (int32_t colour = 1; colour < CC2_COLOUR_COUNT; colour++) {
        hang_tile((struct cc2_tile){.terrain = CC2_CUSTOM_FLOOR, .mark = (uint8_t)colour});
        hang_tile((struct cc2_tile){.terrain = CC2_CUSTOM_WALL, .mark = (uint8_t)colour});
    }
    hang((struct cc2_seen){.tile.terrain = CC2_RED_TELEPORT, .is_dead = true});
    hang((struct cc2_seen){.tile.terrain = CC2_TRANSMOGRIFIER, .is_dead = true});
}

START_TEST(no_two_kinds_look_alike)
{
    enum { FACELESS = CC2_BLOCKS | CC2_WRECKS | CC2_ONLY(BLOB) };
    open_gallery(displays[_i]);
    hang_terrains();
    for (int32_t item = CC2_NO_ITEM; item < CC2_ITEM_COUNT; item++) {
        if (item != CC2_NO_ITEM)
            hang_tile((struct cc2_tile){.item = (uint8_t)item});
        hang_tile((struct cc2_tile){.item = (uint8_t)item, .no_sign = true});
    }
    for (enum cc2_kind kind = 0; kind < CC2_KIND_COUNT; kind++)
        for (enum direction facing = 0; facing < DIRECTION_COUNT; facing++)
            if (facing == DIRECTION_UP || !cc2_kinds_have(FACELESS, kind))
                hang_actor(actor_of(kind, facing), (struct cc2_tile){0});
    hang_tile((struct cc2_tile){.canopy = true});
}
END_TEST

START_TEST(every_set_of_sides_can_be_read)
{
    open_gallery(displays[_i]);
    hang_tile((struct cc2_tile){0});
    for (int32_t each = 1; each <= ALL_SIDES; each++) {
        uint8_t sides = (uint8_t)each;
        struct cc2_actor block = actor_of(CC2_DIRECTIONAL_BLOCK, DIRECTION_UP);
        block.memory.arrows = sides;
        hang_actor(block, (struct cc2_tile){0});
        hang_actor(block, (struct cc2_tile){.item = CC2_BOMB});
        hang_tile((struct cc2_tile){.thin_walls = sides});
        hang_actor(actor_of(CC2_CHIP, DIRECTION_UP), (struct cc2_tile){.thin_walls = sides});
        hang_tile((struct cc2_tile){.tunnels = sides});
        hang_tile((struct cc2_tile){.wires = sides});
        hang((struct cc2_seen){.tile.wires = sides, .powered = sides});
        hang_tile((struct cc2_tile){.terrain = CC2_PINK_BUTTON, .wires = sides});
    }
    hang((struct cc2_seen){.tile.wires = ALL_SIDES, .powered = UP_SIDE | DOWN_SIDE});
    hang((struct cc2_seen){.tile.wires = ALL_SIDES, .powered = LEFT_SIDE | RIGHT_SIDE});
}
END_TEST

START_TEST(every_railroad_can_be_read)
{
    open_gallery(displays[_i]);
    for (int32_t tracks = 0; tracks < 1 << CC2_TRACK_COUNT; tracks++) {
        struct cc2_tile tile = {.terrain = CC2_RAILROAD, .tracks = (uint8_t)tracks};
        hang_tile(tile);
        tile.has_switch = true;
        for (tile.track = 0; tile.track < CC2_TRACK_COUNT; tile.track++)
            if (cc2_usable_tracks(&tile))
                hang_tile(tile);
    }
}
END_TEST

START_TEST(marks_and_memories_can_be_read)
{
    open_gallery(displays[_i]);
    for (int32_t mark = ' '; mark <= CC2_LAST_LETTER; mark++)
        hang_tile((struct cc2_tile){.terrain = CC2_LETTER, .mark = (uint8_t)mark});
    for (uint8_t digit = 0; digit <= 9; digit++)
        hang_tile((struct cc2_tile){.terrain = CC2_COUNTER_GATE, .mark = digit});
    for (enum direction facing = 0; facing < DIRECTION_COUNT; facing++) {
        hang_tile((struct cc2_tile){.terrain = CC2_NOT_GATE, .facing = (uint8_t)facing});
        hang_actor(actor_of(CC2_DIRT_BLOCK, facing),
                   (struct cc2_tile){.terrain = CC2_CLONE_MACHINE});
    }
    struct cc2_actor rover = actor_of(CC2_ROVER, DIRECTION_UP);
    for (; rover.memory.phase < CC2_ROVER_PHASES; rover.memory.phase++)
        hang_actor(rover, (struct cc2_tile){0});
    struct cc2_actor dynamite = actor_of(CC2_LIT_DYNAMITE, DIRECTION_UP);
    for (dynamite.memory.countdown = CC2_FUSE_FRAMES; dynamite.memory.countdown > 0;
         dynamite.memory.countdown -= CC2_FRAMES_PER_SECOND)
        hang_actor(dynamite, (struct cc2_tile){0});
}
END_TEST

START_TEST(what_is_seen_through_shows_every_item)
{
    open_gallery(displays[_i]);
    struct cc2_actor block = actor_of(CC2_DIRT_BLOCK, DIRECTION_UP);
    static const uint8_t items[] = {CC2_NO_ITEM, CC2_RED_KEY, CC2_BLUE_KEY, CC2_FLIPPERS,
                                    CC2_CLEATS,  CC2_IC_CHIP, CC2_BOMB};
    for (size_t i = 0; i < COUNT_OF(items); i++) {
        hang((struct cc2_seen){.tile.item = items[i], .is_seen_through = true, .actor = &block});
        hang(
            (struct cc2_seen){.tile = {.item = items[i], .canopy = true}, .is_seen_through = true});
    }
}
END_TEST

START_TEST(an_item_leaves_arrows_and_buttons_to_be_read)
{
    open_gallery(displays[0]);
    for (int32_t terrain = CC2_FORCE_UP; terrain <= CC2_FORCE_RANDOM; terrain++)
        hang_tile((struct cc2_tile){.terrain = (uint8_t)terrain, .item = CC2_IC_CHIP});
    for (int32_t terrain = CC2_GREEN_BUTTON; terrain <= CC2_BLACK_BUTTON; terrain++)
        hang_tile((struct cc2_tile){.terrain = (uint8_t)terrain, .item = CC2_IC_CHIP});
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, no_two_kinds_look_alike, 0, COUNT_OF(displays));
    add_loop_test(suite, every_set_of_sides_can_be_read, 0, COUNT_OF(displays));
    add_loop_test(suite, every_railroad_can_be_read, 0, COUNT_OF(displays));
    add_loop_test(suite, marks_and_memories_can_be_read, 0, COUNT_OF(displays));
    add_loop_test(suite, what_is_seen_through_shows_every_item, 0, COUNT_OF(displays));
    add_test(suite, an_item_leaves_arrows_and_buttons_to_be_read);
}
