/* Tending a herd on the ranch's own screen, and what the screen tells of it. */
#include <stdlib.h>

#include "base/array.h"
#include "sim/random.h"
#include "support/ranches.h"
#include "support/visits.h"
#include "ui/at_home.h"
#include "ui/field/rounds.h"
#include "ui/field/targets.h"
#include "ui/game.h"
#include "ui/menus/title.h"
#include "ui/play/run/travel.h"
#include "ui/ranch/home.h"
#include "ui/ranch/news/away_words.h"
#include "worlds/field/ranch/clues.h"
#include "worlds/field/ranch/news.h"

static struct driver *driver;
static struct play *play;

static void start(void)
{
    driver = driver_new_with_calendar();
}

static void stop(void)
{
    driver_free(driver);
}

static void open_home(void)
{
    play = driver_open_home(driver);
}

/* From left to right Fig, Pickle and Bean; Moth is in the stable. */
static void open_old_ranch(const char *figures, const char *things)
{
    char text[2048];
    snprintf(text, sizeof text,
             "[ranch]\nformat = 2\nage = 9000\neggs-laid = 5\nrequest-in = 900000\n%s"
             "[triceratops]\nself = Pickle moss\nat = 130 79 right\n"
             "[triceratops]\nself = Fig clay\nat = 90 79 right\n"
             "[triceratops]\nself = Bean amber\nat = 200 79 left\n"
             "[triceratops]\nself = Moth sky\nat = 220 79 left\n"
             "[tree]\nfruit = apple\nat = 88 79 right\npicked = 5\nripe-in = 90000\n%s",
             figures, things);
    put_file(RANCH_SAVE, text);
    open_home();
    play_give(play, field_command_for(VERB_STABLE, 3, 0));
    driver_settle(driver);
}

static void come_back_after(time_t seconds)
{
    app_close(driver->app);
    driver_skip_calendar(seconds);
    open_home();
}

static struct field *shown(void)
{
    struct field_controls *controls = play->controls;
    controls_update_preview(controls);
    return controls->preview;
}

static const struct triceratops *animal(int32_t id)
{
    return triceratops_of(shown(), id);
}

static void wait_for(const char *text, int32_t seconds)
{
    for (int32_t i = 0; i < seconds && !strstr(driver_text(driver), text); i++)
        driver_wait(driver, SECOND);
    assert_shows(driver, text);
}

START_TEST(tab_goes_from_left_to_right_past_the_stable_and_the_trees)
{
    static const char *const round[] = {"Fig clay", "Pickle moss", "egg: hatches in 24 h",
                                        "Bean amber", "Fig clay"};
    open_old_ranch("", "[egg]\nself = Dot moss\nat = 165 79 right\nage = 1500\n");
    for (size_t i = 0; i < COUNT_OF(round); i++) {
        driver_type(driver, "\t");
        assert_shows(driver, round[i]);
    }
    driver_press(driver, PRESS_SHIFT_TAB);
    assert_shows(driver, "Bean amber");
}
END_TEST

/* A fruit lies over two that all but coincide. */
static void play_huddle(void)
{
    play = driver_play(driver, "[level]\nsize = 80 42\nwater = 100\ngoal = none\ntended = yes\n"
                               "[hand]\nfruit = 2\npairs = 1\n[scenery]\nrect = 0 38 80 4\n"
                               "[objects]\ntriceratops = 40 37 right moss\n"
                               "triceratops = 41 37 right moss\nfruit = 41 32 apple\n");
}

START_TEST(keys_act_on_the_chosen_one_of_two_that_overlap)
{
    play_huddle();
    driver_type(driver, _i ? "\t\tp" : "\tp");
    ck_assert_int_eq(animal(_i)->condition.hearts, 1);
    ck_assert_int_eq(animal(1 - _i)->condition.hearts, 0);
    driver_type(driver, "g");
    ck_assert_ptr_eq(field_held(shown()), &animal(_i)->actor.entity);
}
END_TEST

START_TEST(fruit_goes_to_the_one_that_tab_chose_and_is_rationed)
{
    play_huddle();
    assert_shows(driver, "May lift 2 fruit, make 1 pair");
    driver_type(driver, _i ? "\t\t\tg\t\tg" : "\t\t\tg\tg");
    ck_assert_int_eq(shown()->objects[0].fruit.owner, _i);
    assert_shows(driver, "May lift 1 fruit, make 1 pair");
}
END_TEST

