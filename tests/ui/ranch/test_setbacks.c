/* What the player is told when breeding goes wrong. */
#include "base/array.h"
#include "ui/driver.h"
#include "ui/play/screen/launch.h"
#include "worlds/field/prospects.h"

#define PADDOCK(keys)                                                                              \
    "[tuning]\nlunches = 1\n[scenery]\nrect = 0 60 160 24\n[level]\nsize = 160 84\n" keys          \
    "\n[objects]\n"
#define MOSS "triceratops = 60 59 right moss\n"
#define CLAY "triceratops = 100 59 left clay\n"
#define SKY "triceratops = 130 59 left sky\n"
#define FRUIT(kind) "fruit = 80 59 " kind "\n"
#define TREES "tree = 20 59 apple\ntree = 80 59 berry\ntree = 140 59 pear\n"
#define FAMINE(starve, carries)                                                                    \
    "[tuning]\nlunches = 2\nfruit-interval = 1000\n[scenery]\nrect = 0 60 160 24\n[level]\n"       \
    "size = 160 84\ngoal = breed amber\ntime = 90\ntended = yes\n" starve                          \
    "\n[hand]\nanimals = " carries "\n[objects]\ntree = 9 59 berry\n" MOSS CLAY FRUIT("apple")     \
        FRUIT("apple")

static const struct {
    const char *level;
    enum prospect prospect;
} ranches[] = {
    {PADDOCK("goal = breed amber") MOSS CLAY FRUIT("apple") FRUIT("berry"), PROSPECT_OPEN},
    {PADDOCK("goal = breed amber") MOSS CLAY FRUIT("apple") "tree = 9 59 berry\n", PROSPECT_OPEN},
    {PADDOCK("goal = breed amber") MOSS CLAY FRUIT("apple") FRUIT("plum"), PROSPECT_NO_FRUIT},
    {PADDOCK("goal = breed amber") MOSS SKY FRUIT("apple") FRUIT("plum"), PROSPECT_NO_PARENTS},
    {PADDOCK("goal = breed moss") MOSS MOSS FRUIT("apple"), PROSPECT_NO_FRUIT},
    {PADDOCK("goal = breed moss") MOSS MOSS FRUIT("apple") FRUIT("apple"), PROSPECT_OPEN},
    {PADDOCK("goal = breed ember") MOSS CLAY FRUIT("apple") FRUIT("berry"), PROSPECT_NO_FRUIT},
    {PADDOCK("goal = breed ember") MOSS CLAY FRUIT("apple") FRUIT("berry") FRUIT("berry")
         FRUIT("pear"),
     PROSPECT_OPEN},
    {PADDOCK("goal = breed amber\ntime = 5") MOSS CLAY FRUIT("apple") FRUIT("berry"),
     PROSPECT_NO_TIME},
    /* Clay is a parent twice over. */
    {PADDOCK("goal = breed ember") MOSS CLAY FRUIT("apple") FRUIT("berry") FRUIT("pear"),
     PROSPECT_NO_FRUIT},
    /* The fern eats what its parent does. */
    {PADDOCK("goal = breed frost") MOSS SKY FRUIT("apple") "tree = 9 59 plum\n", PROSPECT_NO_FRUIT},
    {PADDOCK("goal = breed ember\ntended = yes\ncourting = paired\n[hand]\npairs = 1")
         MOSS CLAY TREES,
     PROSPECT_NO_PAIRS},
    {PADDOCK("goal = breed ember\ntended = yes\ncourting = paired\n[hand]\npairs = 2")
         MOSS CLAY TREES,
     PROSPECT_OPEN},
    /* Two runs, two eggs and a youth take 56 seconds. */
    {PADDOCK("goal = breed ember\ntended = yes\ntime = 55") MOSS CLAY TREES, PROSPECT_NO_TIME},
    {PADDOCK("goal = breed ember\ntended = yes\ntime = 56") MOSS CLAY TREES, PROSPECT_OPEN},
    {PADDOCK("goal = breed ember\ntime = 55") MOSS CLAY TREES, PROSPECT_OPEN},
    /* The second berry falls after 41 seconds, and the first is there for the taking. */
    {FAMINE("starve = 20", "0"), PROSPECT_FAMINE},
    {FAMINE("starve = 21", "0"), PROSPECT_OPEN},
    {FAMINE("starve = 20", "1"), PROSPECT_OPEN},
    {PADDOCK("goal = none") MOSS, PROSPECT_OPEN},
};

