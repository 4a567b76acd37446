/* The herd list, the card, the book, the shop and the requests, as a player at home uses them. */
#include <locale.h>
#include <stdlib.h>

#include "base/array.h"
#include "sim/random.h"
#include "support/visits.h"
#include "ui/driver.h"
#include "ui/field/controls.h"
#include "ui/play/screen/launch.h"
#include "view/ranch/animals.h"
#include "worlds/field/home/shop.h"
#include "worlds/field/home/stable.h"
#include "worlds/field/ranch/care.h"
#include "worlds/field/ranch/paddock.h"

/* It was left at a later time than any clock's, so that none has passed. */
#define RANCH                                                                                      \
    "[ranch]\nformat = 2\nleft = 2999-01-01 00:00:00\nplots = 2\nrequest-in = 9000\n"              \
    "stray-in = 9000\nfound = moss clay sky amber heather\ntried = moss, heather\n"
#define TREES                                                                                      \
    "[tree]\nfruit = apple\nat = 88 79 right\n[tree]\nfruit = berry\nat = 134 79 right\n"          \
    "[tree]\nfruit = plum\nat = 180 79 right\n"
#define NEGLECTED "hunger = 1900000\nneglect = 1900000\n"
#define HERD                                                                                       \
    "[triceratops]\nself = Basil moss\nat = 100 79 right\nhearts = 2\n" NEGLECTED                  \
    "[triceratops]\nself = Marrow clay/large/bold\nat = 104 79 right\n" NEGLECTED                  \
    "[triceratops]\nself = Turnip sky\nat = 180 79 right\n"                                        \
    "[triceratops]\nself = Fig amber/long-horned\nat = 220 79 right\nhearts = 1\n"                 \
    "parents = Basil moss/long-horned, Marrow clay/large/bold\n"                                   \
    "grandparents = Ash moss/short-horned/speckles/playful, Oak moss/long-horned, ? ?, ? ?\n"      \
    "[triceratops]\nself = Pip amber/long-horned\nat = 260 79 right\nyouth = 360000\n"             \
    "[triceratops]\nself = Olive heather\nat = 300 79 right\n"

enum { BASIL, MARROW, TURNIP, FIG, PIP, OLIVE };

static struct driver *driver;
static struct play *play;

static void start(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    driver = driver_new();
    setenv("WEASELS_LEVELS", SOURCE_DIR "/levels", 1);
}

static void stop(void)
{
    driver_free(driver);
}

static void reopen(void)
{
    app_close(driver->app);
    play = launch(driver->app, "ranch/home", NULL, START_PAUSED);
    ck_assert_ptr_nonnull(play);
    driver_settle(driver);
    ck_assert_str_eq(driver->app->notices.text, "");
}

static void visit(const char *ranch_keys, const char *herd)
{
    static char save[64 * 1024];
    snprintf(save, sizeof save, RANCH "%s%s" TREES, ranch_keys, herd);
    put_file(RANCH_SAVE, save);
    reopen();
}

static const struct field *field(void)
{
    return controls_update_preview(play->controls);
}

static const struct triceratops *animal(int32_t id)
{
    return field_animal(field(), id);
}

static void choose(const char *name)
{
    driver_click(driver, driver_find(driver, name));
}

static int32_t row_of(const char *text)
{
    return driver_find(driver, text).y;
}

static int32_t lunches(int32_t id)
{
    return triceratops_lunches_given(field(), animal(id));
}

START_TEST(one_key_pets_all_and_feeds_only_the_hungry)
{
    visit("", HERD "[triceratops]\nself = Rusk amber\nat = 340 79 right\n" NEGLECTED
                   "[triceratops]\nself = Soon sky\nat = 360 79 right\nhunger = 1350000\n"
                   "[triceratops]\nself = Later sky\nat = 380 79 right\nhunger = 1080000\n");
    driver_type(driver, "v");
    assert_shows(driver, "hungry and sad");
    assert_shows(driver, "tend all");
    driver_type(driver, " ");
    assert_shows(driver, "Petted 9, fed 3. Won 9 hearts and 1 clue. No pear tree for Rusk.");
    for (int32_t id = 0; id < 9; id++) {
        ck_assert_int_eq(animal(id)->condition.neglect, 0);
        ck_assert_int_eq(lunches(id), id == BASIL || id == MARROW || id == 7);
    }
    driver_type(driver, " ");
    assert_shows(driver, "Petted 9, fed none. No pear");
}
END_TEST