START_TEST(no_mate_is_asked_for_once_the_pairings_are_spent)
{
    play_huddle();
    driver_type(driver, "\ta\taaaa");
    assert_shows(driver, "no pairings left");
    assert_hides(driver, "whom?");
}
END_TEST

START_TEST(a_refusal_to_feed_says_what_to_do)
{
    open_old_ranch("", "");
    driver_type(driver, "f");
    assert_shows(driver, "First choose an animal");
    driver_type(driver, "\t\tff");
    assert_shows(driver, "No apples are ripe for Pickle. The next is due in 60 min.");
    driver_type(driver, "\tf");
    assert_shows(driver, "You have no pear tree for Bean: the shop (s) sells one.");
}
END_TEST

START_TEST(two_are_paired_and_parted_by_key)
{
    open_old_ranch("", "");
    driver_type(driver, "\ta\t");
    assert_shows(driver, "Pair Fig clay with Pickle moss: gives amber");
    driver_type(driver, "\t");
    assert_shows(driver, "Bean amber: never tried");
    driver_press(driver, PRESS_ESCAPE);
    assert_hides(driver, "never tried");
    driver_type(driver, "a\ta");
    ck_assert_int_eq(animal(1)->betrothed, 2);
    assert_shows(driver, "with Bean, but it needs 3 more berries");
    driver_type(driver, "aa");
    ck_assert_int_eq(animal(1)->betrothed, NOBODY);
    driver_type(driver, "u");
    assert_shows(driver, "Undid unpairing Fig.");
}
END_TEST

static struct point cell_of(int32_t id)
{
    struct point at =
        camera_to_canvas(&play->camera, target_middle(shown(), &animal(id)->actor.entity));
    return (struct point){at.x, viewport_area(play).top + at.y / 2};
}

START_TEST(one_dropped_on_another_is_paired_with_it)
{
    driver_resize(driver, (struct point){240, 40});
    open_old_ranch("", "");
    driver_mouse(driver, INPUT_MOUSE_PRESS, MOUSE_LEFT, cell_of(0));
    driver_mouse(driver, INPUT_MOUSE_DRAG, MOUSE_LEFT, cell_of(1));
    assert_shows(driver, "gives amber");
    driver_mouse(driver, INPUT_MOUSE_RELEASE, MOUSE_LEFT, cell_of(1));
    ck_assert_int_eq(animal(0)->betrothed, 1);
}
END_TEST

START_TEST(undo_looks_past_time_away)
{
    open_old_ranch("", "");
    come_back_after(HOUR);
    driver_type(driver, " u");
    assert_shows(driver, "There is nothing to undo.");
    driver_wait(driver, SECOND);
    driver_type(driver, "\tp");
    driver_wait(driver, SECOND);
    driver_skip_calendar(HOUR);
    driver_type(driver, "\t u");
    assert_shows(driver, "Undid petting Fig.");
    driver_type(driver, "\t");
    ck_assert_int_eq(animal(1)->condition.hearts, 0);
    ck_assert_int_ge(shown()->home->age, 9000 + 2 * HOUR);
    assert_hides(driver, "While you were away");
}
END_TEST

START_TEST(a_restart_keeps_what_is_in_hand)
{
    open_old_ranch("", "");
    driver_type(driver, "\t\tfp\tgr\t\t");
    assert_shows(driver, "Herd 3/6");
    assert_shows(driver, "Pickle moss ♥···· 1/3");
}
END_TEST

START_TEST(a_newcomer_is_led_to_a_hatching_and_round_the_pages)
{
    static const struct {
        const char *words, *keys;
    } steps[] = {
        {"Press Tab to choose", "\t"},   {"Press f to feed", "fff"},
        {"press Tab for another", "\t"}, {"Press f to feed", "fff"},
        {"Press a to find", "a"},        {"Choose its mate", "\t\ta"},
        {"They are courting", ""},       {"Your first egg hatches", ""},
        {"A new variant!", " "},         {"Press s to see", "sq"},
        {"Press w to see", "wq"},        {"Press b for", "bq"},
        {"ready to give a heart", ""},
    };
    open_home();
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        wait_for(steps[i].words, 30);
        driver_type(driver, steps[i].keys);
    }
}
END_TEST

