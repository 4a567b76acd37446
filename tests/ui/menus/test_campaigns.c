/* Packs that have a pack.ini, on the title screen and in the level list. */
#include <stdio.h>
#include <stdlib.h>

#include "packs/install.h"
#include "profile/catalogue.h"
#include "support/packs.h"
#include "ui/driver.h"
#include "ui/menus/level_list.h"
#include "ui/menus/title.h"

static struct driver *driver;

static const struct sample_file caves[] = {
    {"pack.ini", .text = SAMPLE_INI("description = Dark and damp.\n[chapter Going Down]\n"
                                    "level = c\nlevel = a\n[chapter Coming Up]\nlevel = b\n")},
    {"a.level", .text = SAMPLE_BURROW("Second")},
    {"b.level", .text = SAMPLE_BURROW("Third")},
    {"c.c2m", .title = "First"},
    {0},
};

static void tear_down(void)
{
    if (driver)
        driver_free(driver);
    driver = NULL;
}

static void click_on(const char *text)
{
    driver_click(driver, driver_find(driver, text));
}

static void show_title(void)
{
    tear_down();
    driver = driver_new();
    title_open(driver->app);
    driver_settle(driver);
}

static void show_packs(void)
{
    show_title();
    click_on("Packs");
}

static void install(const struct sample_file *files)
{
    struct installed_pack pack = {0};
    ck_assert_int_eq(pack_install(sample_zip("p.zip", files), NULL, &pack, &(struct problems){0}),
                     INSTALL_ADDED);
    installed_pack_free(&pack);
}

static void win(void)
{
    driver_tap(driver, "ll", SECOND / 2);
    driver_wait(driver, 3 * SECOND);
    assert_shows(driver, "You won!");
}

enum home { INSTALLED, AMONG_OWN_LEVELS, ELSEWHERE, HOME_COUNT };

static void open_caves(enum home home)
{
    if (home == ELSEWHERE) {
        driver = driver_new();
        level_list_open(driver->app, campaign_at(sample_folder("p", caves), &(struct problems){0}));
    } else if (home == INSTALLED) {
        install(caves);
    } else {
        sample_folder("data/weasels/levels/mine", caves);
    }
    show_packs();
    assert_shows(driver, "Dark and damp.");
    click_on("Caves");
}

START_TEST(a_pack_is_played_in_its_order_and_keeps_its_progress)
{
    open_caves((enum home)_i);
    assert_shows(driver, "Caves, by Ann");
    ck_assert_int_eq(driver_find(driver, "Coming Up").y, driver_find(driver, "2 Second").y + 1);
    driver_type(driver, "\r");
    win();
    click_on("Next level");
    assert_shows(driver, "Second");
    driver_tap(driver, "l", SECOND);
    show_title();
    click_on("Resume Second");
    win();
    click_on("Next level");
    win();
    assert_hides(driver, "Next level");
    show_packs();
    assert_shows(driver, "3/3");
}
END_TEST

START_TEST(progress_outlasts_an_uninstall_and_is_the_folders_too)
{
    open_caves(ELSEWHERE);
    driver_type(driver, "\r");
    win();
    for (int i = 0; i < 2; i++) {
        install(caves);
        show_packs();
        click_on("Caves");
        assert_shows(driver, "1 of 3 won");
        struct installed_pack pack = {0};
        ck_assert(pack_uninstall("caves", &pack, &(struct problems){0}));
        installed_pack_free(&pack);
    }
}
END_TEST

START_TEST(a_heading_cannot_be_chosen)
{
    open_caves(INSTALLED);
    static const char *const after_keys[][2] = {{"k", "─ Third ─"},
                                                {"k", "─ Second ─"},
                                                {"j", "─ Third ─"},
                                                {"j", "─ First ─"},
                                                {"3", "─ Third ─"}};
    for (size_t i = 0; i < 5; i++) {
        driver_type(driver, after_keys[i][0]);
        assert_shows(driver, after_keys[i][1]);
    }
    click_on("Going Down");
    assert_shows(driver, "─ First ─");
    driver_press(driver, PRESS_END);
    driver_resize(driver, (struct point){40, 6});
    driver_press(driver, PRESS_HOME);
    assert_shows(driver, "Going Down");
    for (int32_t size = 1; size < 8; size++)
        driver_resize(driver, (struct point){size, size});
}
END_TEST