#define PECKISH "[triceratops]\nself = Ann moss\nat = 60 79 right\nhunger = 1350000\n"

START_TEST(tending_keeps_fruit_for_breeding_and_a_short_pair_suggests_a_tree)
{
    visit("", PECKISH PECKISH PECKISH PECKISH PECKISH
          "[triceratops]\nself = Bea moss\nat = 90 79 right\n");
    driver_type(driver, "v ");
    ck_assert_int_eq(home_fruit_ready(field(), FRUIT_APPLE), 3);
    driver_type(driver, "aja");
    assert_shows(driver, "Buy a second tree?");
}
END_TEST

START_TEST(tending_fills_the_paired_first)
{
    visit("", "[triceratops]\nself = Ann moss\nat = 60 79 right\n" NEGLECTED
              "[triceratops]\nself = Bea moss\nat = 100 79 right\n"
              "[triceratops]\nself = Cyd moss\nat = 140 79 right\n");
    ck_assert(controls_try(play->controls, field_command_for(VERB_PAIR, 1, 2)));
    int32_t apples = home_fruit_ready(field(), FRUIT_APPLE);
    ck_assert(apples > 0 && apples <= 6);
    driver_type(driver, "v ");
    assert_shows(driver, "Out of apples for Ann");
    ck_assert_int_eq(lunches(1) + lunches(2), apples);
}
END_TEST

START_TEST(petting_reaches_one_that_stands_behind_another)
{
    visit("", "[triceratops]\nself = Ann moss\nat = 100 79 right\n"
              "[triceratops]\nself = Bea clay\nat = 100 79 right\n"
              "[triceratops]\nself = Cyd sky\nat = 101 79 right\n");
    driver_type(driver, "vjp");
    for (int32_t id = 0; id < 3; id++)
        ck_assert_int_eq(animal(id)->condition.hearts, id == 1);
}
END_TEST

START_TEST(the_list_sorts_by_key_and_by_heading_and_keeps_its_choice)
{
    visit("", HERD);
    driver_type(driver, "v");
    choose("Name");
    ck_assert(row_of("Basil") < row_of("Fig") && row_of("Pip") < row_of("Turnip"));
    choose("Name");
    ck_assert_int_lt(row_of("Turnip"), row_of("Fig"));
    assert_shows(driver, "▸ Basil");
    driver_press(driver, PRESS_RIGHT);
    ck_assert(row_of("amber") < row_of("clay") && row_of("clay") < row_of("sky"));
    driver_type(driver, "r");
    ck_assert_int_lt(row_of("sky"), row_of("amber"));
}
END_TEST

START_TEST(a_click_on_its_lunches_feeds_and_on_its_hearts_pets)
{
    visit("", HERD);
    driver_type(driver, "v");
    driver_click(driver, (struct point){driver_find(driver, "To breed").x, row_of("Turnip")});
    ck_assert_int_eq(triceratops_lunches_given(field(), animal(TURNIP)), 1);
    driver_click(driver, (struct point){driver_find(driver, "Hearts").x, row_of("Olive")});
    ck_assert_int_eq(animal(OLIVE)->condition.hearts, 1);
}
END_TEST

START_TEST(pairing_shows_what_is_known_of_each_pair)
{
    visit("", HERD);
    driver_type(driver, "va");
    ck_assert_int_eq(row_of("gives amber"), row_of("Marrow"));
    ck_assert_int_eq(row_of("never tried"), row_of("Turnip"));
    ck_assert_int_eq(row_of("tried, nothing new"), row_of("Olive"));
    assert_hides(driver, "fern");
    driver_press(driver, PRESS_ESCAPE);
    assert_hides(driver, "never tried");

    driver_type(driver, "aj\r");
    assert_shows(driver, "Basil and Marrow are paired and ready to court.");
    ck_assert_int_eq(animal(BASIL)->betrothed, MARROW);
    ck_assert(lunches(BASIL) == 3 && lunches(MARROW) == 3);
    ck_assert(animal(BASIL)->condition.neglect == 0 && animal(MARROW)->condition.neglect == 0);
    driver_type(driver, "kaa");
    ck_assert_int_eq(animal(BASIL)->betrothed, NOBODY);
}
END_TEST

