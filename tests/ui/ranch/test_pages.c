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

START_TEST(one_key_an_animal_does_the_daily_round)
{
    visit("", HERD);
    driver_type(driver, "v");
    assert_shows(driver, "hungry and sad");
    assert_shows(driver, "Paddock 6/9");
    driver_type(driver, " ");
    assert_shows(driver, "Basil gives you a heart, and a clue for the book. It is fed.");
    driver_type(driver, "   ");
    assert_shows(driver, "Fig eats pears, and you have no such tree");
    driver_type(driver, "  ");
    assert_hides(driver, "hungry and sad");
    for (int32_t id = BASIL; id <= OLIVE; id++) {
        ck_assert_int_eq(animal(id)->condition.neglect, 0);
        ck_assert_int_gt(animal(id)->condition.heart_in, 0);
        ck_assert_int_eq(triceratops_lunches_given(field(), animal(id)), id != FIG && id != PIP);
    }
}
END_TEST

START_TEST(petting_never_goes_to_another_that_stands_in_the_way)
{
    visit("", "[triceratops]\nself = Ann moss\nat = 100 79 right\n"
              "[triceratops]\nself = Bea clay\nat = 100 79 right\n"
              "[triceratops]\nself = Cyd sky\nat = 101 79 right\n");
    driver_type(driver, "vjp");
    assert_shows(driver, "Another is standing in the way.");
    driver_type(driver, "jp");
    ck_assert_int_eq(animal(0)->condition.hearts + animal(1)->condition.hearts, 0);
    ck_assert_int_eq(animal(2)->condition.hearts, 1);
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
    driver_click(driver, (struct point){driver_find(driver, "Fed").x, row_of("Turnip")});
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
    assert_shows(driver, "Basil and Marrow are paired. Each must be fed until it is full.");
    ck_assert_int_eq(animal(BASIL)->betrothed, MARROW);
    driver_type(driver, " ");
    ck_assert_int_eq(triceratops_lunches_given(field(), animal(MARROW)), 3);
    driver_type(driver, "kaa");
    ck_assert_int_eq(animal(BASIL)->betrothed, NOBODY);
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
    driver_paste(driver, "三角竜三角竜");
    driver_type(driver, "\r");
    assert_shows(driver, "too long");
    driver_press(driver, PRESS_CTRL('U'));
    driver_paste(driver, " 三角\033\a竜 ;%?\n");
    driver_type(driver, "\r");
    ck_assert_str_eq(animal_name(field(), animal(BASIL)), "三角竜 ;%?");
    int32_t column = driver_find(driver, "Variant").x;
    ck_assert_uint_eq(cells_at(&driver->cells, column, row_of("Variant") + 1)->glyph, 'm');
    reopen();
    ck_assert_str_eq(animal_name(field(), animal(BASIL)), "三角竜 ;%?");
}
END_TEST

START_TEST(hundreds_scroll_and_a_full_paddock_refuses_another)
{
    static char herd[300 * 80];
    for (int32_t i = 0; i < 300; i++)
        text_append(herd, sizeof herd, "[triceratops]\nself = N%03d moss\nat = 100 79 right\n", i);
    visit("", herd);
    driver_type(driver, "v");
    assert_shows(driver, "Stable 291");
    driver_press(driver, PRESS_END);
    assert_shows(driver, "▸ N299");
    driver_type(driver, "t");
    assert_shows(driver, "The paddock is full");
    driver_press(driver, PRESS_HOME);
    driver_type(driver, "t");
    driver_press(driver, PRESS_END);
    driver_type(driver, "t");
    assert_shows(driver, "N299 is back in the paddock.");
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
    assert_shows(driver, "Tried with moss: heather.");
    assert_shows(driver, "5 of 30 known");
    ck_assert_int_eq(strstr(driver_text(driver), "The other eats plums.") != NULL, _i >= 1);
    ck_assert_int_eq(strstr(driver_text(driver), "usually has a saddle.") != NULL, _i >= 2);
    ck_assert_int_eq(strstr(driver_text(driver), "You earn a clue") != NULL, _i < 2);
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
    assert_shows(driver, "not grown in time");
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
    static const char keys[] = "vcbswjjjkhl  aaapftnxyyr\r\r\r\033";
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
    add_test(suite, one_key_an_animal_does_the_daily_round);
    add_test(suite, petting_never_goes_to_another_that_stands_in_the_way);
    add_test(suite, the_list_sorts_by_key_and_by_heading_and_keeps_its_choice);
    add_test(suite, a_click_on_its_lunches_feeds_and_on_its_hearts_pets);
    add_test(suite, pairing_shows_what_is_known_of_each_pair);
    add_test(suite, release_names_the_animal_warns_and_defaults_to_no);
    add_test(suite, a_name_is_trimmed_checked_and_kept);
    add_test(suite, hundreds_scroll_and_a_full_paddock_refuses_another);
    add_loop_test(suite, time_stands_still_in_the_pages_and_then_goes_on_as_it_was, 0, 2);
    add_test(suite, what_is_done_is_saved_while_the_pages_are_open);
    add_test(suite, going_to_an_animal_chooses_it_in_the_field);
    add_test(suite, the_card_shows_from_whom_a_trait_came);
    add_loop_test(suite, the_book_tells_as_much_as_has_been_earned, 0, 3);
    add_test(suite, no_page_names_a_variant_that_has_not_been_found);
    add_test(suite, a_tended_level_shows_the_way_to_its_goal_and_no_deeds_of_home);
    add_test(suite, the_shop_sells_and_says_why_it_will_not);
    add_test(suite, a_request_is_met_after_asking_and_pays_for_hearts);
    add_loop_test(suite, every_page_can_be_read_in_a_small_window, 0, 6);
    add_loop_test(suite, fumbling_at_any_size_loses_nothing_by_the_next_visit, 0, 4);
}