START_TEST(a_goal_needs_parents_fruit_and_time)
{
    struct driver *driver = driver_new();
    struct play *play = driver_play(driver, ranches[_i].level);
    ck_assert_int_eq(breeding_prospect(field_of(play_sim(play))), ranches[_i].prospect);
    driver_free(driver);
}
END_TEST

static void play_until_shown(struct driver *driver, const char *text)
{
    driver_type(driver, " ");
    for (int32_t second = 0; second < 60 && !strstr(driver_text(driver), text); second++)
        driver_wait(driver, SECOND);
    assert_shows(driver, text);
}

START_TEST(losing_the_only_egg_is_told_and_ends_nothing)
{
    struct driver *driver = driver_new();
    struct play *play =
        launch(driver->app, SOURCE_DIR "/levels/ranch/04-egg-thieves.level", NULL, START_PAUSED);
    play_until_shown(driver, "A weasel stole the egg, so no amber can hatch.");
    assert_shows(driver, "r to start again");
    ck_assert_int_eq(play_sim(play)->state->outcome, OUTCOME_PLAYING);
    driver_type(driver, "<<");
    assert_hides(driver, "Out of reach");
    driver_free(driver);
}
END_TEST

START_TEST(a_herd_that_is_stranded_is_told_until_the_slip_is_undone)
{
    struct driver *driver = driver_new();
    struct play *play =
        launch(driver->app, SOURCE_DIR "/levels/ranch/08-downhill.level", NULL, START_PAUSED);
    play_until_shown(driver, "Rusty cannot reach enough berries");
    ck_assert_int_lt(sim_tic(play_sim(play)), 10 * FIELD_TICS_PER_SECOND);
    driver_type(driver, "<<<<<<<<<<");
    assert_hides(driver, "Out of reach");
    driver_free(driver);
}
END_TEST

START_TEST(losing_an_egg_that_can_be_replaced_is_told_too)
{
    struct driver *driver = driver_new();
    driver_play(driver, PADDOCK("goal = breed amber\nweasels = 9\ninterval = 100") MOSS CLAY
                "fruit = 66 59 apple\nfruit = 94 59 berry\ntree = 20 59 apple\n"
                "tree = 140 59 berry\nentrance = 10 50 right\n");
    play_until_shown(driver, "An egg is lost. Feed its parents again");
    assert_hides(driver, "Out of reach");
    driver_free(driver);
}
END_TEST

START_TEST(a_death_by_starving_is_announced)
{
    struct driver *driver = driver_new();
    driver_play(driver,
                PADDOCK("goal = breed amber\nstarve = 3\ntended = yes") "triceratops = 60 59 right "
                                                                        "moss fed 1\ntriceratops = "
                                                                        "90 59 right clay fed 1\n"
                                                                        "triceratops = 130 59 left "
                                                                        "sky named Fig\n");
    play_until_shown(driver, "Fig has starved.");
    driver_free(driver);
}
END_TEST

START_TEST(what_is_bound_to_happen_is_told_as_such_and_then_as_past)
{
    struct driver *driver = driver_new();
    driver_play(
        driver,
        PADDOCK(
            "goal = breed fern\ntended = yes\ntime = 60\n[tools]\nshotgun = 0\n"
            "[hand]\nfruit = 0\nanimals = 0\npairs = 0") "triceratops = 60 59 right moss fed 1 "
                                                         "named Pip\n"
                                                         "triceratops = 90 59 left clay fed 1 "
                                                         "named Rusty\n"
                                                         "triceratops = 150 59 left sky fed 1\n");
    play_until_shown(driver, "Pip is going to mate with Rusty");
    driver_wait(driver, 20 * SECOND);
    assert_shows(driver, "Pip has mated with Rusty");
    driver_free(driver);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_goal_needs_parents_fruit_and_time, 0, COUNT_OF(ranches));
    add_test(suite, a_death_by_starving_is_announced);
    add_test(suite, what_is_bound_to_happen_is_told_as_such_and_then_as_past);
    add_test(suite, losing_the_only_egg_is_told_and_ends_nothing);
    add_test(suite, a_herd_that_is_stranded_is_told_until_the_slip_is_undone);
    add_test(suite, losing_an_egg_that_can_be_replaced_is_told_too);
}