START_TEST(the_note_tells_of_an_absence_once_and_then_of_a_find)
{
    open_old_ranch("raid = quiet left 100 0 0 0\n",
                   "[egg]\nself = Dot fern\nat = 165 79 right\nage = 1080000\n");
    come_back_after(9 * MINUTE);
    assert_hides(driver, "While you were away");
    come_back_after(DAY);
    assert_shows(driver, "You were gone 24 hours.");
    assert_shows(driver, "Dot the fern hatched.");
    assert_shows(driver, "Pickle, Fig and Bean are hungry, and longing");
    assert_shows(driver, "A raid is due");
    driver_type(driver, " ");
    wait_for("A new variant!", 1);
    driver_type(driver, " ");
    driver_wait(driver, SECOND);
    travel_to(play, 0);
    driver_type(driver, " ");
    driver_wait(driver, 3 * SECOND);
    assert_hides(driver, "While you were away");
    assert_hides(driver, "A new variant!");
}
END_TEST

START_TEST(a_full_ring_of_news_is_gathered_like_with_like)
{
    open_old_ranch("", "");
    struct field *field = shown();
    struct away_account account;
    field->home->absence = YEAR;
    account_of_absence(&account, field);
    ck_assert_str_eq(account.lines[0].text, "All was quiet.");
    for (int32_t i = 0; i < NEWS_KEPT; i++)
        news_add_about(field, i % 2 ? NEWS_GREW_UP : NEWS_HATCHED,
                       triceratops_of(field, i % 4)->lineage.kin[KIN_SELF], 0);
    field->home->return_news = field->home->news_count;
    account_of_absence(&account, field);
    assert_contains(account.heading.text, "a year or more");
    ck_assert_int_eq(account.count, 2);
    ck_assert_str_eq(account.lines[0].text,
                     "Pickle the moss, Bean the amber and 46 others hatched.");
    ck_assert_str_eq(account.lines[1].text, "Fig, Moth and 46 others grew up.");
}
END_TEST

START_TEST(a_clue_names_neither_the_variant_nor_its_second_parent)
{
    open_home();
    const struct variants *variants = &shown()->level->variants;
    for (int32_t i = 0; i < variants->count; i++) {
        const struct variant *variant = &variants->items[i];
        if (variant->recipe_count == 0)
            continue;
        struct news_item clue = {NEWS_CLUE, kin_of_variant(i), CLUE_DESCENT};
        struct tidings words = news_words(shown(), &clue, 0);
        assert_contains(words.text, variants->items[variant->recipes[0].parents[0]].name);
        ck_assert_ptr_null(strstr(words.text, variant->name));
        ck_assert_ptr_null(
            strstr(words.text, variants->items[variant->recipes[0].parents[1]].name));
    }
}
END_TEST

START_TEST(a_clue_outlasts_a_round_of_petting_and_is_not_told_twice)
{
    open_old_ranch("", "[triceratops]\nself = Pet moss\nat = 60 79 right\nhearts = 2\n");
    driver_type(driver, "\tp\tp\tp");
    assert_shows(driver, "A clue! Pair a");
    driver_wait(driver, SECOND);
    travel_to(play, 0);
    driver_type(driver, " ");
    driver_wait(driver, SECOND);
    ck_assert_int_eq(animal(4)->condition.hearts, 3);
    assert_hides(driver, "A clue!");
}
END_TEST

START_TEST(a_raid_is_announced_and_fought_by_key)
{
    open_old_ranch("raid = due right 0 3 0 0\nstock = mine 3\n",
                   "[egg]\nself = Dot moss\nat = 240 79 right\nage = 100\n");
    assert_shows(driver, "Raid due: 3 weasels from the right");
    driver_type(driver, " ");
    wait_for("Raid in 30 s  3 weasels from the right", 2);
    for (int32_t key = 0; key < 4; key++)
        driver_press(driver, key == 0 ? '1' : PRESS_ENTER);
    driver_type(driver, "===");
    wait_for("weasels left", 10);
    wait_for("every egg is safe", 30);
    assert_hides(driver, "Mine");
}
END_TEST