START_TEST(pairing_tells_of_too_little_fruit_before_and_after)
{
    visit("", HERD);
    driver_type(driver, "va");
    ck_assert_int_eq(row_of("3 pears short"), row_of("Fig"));
    choose("Fig");
    driver_type(driver, "a");
    assert_shows(driver, "Basil and Fig are paired but Fig needs 3 more pears.");
    ck_assert_int_eq(animal(FIG)->condition.hearts, 1);
}
END_TEST

static const char *crowd(int32_t count, const char *keys)
{
    static char herd[300 * 80];
    herd[0] = '\0';
    for (int32_t i = 0; i < count; i++)
        text_append(herd, sizeof herd, "[triceratops]\nself = N%03d moss\nat = 100 79 right\n%s", i,
                    i < 8 ? keys : "");
    return herd;
}

START_TEST(pairing_fetches_from_the_stable_and_is_undone_whole)
{
    visit("", crowd(11, ""));
    int32_t apples = home_fruit_ready(field(), FRUIT_APPLE);
    driver_type(driver, "vkaka");
    assert_shows(driver, "N000 went to the stable");
    ck_assert_int_eq(animal(10)->betrothed, 9);
    ck_assert(triceratops_is_stabled(animal(0)) && triceratops_is_stabled(animal(1)));
    driver_type(driver, "u");
    assert_shows(driver, "Undid the pairing.");
    for (int32_t id = 0; id < 11; id++)
        ck_assert_int_eq(triceratops_is_stabled(animal(id)), id >= 9);
    ck_assert_int_eq(home_fruit_ready(field(), FRUIT_APPLE), apples);
}
END_TEST

START_TEST(a_pairing_for_which_there_is_no_room_changes_nothing)
{
    visit("", crowd(11, "youth = 360000\n"));
    driver_type(driver, "vkaka");
    assert_shows(driver, "nobody can be spared");
    for (int32_t id = 0; id < 11; id++)
        ck_assert_int_eq(triceratops_is_stabled(animal(id)), id >= 9);
}
END_TEST

START_TEST(undo_goes_back_deed_by_deed_but_only_through_what_was_done_here)
{
    visit("", HERD);
    ck_assert(controls_try(play->controls, field_command_for(VERB_PET_ANIMAL, OLIVE, 0)));
    driver_type(driver, "v xyu");
    assert_shows(driver, "Undid letting Basil go.");
    assert_shows(driver, "▸ Basil");
    ck_assert_int_eq(animal(BASIL)->condition.hearts, 3);
    driver_type(driver, "u");
    assert_shows(driver, "Undid the tending.");
    driver_type(driver, "u");
    assert_shows(driver, "nothing to undo here");
    reopen();
    ck_assert(animal(BASIL)->condition.hearts == 2 && animal(OLIVE)->condition.hearts == 1);
}
END_TEST

START_TEST(a_young_one_says_what_a_lunch_does)
{
    visit("", "[triceratops]\nself = Tot moss\nat = 100 79 right\nyouth = 720000\n");
    driver_type(driver, "vp");
    assert_shows(driver, "grows 5 h a lunch");
    assert_shows(driver, "each apple takes 5 h off");
    driver_type(driver, "f");
    assert_shows(driver, "That takes 5 h off Tot's growing: 3 h to go.");
    driver_type(driver, "f");
    assert_shows(driver, "Tot will be grown when it has eaten.");
}
END_TEST

START_TEST(long_names_and_many_traits_leave_the_columns_whole)
{
    visit("", HERD "[triceratops]\nself = Bartholomew-Fitzwilliams sky/small/long-horned/playful\n"
                   "at = 340 79 right\n"
                   "[triceratops]\nself = Odd sky/large/short-horned/speckles/playful\n"
                   "at = 380 79 right\n");
    driver_type(driver, "v");
    assert_shows(driver, "small longhorn +1");
    assert_shows(driver, "large shorthorn +2");
    ck_assert_int_eq(driver_find(driver, "small longhorn").x, driver_find(driver, "Traits").x);
    driver_resize(driver, (struct point){120, 24});
    assert_shows(driver, "Bartholomew-Fitzwilliams");
    assert_shows(driver, "large short-horned speckles playful");
}
END_TEST

