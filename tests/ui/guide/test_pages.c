/* That the guide leaves nothing out, and that its demos bear out what it says. */
#include <stdlib.h>

#include "base/array.h"
#include "formats/level_file.h"
#include "ui/driver.h"
#include "ui/guide/book/demo.h"
#include "ui/guide/burrow_guide.h"
#include "ui/guide/cc2_guide.h"
#include "ui/guide/field_guide.h"
#include "view/burrow/legend.h"
#include "view/cc2/wording.h"
#include "worlds/field/weasel/weasel.h"

#define assert_sound(problems) ck_assert_msg(!(problems)->count, "%s", problems_first(problems))

static struct guide_book field_book_for(const char *keys)
{
    struct problems problems = {0};
    char *text = NULL;
    guide_append(&text, "[level]\nsize = 100 50\n%s\n", keys);
    struct level *level = level_parse("test", text, strlen(text), &problems);
    assert_sound(&problems);
    struct guide_book book = field_guide_book((const struct field_level *)level, &problems);
    assert_sound(&problems);
    level_free(level);
    free(text);
    return book;
}

enum { FIELDS, BURROWS, CC2, BOOK_COUNT };

static struct guide_book book_of(int32_t which)
{
    struct problems problems = {0};
    if (which == FIELDS)
        return field_book_for("");
    struct guide_book book = (which == BURROWS ? burrow_guide_book : cc2_guide_book)(&problems);
    assert_sound(&problems);
    return book;
}

static const struct guide_page *page_on(const struct guide_book *book, const char *topic)
{
    const struct guide_page *page = guide_book_find(book, topic);
    ck_assert_msg(page, "no page is about '%s'", topic);
    ck_assert_msg(page->level, "the page about '%s' has no demo", topic);
    return page;
}

START_TEST(all_that_is_in_a_field_has_a_page)
{
    struct guide_book book = book_of(FIELDS);
    for (enum tool tool = 0; tool < TOOL_COUNT; tool++)
        page_on(&book, tool_names[tool]);
    for (enum field_kind kind = 0; kind < KIND_COUNT; kind++)
        page_on(&book, field_types[kind]->name);
    for (enum skill skill = SKILL_BLOCK; skill < ALL_SKILLS; skill <<= 1)
        page_on(&book, skill_name(skill));
    for (size_t i = 0; i < NAMED_MATERIAL_COUNT; i++)
        page_on(&book, named_materials[i].name);
    for (enum weasel_state state = 0; state < WEASEL_STATE_COUNT; state++)
        page_on(&book, weasel_machine.states[state]);
    guide_book_free(&book);
}
END_TEST

START_TEST(all_that_is_in_a_burrow_has_a_page)
{
    struct guide_book book = book_of(BURROWS);
    for (enum tile tile = 0; tile < TILE_COUNT; tile++) {
        const char *name = legend_of_tile(tile).name;
        page_on(&book, name ? name : "Floor and wall");
    }
    for (enum mover_kind kind = 0; kind < MOVER_KIND_COUNT; kind++)
        for (enum habit habit = 0; habit < HABIT_COUNT; habit++) {
            struct mover mover = {.entity.kind = (int32_t)kind, .habit = habit};
            page_on(&book, legend_of_mover(&mover).name);
        }
    guide_book_free(&book);
}
END_TEST

static void assert_has_own_page(const struct guide_book *book, struct cc2_words words)
{
    ck_assert_str_eq(page_on(book, words.name)->title, words.name);
}

START_TEST(all_that_is_in_a_cc2_level_has_a_page)
{
    struct guide_book book = book_of(CC2);
    for (enum cc2_terrain terrain = 0; terrain < CC2_TERRAIN_COUNT; terrain++)
        assert_has_own_page(&book, cc2_terrain_words[terrain]);
    for (enum cc2_item item = CC2_RED_KEY; item < CC2_ITEM_COUNT; item++)
        assert_has_own_page(&book, cc2_item_words[item]);
    for (enum cc2_kind kind = 0; kind < CC2_KIND_COUNT; kind++)
        assert_has_own_page(&book, cc2_actor_words[kind]);
    assert_has_own_page(&book, cc2_canopy_words);
    assert_has_own_page(&book, cc2_thin_wall_words);
    assert_has_own_page(&book, cc2_no_sign_words);
    assert_contains(page_on(&book, "Hook")->text, cc2_item_words[CC2_HOOK].note);
    assert_contains(page_on(&book, "Wall")->text,
                    "Always stopped here: players; blocks; monsters other than Ghost.");
    assert_contains(page_on(&book, "Painted floor")->text, "Always stopped here: Ghost.");
    assert_contains(page_on(&book, "Chip")->text, "Transmogrified: Melinda.");
    guide_book_free(&book);
}
END_TEST

static struct guide_demo *played_out(const struct guide_page *page)
{
    struct problems problems = {0};
    struct guide_demo *demo = guide_demo_new(page, &problems);
    assert_sound(&problems);
    while (!guide_demo_is_over(demo))
        guide_demo_run_frame(demo);
    return demo;
}

START_TEST(each_demo_shows_what_it_claims)
{
    struct guide_book book = book_of(_i);
    for (const struct guide_page *page = book.pages; page < book.pages + book.count; page++) {
        if (!page->level)
            continue;
        struct guide_demo *demo = played_out(page);
        bool claims = false;
        for (int32_t i = 0; i < page->script.beat_count; i++)
            claims |= page->script.beats[i].cue.form != CUE_TIC;
        ck_assert_msg(claims, "%s: it claims nothing", page->title);
        ck_assert_msg(demo->beats_told == page->script.beat_count, "%s: beat %d never comes",
                      page->title, demo->beats_met + 1);
        ck_assert_msg(!demo->strayed, "%s: a 'never' happens", page->title);
        guide_demo_free(demo);
    }
    guide_book_free(&book);
}
END_TEST