static const int32_t raid_sizes[] = {3, 5, 7, 11};

/* The chosen animal is at the far end from the egg, a bold one is by it, and the countdown is on.
 */
static void open_raid(int32_t number)
{
    char figures[256];
    int32_t weasels = raid_sizes[number / RAID_SIDE_COUNT];
    snprintf(figures, sizeof figures,
             "raid = due %s 0 %d 0 0\nstock = mine %d\nstock = shotgun %d\n",
             raid_side_names[number % RAID_SIDE_COUNT], weasels, weasels, weasels);
    open_old_ranch(figures, "[egg]\nself = Dot moss\nat = 240 79 right\nage = 100\n"
                            "[triceratops]\nself = Rex clay/large/bold\nat = 270 79 right\n");
    driver_type(driver, "\t ");
    wait_for("n bring them on", 2);
}

static void choose(struct gear gear)
{
    struct gear_list list = gear_list_of(shown());
    for (int32_t i = 0; i < list.count; i++)
        if (gear_same(list.items[i], gear))
            driver_press(driver, (uint32_t)('1' + i));
}

static bool is_raided(void)
{
    return field_of(play_sim(play))->home->raid.stage != RAID_QUIET;
}

START_TEST(an_idle_player_sees_the_egg_taken)
{
    open_raid(_i);
    driver_type(driver, "n");
    int32_t looks = 0;
    int32_t sightings = 0;
    while (is_raided()) {
        driver_wait(driver, SECOND / 4);
        const struct entity *raider = round_worst_raider(shown());
        struct box seen = box_grown(camera_seen(&play->camera), 0, 100);
        looks += raider != NULL;
        sightings += raider && box_contains(seen, target_middle(shown(), raider));
    }
    ck_assert_int_eq(count_news(shown()->home, NEWS_EGG_STOLEN), 1);
    ck_assert_int_gt(looks, 0);
    ck_assert_int_ge(sightings * 4, looks * 3);
}
END_TEST

/* It acts on what it saw half a second before, and never pauses. */
START_TEST(an_attentive_player_beats_any_raid)
{
    bool is_from_sky = _i % RAID_SIDE_COUNT == RAID_FROM_ABOVE;
    open_raid(_i);
    const struct field_controls *controls = play->controls;
    struct gear gear = gear_of_tool(is_from_sky ? TOOL_SHOTGUN : TOOL_MINE);
    choose(gear);
    driver_type(driver, is_from_sky ? "n" : "\r\r\rn");
    while (is_raided()) {
        const struct entity *raider = round_worst_raider(shown());
        bool acts =
            is_from_sky ? controls->locked : raider && field_count_objects(shown(), KIND_MINE) < 3;
        driver_wait(driver, acts ? SECOND / 2 : SECOND / 10);
        if (acts && !is_from_sky)
            choose(gear);
        if (acts)
            driver_press(driver, PRESS_ENTER);
    }
    assert_shows(driver, "every egg is safe");
}
END_TEST

START_TEST(the_last_clue_tells_of_descent)
{
    open_home();
    const struct variants *variants = &shown()->level->variants;
    for (int32_t i = 0; i < variants->count; i++) {
        if (variants->items[i].recipe_count == 0)
            continue;
        int32_t elder = clue_grandparent(variants, i);
        struct tidings words =
            news_words(shown(), &(struct news_item){NEWS_CLUE, kin_of_variant(i), CLUE_DESCENT}, 0);
        assert_contains(strstr(words.text, ", and "),
                        elder == NO_VARIANT ? "is wild" : variants->items[elder].name);
    }
}
END_TEST

START_TEST(a_clue_won_in_the_pages_is_not_told_again)
{
    open_old_ranch("", "[triceratops]\nself = Pet moss\nat = 60 79 right\nhearts = 2\n");
    driver_type(driver, "v q");
    driver_wait(driver, SECOND);
    ck_assert_int_eq(count_news(shown()->home, NEWS_CLUE), 1);
    assert_hides(driver, "A clue!");
}
END_TEST

START_TEST(a_large_herd_is_sent_to_the_list)
{
    open_old_ranch("", "[triceratops]\nself = Ada moss\nat = 60 79 right\n"
                       "[triceratops]\nself = Bo moss\nat = 260 79 right\n");
    assert_shows(driver, "5 want tending: v lists the herd");
}
END_TEST

