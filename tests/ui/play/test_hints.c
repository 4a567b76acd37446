/* The hint key: a step at a time. */
#include "base/array.h"
#include "ui/driver.h"
#include "ui/levels.h"

#define STEPS "nudge = Look up.\nidea = Press {flip} twice.\nfirst-move = Begin at the tree.\n"
#define FIELD(keys) FLAT_FIELD("Steps", keys "goal = kill 1\n[objects]\nweasel = 20 59 right\n")

#define FIFTY "words and more words, to fill one third of a hint "
#define LONGEST(end) FIFTY FIFTY "and then a few words more, up to the " end "\n"
#define LONGEST_STEPS                                                                              \
    "hint = " LONGEST("top.") "nudge = " LONGEST("one.") "idea = " LONGEST(                        \
        "two.") "first-move = " LONGEST("three.")

static struct driver *driver;

static void set_up(void)
{
    driver = driver_new();
}

static void tear_down(void)
{
    driver_free(driver);
}

START_TEST(each_press_adds_a_step_and_the_last_asks_the_solver)
{
    struct play *play = driver_play(driver, FIELD(STEPS));
    driver_type(driver, "i");
    assert_shows(driver, "Hint 1 of 3");
    assert_shows(driver, "A nudge     Look up.");
    assert_hides(driver, "twice");
    driver_type(driver, "i");
    assert_shows(driver, "Look up.");
    assert_shows(driver, "The idea    Press f twice.");
    assert_hides(driver, "the tree");
    driver_click(driver, driver_find(driver, "Tell me the first move"));
    assert_shows(driver, "Look up.");
    assert_shows(driver, "First move  Begin at the tree.");
    driver_type(driver, "i");
    assert_shows(driver, "From here");
    driver_type(driver, "\033");
    ck_assert_ptr_eq(driver->app->top, play);
}
END_TEST

START_TEST(coming_back_gives_nothing_more_away_even_after_a_restart)
{
    struct play *play = driver_play(driver, FIELD(STEPS));
    driver_type(driver, "ii\r");
    ck_assert_ptr_eq(driver->app->top, play);
    driver_type(driver, "ri");
    assert_shows(driver, "twice");
    assert_hides(driver, "the tree");
}
END_TEST

START_TEST(a_lone_hint_is_shown_whole)
{
    struct play *play = driver_play(driver, FLAME_LEVEL);
    driver_type(driver, "i");
    assert_shows(driver, "─ Hint ─");
    assert_shows(driver, "Press Enter to light it.");
    assert_shows(driver, "Look for a win from here");
    driver_type(driver, "\r");
    ck_assert_ptr_eq(driver->app->top, play);
}
END_TEST

START_TEST(a_hint_that_was_kept_back_waits_for_the_idea)
{
    driver_play(driver, FIELD("hint = Burn it.\n" STEPS));
    driver_type(driver, "i");
    assert_hides(driver, "Burn it.");
    driver_type(driver, "i");
    assert_shows(driver, "Press f twice. Burn it.");
}
END_TEST

START_TEST(a_briefing_heads_the_steps_and_missing_steps_are_passed_over)
{
    driver_play(driver, BURROW_LEVEL "[level]\nhint = Get out.\nfirst-move = Go east.\n");
    driver_type(driver, "i");
    assert_shows(driver, "Briefing    Get out.");
    assert_shows(driver, "First move  Go east.");
    assert_hides(driver, "Tell me");
}
END_TEST

START_TEST(the_solution_is_on_offer_at_every_step)
{
    put_file("data/weasels/levels/test.replay", "[replay]\nformat = 1\n");
    driver_play(driver, FIELD(STEPS));
    for (int32_t step = 0; step < HINT_STEP_COUNT; step++) {
        driver_type(driver, "i");
        assert_shows(driver, "Watch the solution");
    }
}
END_TEST

static const char *const longest[] = {FIELD(LONGEST_STEPS), BURROW_LEVEL "[level]\n" LONGEST_STEPS,
                                      "[level]\nkind = cc2\n" LONGEST_STEPS "[map]\nrow = @.E\n"};

START_TEST(the_longest_steps_fit_together_and_a_low_window_keeps_the_latest)
{
    driver_play(driver, longest[_i]);
    driver_type(driver, "iii");
    assert_shows(driver, "one.");
    assert_shows(driver, "two.");
    assert_shows(driver, "three.");
    driver_resize(driver, (struct point){60, 14});
    assert_shows(driver, "three.");
    assert_shows(driver, "Keep trying");
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, tear_down);
    add_test(suite, each_press_adds_a_step_and_the_last_asks_the_solver);
    add_test(suite, coming_back_gives_nothing_more_away_even_after_a_restart);
    add_test(suite, a_lone_hint_is_shown_whole);
    add_test(suite, a_hint_that_was_kept_back_waits_for_the_idea);
    add_test(suite, a_briefing_heads_the_steps_and_missing_steps_are_passed_over);
    add_test(suite, the_solution_is_on_offer_at_every_step);
    add_loop_test(suite, the_longest_steps_fit_together_and_a_low_window_keeps_the_latest, 0,
                  COUNT_OF(longest));
}