START_TEST(release_names_the_animal_warns_and_defaults_to_no)
{
    visit("", HERD);
    driver_type(driver, "vx");
    assert_shows(driver, "Release Basil the moss?");
    assert_shows(driver, "It is your only moss!");
    driver_type(driver, "\r");
    ck_assert_ptr_nonnull(animal(BASIL));
    choose("Fig");
    driver_type(driver, "x");
    assert_hides(driver, "your only");
    driver_type(driver, "y");
    assert_shows(driver, "Fig has gone back to the wild.");
    ck_assert_ptr_null(animal(FIG));
    driver_type(driver, "xyxyxyxyxy");
    assert_shows(driver, "You have no animals.");
    ck_assert_int_eq(paddock_count(field()), 0);
}
END_TEST

START_TEST(a_name_is_trimmed_checked_and_kept)
{
    visit("", HERD);
    driver_type(driver, "vn   \r");
    assert_shows(driver, "needs at least one letter");
    driver_press(driver, PRESS_CTRL('U'));
    driver_paste(driver, "a三角竜三角竜三角竜");
    driver_type(driver, "bcdef\r");
    ck_assert_str_eq(animal_name(field(), animal(BASIL)), "a三角竜三角竜三bc");
    driver_type(driver, "nfig\r");
    assert_shows(driver, "is now fig. Mind that an amber has that name too.");
    driver_type(driver, "n");
    driver_paste(driver, " 三角\033\a竜 ;%?\n");
    driver_type(driver, "\r");
    ck_assert_str_eq(animal_name(field(), animal(BASIL)), "三角竜 ;%?");
    int32_t column = driver_find(driver, "Variant").x;
    ck_assert_uint_eq(cells_at(&driver->cells, column, row_of("Variant") + 1)->glyph, 'm');
    reopen();
    ck_assert_str_eq(animal_name(field(), animal(BASIL)), "三角竜 ;%?");
}
END_TEST

START_TEST(hundreds_scroll_and_fetching_into_a_full_paddock_swaps)
{
    visit("", crowd(300, ""));
    driver_type(driver, "v");
    assert_shows(driver, "Stable 291");
    driver_press(driver, PRESS_END);
    assert_shows(driver, "▸ N299");
    driver_type(driver, "t");
    assert_shows(driver, "N299 is back in the paddock. N000 went to the stable to make room.");
    ck_assert(triceratops_is_stabled(animal(0)) && !triceratops_is_stabled(animal(299)));
}
END_TEST

START_TEST(time_stands_still_in_the_pages_and_then_goes_on_as_it_was)
{
    visit("", HERD);
    if (_i)
        driver_type(driver, " ");
    driver_type(driver, "vcbsw");
    int32_t tic = sim_tic(play_sim(play));
    driver_wait(driver, SECOND);
    ck_assert_int_eq(sim_tic(play_sim(play)), tic);
    driver_type(driver, "w");
    driver_wait(driver, SECOND);
    ck_assert_int_le(abs32(sim_tic(play_sim(play)) - tic - _i * FIELD_TICS_PER_SECOND), 1);
}
END_TEST

START_TEST(what_is_done_is_saved_while_the_pages_are_open)
{
    visit("", HERD);
    driver_type(driver, "vnSage\r");
    driver_wait(driver, SECOND);
    char *save = get_file(RANCH_SAVE);
    assert_contains(save, "self = Sage moss");
    free(save);
}
END_TEST

START_TEST(going_to_an_animal_chooses_it_in_the_field)
{
    visit("", HERD);
    driver_type(driver, "v");
    choose("Olive");
    driver_type(driver, "\r");
    ck_assert_ptr_eq(driver->app->top, &play->screen);
    driver_type(driver, "p");
    ck_assert_int_eq(animal(OLIVE)->condition.hearts, 1);
}
END_TEST

