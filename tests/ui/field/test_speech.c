/* Names on the play screen. */
#include "support/fields.h"
#include "ui/driver.h"
#include "ui/ranch/pages/pages.h"

static struct driver *driver;

static void set_up(void)
{
    driver = driver_new();
}

static void tear_down(void)
{
    driver_free(driver);
}

static const struct {
    const char *object, *role, *shown;
} speakers[] = {
    {"weasel = 80 69 named Bert", "weasel =", "Bert: Good day."},
    {"exit = 80 69 named Door", "exit =", "Door: Good day."},
    {"fan = 80 2 named Puff", "fan =", "Puff says"},
    {"fan = 80 2", "fan =", "The fan says"},
};

START_TEST(a_speaker_is_named)
{
    char scene[256] = "", level[512] = "";
    text_append(scene, sizeof scene,
                "[scene]\n[cast]\n%s as it\n[animation]\nsprite = none\nsequence = 0\n"
                "[actions]\n0 = it say Good day.\n",
                speakers[_i].role);
    text_append(level, sizeof level,
                "[level]\nsize = 160 84\n[scenery]\nrect = 0 70 160 9\n[objects]\n%s\n"
                "[scenes]\nstart = %s\n",
                speakers[_i].object, put_file("a.scene", scene));
    driver_play(driver, level);
    driver_type(driver, " ");
    driver_wait(driver, MICROSECONDS / 2);
    assert_shows(driver, speakers[_i].shown);
    assert_shows(driver, "Good day.");
}
END_TEST

START_TEST(a_card_shows_the_names_that_the_level_gave)
{
    struct field *field = field_from(
        MEADOW
        "[tuning]\nlunches = 1\n[objects]\ntriceratops = 100 199 moss named Gwen\n"
        "triceratops = 200 199 left clay named Hob\nfruit = 115 199 apple\nfruit = 185 199 berry\n",
        "");
    run_until_state(field, 2, "acting", 1000);
    ck_assert(pages_open(driver->app, &(struct clerk){.field = field}, CONTROL_CARD, 2));
    driver_settle(driver);
    assert_shows(driver, "Gwen moss");
    assert_shows(driver, "Hob clay");
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, tear_down);
    add_loop_test(suite, a_speaker_is_named, 0, sizeof speakers / sizeof *speakers);
    add_test(suite, a_card_shows_the_names_that_the_level_gave);
}