START_TEST(all_is_not_done_while_a_pair_waits_for_fruit)
{
    open_old_ranch("", "");
    driver_type(driver, "\tpa\tpa\tp");
    wait_for("A nest is free, but a pair must wait", 1);
}
END_TEST

START_TEST(a_loan_is_urged_only_once_it_can_be_met)
{
    open_old_ranch("request = 0 fern any 20 90000 0 borrows\n",
                   _i ? "[triceratops]\nself = Ada fern\nat = 60 79 right\nhearts = 2\n"
                      : "[triceratops]\nself = Ada fern\nat = 60 79 right\n");
    driver_type(driver, "v q");
    driver_wait(driver, SECOND);
    if (_i)
        assert_shows(driver, "just to borrow Ada");
    else
        assert_hides(driver, "borrow");
}
END_TEST

START_TEST(a_baby_that_the_book_needs_is_worth_rearing)
{
    open_old_ranch("", "[triceratops]\nself = Ada fern\nat = 60 79 right\nyouth = 1000\n");
    driver_type(driver, "\tp\tp\tp\tp");
    wait_for("a lead for Ada, who is grown after 1 apple", 1);
}
END_TEST

START_TEST(the_welcome_is_not_repeated_after_a_lunch)
{
    open_home();
    driver_type(driver, "\tf");
    come_back_after(0);
    assert_shows(driver, "An egg takes two that are full");
}
END_TEST

START_TEST(a_clock_set_back_is_remarked_on)
{
    open_old_ranch("", "");
    come_back_after(-5 * HOUR);
    assert_shows(driver, "The clock has gone back 5 h");
    come_back_after(0);
    assert_hides(driver, "The clock");
}
END_TEST

START_TEST(the_title_says_what_waits_and_leaves_the_ranch_alone)
{
    open_old_ranch("", "[egg]\nself = Dot fern\nat = 165 79 right\nage = 1080000\n");
    saving_flush(play);
    driver_skip_calendar(DAY);
    setenv("WEASELS_LEVELS", SOURCE_DIR "/levels", 1);
    title_open(driver->app);
    driver_settle(driver);
    assert_shows(driver, "1 egg has hatched. 3 are hungry.");
    screen_close(driver->app->top);
    driver_settle(driver);
    driver_type(driver, "\t");
    saving_flush(play);
    ck_assert(!home_ranch_is_taken(play));
}
END_TEST

START_TEST(the_last_variant_finishes_the_book)
{
    open_home();
    const struct variants *variants = &shown()->level->variants;
    char found[1024] = "found =";
    for (int32_t i = 0; i < variants->count; i++)
        if (strcmp(variants->items[i].name, "crown") != 0)
            text_append(found, sizeof found, " %s", variants->items[i].name);
    text_append(found, sizeof found, "\n");
    app_close(driver->app);
    open_old_ranch(found, "[egg]\nself = Dot crown\nat = 165 79 right\nage = 2159990\n");
    driver_type(driver, " ");
    wait_for("A new variant!", 5);
    driver_type(driver, "\r");
    wait_for("The book is finished!", 1);
    assert_shows(driver, "All 32 variants");
}
END_TEST

START_TEST(a_herd_from_an_old_save_is_told_of_the_stable)
{
    char text[1024] = "[ranch]\nformat = 1\n";
    for (int32_t i = 0; i < 8; i++)
        text_append(text, sizeof text, "[triceratops]\nself = Fig moss\nat = 100 79 right\n");
    put_file(RANCH_SAVE, text);
    open_home();
    assert_shows(driver, "The paddock holds 6, so 2 are in the stable");
}
END_TEST

START_TEST(a_ranch_that_is_taken_says_so_until_it_is_taken_back)
{
    open_old_ranch("", "");
    struct home_visit other;
    visit_begin(&other, driver->app->read_calendar(NULL));
    visit_end(&other);
    driver_type(driver, " ");
    driver_wait(driver, 10 * SECOND);
    driver_type(driver, "\t");
    assert_shows(driver, "opened in another window");
    driver_type(driver, "r");
    assert_hides(driver, "opened in another window");
}
END_TEST