static bool is_underlined(struct point at)
{
    return cells_at(&driver->cells, at.x, at.y)->pen.style & CELL_UNDERLINE;
}

START_TEST(the_card_shows_from_whom_a_trait_came)
{
    visit("", HERD);
    driver_type(driver, "v");
    choose("Fig");
    driver_type(driver, "c");
    assert_shows(driver, "middling, long-horned, ridge");
    assert_shows(driver, "hungry in 20 h");
    assert_shows(driver, "middling short-horned speckles playful");
    ck_assert(!is_underlined(driver_find(driver, "short-horned")));
    ck_assert(is_underlined(driver_find(driver, "long-horned spots calm")));
    driver_type(driver, "pl");
    ck_assert_int_eq(animal(FIG)->condition.hearts, 2);
    assert_shows(driver, "grown in 4 h");
}
END_TEST

START_TEST(the_book_tells_as_much_as_has_been_earned)
{
    char clues[32];
    snprintf(clues, sizeof clues, "clues = fern %d\n", _i);
    visit(clues, HERD);
    driver_type(driver, "b");
    assert_shows(driver, "One parent is a moss.");
    assert_shows(driver, "Nothing new came of moss with");
    assert_shows(driver, "5 of 32 known");
    ck_assert_int_eq(strstr(driver_text(driver), "The other eats plums") != NULL, _i >= 1);
    ck_assert_int_eq(strstr(driver_text(driver), "plums, and is") != NULL, _i >= 2);
    ck_assert_int_eq(strstr(driver_text(driver), "You earn a clue") != NULL, _i < 2);
}
END_TEST

START_TEST(the_book_gives_what_is_needed_to_reason_and_leads_to_the_pairing)
{
    visit("clues = dusk 2\n", HERD);
    driver_type(driver, "b");
    assert_shows(driver, "heather  plums   clay + sky");
    ck_assert_int_eq(driver_find(driver, "moss + ?").x, driver_find(driver, "Parents").x);
    driver_resize(driver, (struct point){160, 48});
    assert_shows(driver, "a parent is still to be bred");
    assert_shows(driver, "a parent comes with more land");
    assert_shows(driver, "wild: more land brings it");
    driver_type(driver, "jj");
    assert_shows(driver, "The other eats plums, and has a sky for a parent.");
    driver_type(driver, _i ? "a" : "\r");
    assert_shows(driver, "With Fig");
    choose("Olive");
    assert_shows(driver, "The other eats plums, and has a sky for a parent.");
    driver_type(driver, "\r");
    ck_assert_int_eq(animal(FIG)->betrothed, OLIVE);
}
END_TEST

START_TEST(a_recipe_whose_egg_is_laid_is_not_untried)
{
    visit("eggs-laid = 1\n", HERD);
    driver_type(driver, "ba");
    choose("Turnip");
    driver_type(driver, "av ");
    for (int32_t seconds = 0; seconds < 60 && field()->home->eggs_laid == 1; seconds++)
        driver_wait(driver, SECOND);
    driver_type(driver, "b");
    assert_shows(driver, "Its egg is on its way");
    assert_hides(driver, "try a pair");
    driver_type(driver, "v");
    choose("Basil");
    driver_type(driver, "a");
    ck_assert_int_eq(row_of("egg on its way"), row_of("Turnip"));
}
END_TEST

START_TEST(no_page_names_a_variant_that_has_not_been_found)
{
    put_file("data/weasels/recipes.ini", "[recipes]\nformat = 1\nfound = fern\nfound = opal\n");
    visit("clues = fern 2\nclues = dusk 2\n", HERD);
    driver_resize(driver, (struct point){100, 20});
    const struct variants *variants = &field()->level->variants;
    bool told_of_land = false;
    for (const char *page = "bsw"; *page; page++) {
        driver_press(driver, (uint32_t)*page);
        for (int32_t row = 0; row < variants->count; row++) {
            const char *text = driver_text(driver);
            told_of_land |= strstr(text, "It comes with") != NULL;
            for (int32_t i = 0; i < variants->count; i++)
                ck_assert_msg(field_has_hatched(field(), i) ||
                                  !strstr(text, variants->items[i].name),
                              "%s is named in %s", variants->items[i].name, text);
            driver_press(driver, PRESS_DOWN);
        }
    }
    ck_assert(told_of_land);
}
END_TEST

