/* The ways into the editor from the title screen. */
#include <stdlib.h>

#include "ui/edit/editing.h"
#include "ui/menus/title.h"

#define OWN "data/weasels/levels/"

static void open_from_title(const char *item)
{
    setenv("WEASELS_LEVELS", SOURCE_DIR "/levels", true);
    title_open(driver->app);
    driver_settle(driver);
    driver_click(driver, driver_find(driver, item));
}

static void assert_file_holds(const char *name, const char *part)
{
    char *text = get_file(name);
    ck_assert_msg(text, "there is no %s", name);
    assert_contains(text, part);
    free(text);
}

START_TEST(a_new_level_is_named_by_its_title_and_then_listed)
{
    put_file(OWN "a.level", FIELD);
    put_file(OWN "z.level", FIELD);
    open_from_title("Your levels");
    keys("nranch\r../../Ann's  First!\r");
    assert_shows(driver, "Doing nothing");
    assert_file_holds(OWN "anns-first.level", "title = ../../Ann's  First!\n");
    assert_file_holds(OWN "anns-first.level", "goal = breed");
    keys("q");
    assert_shows(driver, "▸  2 ../../Ann's");
    keys("e");
    assert_shows(driver, "anns-first");
}
END_TEST

START_TEST(a_title_that_is_taken_or_gives_no_name_is_asked_again)
{
    put_file(OWN "mine.level", FIELD);
    open_from_title("Your levels");
    keys("n\rMine\r");
    assert_shows(driver, "of that name already");
    keys("\025...\r");
    assert_shows(driver, "needs a letter");
    keys("\033");
    assert_shows(driver, "n new");
    assert_on_disk(OWN "mine.level", FIELD);
}
END_TEST

START_TEST(a_copy_takes_its_scenes_and_solution_with_it)
{
    open_from_title("Your levels");
    keys("clookout\r\r");
    assert_shows(driver, "Solution wins");
    assert_shows(driver, "No warnings");
    assert_file_holds(OWN "the-lookout-again/the-lookout-again.level", "; the footbridge\n");
    assert_file_holds(OWN "the-lookout-again/13-halt.scene", "[actions]");
    assert_on_disk(OWN "the-lookout-again/the-lookout-again.replay",
                   "[replay]\nformat = 1\n\n[input]\n225 = place mine 110 80\n");
}
END_TEST

START_TEST(any_campaigns_level_can_be_copied_from_its_list_even_in_a_kiosk)
{
    driver->app->kiosk = true;
    open_from_title("Fields");
    assert_shows(driver, "e edit a copy");
    keys("eSteps\r");
    assert_shows(driver, "Solution wins");
    assert_shows(driver, "No warnings");
}
END_TEST

START_TEST(work_that_cannot_be_saved_can_be_kept_as_a_copy)
{
    struct problems problems = {0};
    editor_open(driver->app, scratch_path("gone/a.level"), TEMPLATE_FIELD, &problems);
    keys("o\rKept\r\033\023");
    assert_shows(driver, "Not saved");
    keys("c\r");
    assert_file_holds(OWN "kept.level", "title = Kept\n");
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, editing_set_up, editing_tear_down);
    add_test(suite, a_new_level_is_named_by_its_title_and_then_listed);
    add_test(suite, a_title_that_is_taken_or_gives_no_name_is_asked_again);
    add_test(suite, a_copy_takes_its_scenes_and_solution_with_it);
    add_test(suite, any_campaigns_level_can_be_copied_from_its_list_even_in_a_kiosk);
    add_test(suite, work_that_cannot_be_saved_can_be_kept_as_a_copy);
}