START_TEST(help_gives_a_home_its_own_keys)
{
    open_home();
    driver_type(driver, "?");
    assert_shows(driver, "f       Feed");
    assert_shows(driver, "s       Shop");
    driver_press(driver, PRESS_RIGHT);
    assert_shows(driver, "f       Flip");
}
END_TEST

START_TEST(no_fumbling_loses_an_animal_or_chooses_a_stabled_one)
{
    static const char keys[] = "\t\t\t\r\r  fpaaggx1450hl<>r";
    static const struct point sizes[] = {{80, 24}, {40, 12}, {20, 6}};
    uint32_t random = 2030U + (uint32_t)_i;
    driver_resize(driver, sizes[_i]);
    open_old_ranch("raid = due both 0 5 0 0\nstock = fence 3\n",
                   "[egg]\nself = Dot fern\nat = 165 79 right\nage = 1080000\n");
    for (int32_t i = 0; i < 300; i++) {
        driver_skip_calendar(i % 100 == 99 ? 7 * HOUR : 0);
        driver_press(driver, (uint32_t)keys[random_between(&random, 0, (int32_t)sizeof keys - 2)]);
        driver_wait(driver, SECOND / 20);
        const struct field_controls *controls = play->controls;
        const struct entity *target = target_find(shown(), controls->target);
        ck_assert(!target ||
                  box_contains(level_bounds(play->level), target_middle(shown(), target)));
        for (int32_t id = 0; id < 4; id++)
            ck_assert_ptr_nonnull(field_animal(shown(), id));
    }
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, start, stop);
    add_test(suite, tab_goes_from_left_to_right_past_the_stable_and_the_trees);
    add_loop_test(suite, keys_act_on_the_chosen_one_of_two_that_overlap, 0, 2);
    add_loop_test(suite, fruit_goes_to_the_one_that_tab_chose_and_is_rationed, 0, 2);
    add_test(suite, no_mate_is_asked_for_once_the_pairings_are_spent);
    add_test(suite, a_refusal_to_feed_says_what_to_do);
    add_test(suite, two_are_paired_and_parted_by_key);
    add_test(suite, one_dropped_on_another_is_paired_with_it);
    add_test(suite, undo_looks_past_time_away);
    add_test(suite, a_restart_keeps_what_is_in_hand);
    add_test(suite, a_newcomer_is_led_to_a_hatching_and_round_the_pages);
    add_test(suite, the_note_tells_of_an_absence_once_and_then_of_a_find);
    add_test(suite, a_full_ring_of_news_is_gathered_like_with_like);
    add_test(suite, a_clue_names_neither_the_variant_nor_its_second_parent);
    add_test(suite, a_clue_outlasts_a_round_of_petting_and_is_not_told_twice);
    add_test(suite, a_raid_is_announced_and_fought_by_key);
    add_loop_test(suite, an_idle_player_sees_the_egg_taken, 0, 4 * RAID_SIDE_COUNT);
    add_loop_test(suite, an_attentive_player_beats_any_raid, 0, 4 * RAID_SIDE_COUNT);
    add_test(suite, the_last_clue_tells_of_descent);
    add_test(suite, a_clue_won_in_the_pages_is_not_told_again);
    add_test(suite, a_large_herd_is_sent_to_the_list);
    add_test(suite, all_is_not_done_while_a_pair_waits_for_fruit);
    add_loop_test(suite, a_loan_is_urged_only_once_it_can_be_met, 0, 2);
    add_test(suite, a_baby_that_the_book_needs_is_worth_rearing);
    add_test(suite, the_welcome_is_not_repeated_after_a_lunch);
    add_test(suite, a_clock_set_back_is_remarked_on);
    add_test(suite, the_title_says_what_waits_and_leaves_the_ranch_alone);
    add_test(suite, the_last_variant_finishes_the_book);
    add_test(suite, a_herd_from_an_old_save_is_told_of_the_stable);
    add_test(suite, a_ranch_that_is_taken_says_so_until_it_is_taken_back);
    add_test(suite, help_gives_a_home_its_own_keys);
    add_loop_test(suite, no_fumbling_loses_an_animal_or_chooses_a_stabled_one, 0, 3);
}