START_TEST(a_tended_level_shows_the_way_to_its_goal_and_no_deeds_of_home)
{
    play = driver_play(driver, "[level]\nsize = 160 84\ngoal = breed ember\ntended = yes\n"
                               "[scenery]\nrect = 0 60 160 9\n[objects]\n"
                               "triceratops = 20 59 moss\ntriceratops = 140 59 left clay\n");
    driver_type(driver, "b");
    assert_shows(driver, "amber   moss + clay");
    assert_shows(driver, "ember   amber + clay");
    assert_hides(driver, "fern");
    driver_type(driver, "vsxn");
    assert_shows(driver, "wants apples");
    assert_hides(driver, "release");
    assert_hides(driver, "Shop");
    driver_type(driver, "aj");
    assert_shows(driver, "gives amber");
    driver_type(driver, "a");
    ck_assert_int_eq(animal(0)->betrothed, 1);
}
END_TEST

START_TEST(the_shop_sells_and_says_why_it_will_not)
{
    visit("", HERD);
    int32_t pear = shop_price(field(), ware_of_tree(FRUIT_PEAR));
    char coins[32];
    snprintf(coins, sizeof coins, "coins = %d\n", pear + shop_price(field(), WARE_LAND));
    app_close(driver->app);
    visit(coins, HERD);
    driver_type(driver, "s");
    assert_shows(driver, "from 9");
    driver_type(driver, "\r");
    assert_shows(driver, "the slate joins the herd!");
    choose("Pear tree");
    assert_shows(driver, "Food for amber.");
    int32_t before = field()->home->coins;
    driver_type(driver, "\r\r");
    assert_shows(driver, "You have too few coins.");
    ck_assert_int_eq(shop_count_trees(field(), FRUIT_PEAR), 1);
    ck_assert_int_eq(field()->home->coins, before - pear);
}
END_TEST

#define REQUESTS                                                                                   \
    "coins = 0\nrequest = 0 heather spots 30 90000 1\nrequest = 2 amber long-horned 36 7200 0\n"

START_TEST(a_request_is_met_after_asking_and_pays_for_hearts)
{
    visit(REQUESTS, HERD);
    driver_type(driver, "w");
    assert_shows(driver, "The mill wants a long-horned amber");
    assert_shows(driver, "2 h left");
    assert_shows(driver, "feed it to grow in time");
    driver_type(driver, "j\r");
    assert_shows(driver, "It is too young to leave home.");
    driver_type(driver, "k\r");
    assert_shows(driver, "Hand over Fig the amber for 38 coins?");
    driver_type(driver, "\r");
    ck_assert_ptr_nonnull(animal(FIG));
    driver_type(driver, "\ry");
    assert_shows(driver, "The mill pays 38 coins for Fig, and adds a clue to your book.");
    ck_assert_int_eq(field()->home->coins, 38);
    choose("a heather with spots");
    assert_shows(driver, "the parent with more hearts");
    assert_shows(driver, "Basil the moss.");
    assert_shows(driver, "None of yours suits yet.");
}
END_TEST

START_TEST(a_loan_needs_hearts_and_no_farewell)
{
    visit("coins = 0\nrequest = 0 moss any 10 90000 1 borrows\n", HERD);
    driver_type(driver, "w\r");
    assert_shows(driver, "The ferry wants to borrow a moss, to pull it off a sandbank.");
    assert_shows(driver, "needs 1 more heart");
    assert_shows(driver, "only once it has three hearts");
    driver_type(driver, "v w\r");
    assert_shows(driver, "The ferry pays 16 coins, and Basil is home");
    ck_assert_ptr_nonnull(animal(BASIL));
    driver_type(driver, "\ry");
    assert_shows(driver, "Nothing is pinned up there yet.");
}
END_TEST