/* The weasel turns at the wall, and leaves. */
static const struct {
    const char *script;
    int32_t met;
    bool strayed;
} claims[] = {
    {"then = weasel wall\nthen = at 20 39 weasel\nthen = world escaped 1\n", 3, false},
    {"then = weasel exit\nthen = weasel wall\n", 1, false},
    {"then = weasel wal\n", 0, false},
    {"then = tile 50 30 solid\nthen = tile 50 30 empty\n", 1, false},
    {"then = tic 0\nnever = weasel wall\nthen = weasel exit\n", 2, true},
    {"then = weasel wall\nnever = world escaped 1\n", 1, true},
    {"then = tic 0\nnever = weasel exit\nthen = weasel wall\n", 2, false},
};

START_TEST(a_false_claim_is_found_out)
{
    struct problems problems = {0};
    struct guide_book book = {0};
    char *text = NULL;
    guide_append(&text,
                 "[chapter]\n[page]\n%s[level]\nsize = 60 50\n[scenery]\nrect = 0 40 60 10\n"
                 "rect = 50 20 10 20\n[objects]\nweasel = 30 39 right\nexit = 10 39\n",
                 claims[_i].script);
    guide_book_read_chapter(&book, &(struct asset){"test", text, strlen(text)}, &problems);
    struct guide_demo *demo = played_out(book.pages);
    ck_assert_int_eq(demo->beats_met, claims[_i].met);
    ck_assert_int_eq(demo->strayed, claims[_i].strayed);
    guide_demo_free(demo);
    guide_book_free(&book);
    free(text);
}
END_TEST

START_TEST(each_figure_that_a_level_changes_is_noted_on_its_page)
{
    const struct tuning_key *key = &tuning_keys[_i];
    struct short_text keys = {""};
    text_append(keys.text, sizeof keys.text, "[tuning]\n%s = %d", key->name,
                (key->usual == key->high ? key->low : key->high) / key->scale);
    struct guide_book book = field_book_for(keys.text);
    ck_assert_msg(page_on(&book, key->name)->notes, "there are no words for %s", key->name);
    for (size_t i = 0; i < book.count; i++)
        ck_assert_int_eq(book.pages[i].notes != NULL,
                         i == 0 || guide_page_is_about(&book.pages[i], key->name));
    guide_book_free(&book);
}
END_TEST

static const struct {
    const char *keys, *topic, *note, *text;
} changes[] = {
    {"[tuning]\nmine-radius = 12", "mine", "Here a mine's crater is 2 weasels wide, not 5.",
     "a crater 2 weasels wide"},
    {"[tuning]\ndynamite-fuse = 25", "dynamite", "Here a fuse burns for 1 second, not 2.",
     "goes off 1 second later"},
    {"[tuning]\nfruit-interval = 180000", "tree",
     "Here a tree takes 2 hours over each fruit, not 4 seconds.", "every 2 hours"},
    {"[tuning]\nflame-damage = 11", "flamethrower", "Here a flame does 11% of the usual harm.", ""},
    {"[tuning]\nfan-strength = 1.5\nfan-reach = 30", "fan",
     "Here a fan blows with 150% of the usual force; a fan's wind is 5 weasels long, not 3.3.", ""},
    {"skills = build", "excavate", "Here the weasels never tunnel.", ""},
    {"par = 1", "par", "Here par is 1 tool.", ""},
    {"refunds = no", "refunds", "Here a tool that has run still counts once it is taken back.", ""},
    {"[tools]\nshotgun = 3", "shotgun", "Here the shotgun has only 3 shells.", ""},
    {"starve = 40", "starve", "Here an unfed triceratops dies in 40 seconds.", ""},
};

START_TEST(a_page_gives_the_open_levels_rule)
{
    struct guide_book book = field_book_for(changes[_i].keys);
    ck_assert_str_eq(page_on(&book, changes[_i].topic)->notes, changes[_i].note);
    assert_contains(page_on(&book, changes[_i].topic)->text, changes[_i].text);
    const char *clause = strrchr(changes[_i].note, ';');
    assert_contains(book.pages[0].notes,
                    clause ? clause + strlen("; a") : changes[_i].note + strlen("Here a"));
    guide_book_free(&book);
}
END_TEST

START_TEST(no_blank_is_left_unfilled)
{
    struct guide_book book = book_of(_i);
    struct bindings bindings;
    bindings_reset(&bindings);
    for (const struct guide_page *page = book.pages; page < book.pages + book.count; page++) {
        char text[2048];
        bindings_expand(&bindings, page->text, text, sizeof text);
        ck_assert_msg(page->title[0] && text[0] && !strchr(text, '{'), "%s: %s", page->topics,
                      text);
        ck_assert_ptr_null(page->notes);
    }
    guide_book_free(&book);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, all_that_is_in_a_field_has_a_page);
    add_test(suite, all_that_is_in_a_burrow_has_a_page);
    add_test(suite, all_that_is_in_a_cc2_level_has_a_page);
    add_loop_test(suite, each_demo_shows_what_it_claims, 0, BOOK_COUNT);
    add_loop_test(suite, a_false_claim_is_found_out, 0, COUNT_OF(claims));
    add_loop_test(suite, each_figure_that_a_level_changes_is_noted_on_its_page, 0,
                  TUNING_KEY_COUNT);
    add_loop_test(suite, a_page_gives_the_open_levels_rule, 0, COUNT_OF(changes));
    add_loop_test(suite, no_blank_is_left_unfilled, 0, BOOK_COUNT);
}