START_TEST(the_packs_screen_holds_none_or_fifty)
{
    show_packs();
    assert_shows(driver, "weasels install");
    for (int i = 1; i <= 50; i++) {
        char ini[80];
        snprintf(ini, sizeof ini, "[pack]\ntitle = Set %d.\nplace = %d\n", i, i == 7 ? 200 : 1);
        install(SAMPLE_FILES({"pack.ini", .text = ini}, {.path = "a.c2m"}));
    }
    show_packs();
    ck_assert_int_eq(driver_find(driver, "Set 10.").y, driver_find(driver, "Set 9.").y + 1);
    driver_press(driver, PRESS_END);
    assert_shows(driver, "Installed as set-7");
    driver_type(driver, "\rq");
    assert_shows(driver, "Installed as set-7");
    for (int32_t size = 1; size < 9; size++)
        driver_resize(driver, (struct point){size, size});
}
END_TEST

START_TEST(a_slip_in_pack_ini_is_shown_and_the_levels_still_play)
{
    sample_folder("data/weasels/levels/mine", SAMPLE_FILES({"pack.ini", .text = SAMPLE_INI("oops")},
                                                           {"a.c2m", .title = "One"}));
    show_packs();
    assert_shows(driver, "pack.ini:4");
    click_on("Caves");
    assert_shows(driver, "Notice");
    driver_wait(driver, 5 * SECOND);
    driver_type(driver, "\r");
    win();
}
END_TEST

START_TEST(the_title_screen_takes_its_campaigns_from_their_files)
{
    sample_folder("game/a", caves);
    sample_folder("game/b", SAMPLE_FILES({"pack.ini", .text = "[pack]\ntitle = Hills\norder = 1\n"},
                                         {"x.level", .text = SAMPLE_BURROW("Hill")}));
    sample_folder("game/bare", SAMPLE_FILES({"x.level", .text = SAMPLE_BURROW("Plain")}));
    driver = driver_new();
    setenv("WEASELS_LEVELS", scratch_path("game"), 1);
    title_open(driver->app);
    driver_settle(driver);
    ck_assert_int_eq(driver_find(driver, "bare").y, driver_find(driver, "Hills").y + 1);
    click_on("Caves");
    assert_shows(driver, "Caves · 0 of 3 won");
    assert_shows(driver, "Coming Up");
    char *lasting = catalogue_lasting_name("a/b");
    ck_assert_str_eq(lasting, "a/b");
    free(lasting);
}
END_TEST

START_TEST(a_kiosk_lists_installed_packs_and_shows_nothing_from_outside)
{
    install(caves);
    sample_folder("", SAMPLE_FILES({"secret.level", .text = SAMPLE_BURROW("Secret")},
                                   {"data/weasels/levels/a.level", "../../../secret.level",
                                    .is_link = true}));
    catalogue_fence_own_levels(true);
    show_title();
    driver->app->kiosk = true;
    click_on("Your levels");
    assert_shows(driver, "link");
    assert_hides(driver, "Secret");
    driver_type(driver, "q");
    click_on("Packs");
    assert_shows(driver, "Caves");
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, use_scratch_home, tear_down);
    add_loop_test(suite, a_pack_is_played_in_its_order_and_keeps_its_progress, 0, HOME_COUNT);
    add_test(suite, progress_outlasts_an_uninstall_and_is_the_folders_too);
    add_test(suite, a_heading_cannot_be_chosen);
    add_test(suite, the_packs_screen_holds_none_or_fifty);
    add_test(suite, a_slip_in_pack_ini_is_shown_and_the_levels_still_play);
    add_test(suite, the_title_screen_takes_its_campaigns_from_their_files);
    add_test(suite, a_kiosk_lists_installed_packs_and_shows_nothing_from_outside);
}