START_TEST(every_page_can_be_read_in_a_small_window)
{
    static const struct {
        const char *key, *text;
    } pages[] = {{"v", "hungry and sad"},
                 {"c", "Basil the moss"},
                 {"b", "One parent is a moss."},
                 {"s", "The next plot"},
                 {"w", "38 coins"}};
    visit(REQUESTS, HERD);
    driver_resize(driver, (struct point){40 + _i * 24, 12 + _i * 7});
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        driver_type(driver, pages[i].key);
        assert_shows(driver, pages[i].text);
        assert_shows(driver, "Esc close");
    }
}
END_TEST

START_TEST(fumbling_at_any_size_loses_nothing_by_the_next_visit)
{
    static const char keys[] = "vcbswjjjkhl  aaapftnxyyruu\r\r\r\033";
    uint32_t random = (uint32_t)_i + 1;
    visit(REQUESTS, HERD);
    for (int32_t step = 0; step < 250; step++) {
        int32_t choice = random_between(&random, 0, sizeof keys + 4);
        struct point at = {random_between(&random, 0, 89), 0};
        at.y = random_between(&random, 0, 27);
        if (driver->app->top == &play->screen)
            driver_type(driver, "v");
        else if (choice < (int32_t)sizeof keys - 1)
            driver_press(driver, (uint32_t)keys[choice]);
        else if (choice % 2)
            driver_click(driver, at);
        else
            driver_resize(driver, (struct point){at.x + 1, at.y + 1});
    }
    int32_t coins = field()->home->coins;
    int32_t herd = paddock_count(field());
    reopen();
    ck_assert_int_eq(field()->home->coins, coins);
    ck_assert_int_eq(paddock_count(field()), herd);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, start, stop);
    add_test(suite, one_key_pets_all_and_feeds_only_the_hungry);
    add_test(suite, tending_keeps_fruit_for_breeding_and_a_short_pair_suggests_a_tree);
    add_test(suite, tending_fills_the_paired_first);
    add_test(suite, petting_reaches_one_that_stands_behind_another);
    add_test(suite, the_list_sorts_by_key_and_by_heading_and_keeps_its_choice);
    add_test(suite, a_click_on_its_lunches_feeds_and_on_its_hearts_pets);
    add_test(suite, pairing_shows_what_is_known_of_each_pair);
    add_test(suite, pairing_tells_of_too_little_fruit_before_and_after);
    add_test(suite, pairing_fetches_from_the_stable_and_is_undone_whole);
    add_test(suite, a_pairing_for_which_there_is_no_room_changes_nothing);
    add_test(suite, undo_goes_back_deed_by_deed_but_only_through_what_was_done_here);
    add_test(suite, a_young_one_says_what_a_lunch_does);
    add_test(suite, long_names_and_many_traits_leave_the_columns_whole);
    add_test(suite, release_names_the_animal_warns_and_defaults_to_no);
    add_test(suite, a_name_is_trimmed_checked_and_kept);
    add_test(suite, hundreds_scroll_and_fetching_into_a_full_paddock_swaps);
    add_loop_test(suite, time_stands_still_in_the_pages_and_then_goes_on_as_it_was, 0, 2);
    add_test(suite, what_is_done_is_saved_while_the_pages_are_open);
    add_test(suite, going_to_an_animal_chooses_it_in_the_field);
    add_test(suite, the_card_shows_from_whom_a_trait_came);
    add_loop_test(suite, the_book_tells_as_much_as_has_been_earned, 0, 3);
    add_loop_test(suite, the_book_gives_what_is_needed_to_reason_and_leads_to_the_pairing, 0, 2);
    add_test(suite, a_recipe_whose_egg_is_laid_is_not_untried);
    add_test(suite, no_page_names_a_variant_that_has_not_been_found);
    add_test(suite, a_tended_level_shows_the_way_to_its_goal_and_no_deeds_of_home);
    add_test(suite, the_shop_sells_and_says_why_it_will_not);
    add_test(suite, a_request_is_met_after_asking_and_pays_for_hearts);
    add_test(suite, a_loan_needs_hearts_and_no_farewell);
    add_loop_test(suite, every_page_can_be_read_in_a_small_window, 0, 6);
    add_loop_test(suite, fumbling_at_any_size_loses_nothing_by_the_next_visit, 0, 4);
}
