/* The editor's forms, and what a kiosk lets be typed into them. */
#include <stdlib.h>
#include <unistd.h>

#include "base/array.h"
#include "edit/draft/own_levels.h"
#include "edit/text/source.h"
#include "ui/edit/editing.h"

static void choose_row(const char *label)
{
    for (int32_t i = 0; i < 100 && !strstr(driver_text(driver), label); i++)
        keys("j");
    driver_mouse(driver, INPUT_MOUSE_MOVE, MOUSE_LEFT, driver_find(driver, label));
}

START_TEST(a_key_is_set_stepped_and_reset)
{
    edit(FIELD);
    keys("o\rThe pier\r");
    assert_text_has("skills = none\ntitle = The pier\n\n[scenery]");
    choose_row(" time ");
    keys("45\rl");
    assert_text_has("\ntime = 46\n");
    choose_row("skill to dig");
    keys("\r");
    assert_text_has("\nskills = dig\n");
    choose_row(" time ");
    keys("xh");
    assert_shows(driver, "from 0 to");
    keys("uuuuu");
    assert_text(FIELD);
}
END_TEST

START_TEST(a_value_that_would_not_read_back_is_refused)
{
    edit(FIELD);
    keys("o\rone ; two\r");
    assert_shows(driver, "would begin a");
    keys("\033\r");
    driver_paste(driver, "a\033[2J\nsize = 1");
    keys("\r");
    assert_text_has("\ntitle = a[2J size = 1\n");
}
END_TEST

START_TEST(stock_and_tuning_have_pages)
{
    edit(FIELD);
    keys("o\tlj3\r\t");
    choose_row("mine-radius");
    assert_shows(driver, "Usually 30");
    keys("h");
    assert_text(FIELD_HEAD FIELD_OBJECTS
                "\n[tools]\nmine = 2\ndynamite = 3\n\n[tuning]\nmine-radius = 29\n");
}
END_TEST

START_TEST(a_goal_brings_its_own_figure)
{
    edit(FIELD);
    keys("o");
    choose_row(" goal ");
    keys("\rbreed\r");
    assert_text_has("goal = breed amber\n");
    assert_shows(driver, "variant to breed");
}
END_TEST

START_TEST(a_thing_has_a_form_of_its_own)
{
    edit(FIELD);
    keys("g10 59\re33\r");
    choose_row("facing");
    keys("\r");
    choose_row("name");
    keys("\rBert\r");
    assert_text_has("weasel = 33 59 left named Bert\n");
    keys("\033x");
    ck_assert_ptr_null(strstr(*editor_text(edited), "weasel ="));
}
END_TEST

#define HERD(animal)                                                                               \
    "[level]\nsize = 160 84\n[scenery]\nrect = 0 60 160 24\n[objects]\ntriceratops = " animal "\n"

START_TEST(an_animal_keeps_its_nature_through_other_changes)
{
    edit(HERD("40 59 moss shy fed 2 sad young named Pip"));
    keys("g40 55\re70\r");
    choose_row("facing");
    keys("\r");
    choose_row("variant");
    keys("l");
    assert_text(HERD("70 59 clay shy fed 2 sad young left named Pip"));
    ck_assert(edited->live.reading.is_whole);
}
END_TEST

START_TEST(an_animal_is_given_a_nature_and_loses_it)
{
    edit(HERD("40 59 moss left"));
    keys("g40 55\re");
    choose_row(" temper ");
    keys("\rbold\r");
    choose_row(" fed ");
    keys("2\rl");
    choose_row(" sad ");
    keys("\r");
    assert_text(HERD("40 59 moss sad fed 3 bold left"));
    ck_assert(edited->live.reading.is_whole);
    keys("\rkxkx");
    assert_text(HERD("40 59 moss left"));
}
END_TEST

START_TEST(a_herd_is_tended_and_the_hand_rationed)
{
    edit(HERD("40 59 moss"));
    keys("o");
    choose_row(" tended ");
    keys("\rj\r\t");
    choose_row(" fence ");
    keys("2\r");
    choose_row(" pairs ");
    keys("1\r");
    assert_text_has("tended = yes\ncourting = paired\n");
    assert_text_has("[tools]\nfence = 2\n");
    assert_text_has("[hand]\npairs = 1\n");
    ck_assert(edited->live.reading.is_whole);
}
END_TEST

#define HOME(x)                                                                                    \
    HERD(x " 59 moss")                                                                             \
    "[level]\ntended = yes\n[home]\ncorner = 4 59\nplot = 150 6 2\n[shop]\nfence = 4\n"

START_TEST(a_home_is_edited_and_tried_without_a_ranch_being_saved)
{
    edit(HOME("40"));
    ck_assert(edited->live.reading.is_whole);
    keys("g40 55\re70\r\033p ");
    driver_wait(driver, SECOND);
    keys("q\023");
    assert_on_disk(EDITED, HOME("70"));
    assert_on_disk("data/weasels/ranch.ini", NULL);
}
END_TEST

START_TEST(a_scene_is_made_played_undone_and_saved_with_its_level)
{
    edit(FIELD);
    keys("o\t\t\t\r\r");
    assert_shows(driver, "test-start.scene");
    keys("j\r3 = narrator say Boo!\r");
    ck_assert(edited->live.reading.is_whole);
    assert_on_disk("data/weasels/levels/test-start.scene", NULL);
    keys("\033\033p ");
    driver_wait(driver, SECOND / 2);
    assert_shows(driver, "Boo!");
    keys("q\023");
    char *scene = get_file("data/weasels/levels/test-start.scene");
    assert_contains(scene, "\n3 = narrator say Boo!\n");
    free(scene);
    keys("uu\023");
    assert_on_disk(EDITED, FIELD);
}
END_TEST

#define SCENE "data/weasels/levels/test-start.scene"

START_TEST(a_scene_that_is_undone_stays_on_disk_with_later_changes)
{
    edit(FIELD);
    keys("o\t\t\t\r\r\033\033\023u");
    static const char theirs[] = "[scene]\n[animation]\nsprite = dust\nsequence = 0\n";
    put_file(SCENE, theirs);
    keys("\023");
    assert_on_disk(EDITED, FIELD);
    assert_on_disk(SCENE, theirs);
    ck_assert(!draft_is_unsaved(edited->draft));
    keys("o\t\t\t\r\r\033\033\023");
    assert_text_has("start = test-start.scene");
    assert_on_disk(SCENE, theirs);
}
END_TEST

START_TEST(a_copy_takes_an_undone_scene_from_the_disk)
{
    edit(FIELD);
    keys("o\t\t\t\r\r\033\033\023u");
    source_add(editor_text(edited), "scenes", "won", "test-start");
    editor_commit(edited, "name it again");
    editor_catch_up(edited);
    struct problems problems = {0};
    free(own_level_add(&driver->app->store, edited->draft, &edited->live.reading.named, "Copy",
                       &problems));
    char *scene = get_file(SCENE);
    assert_contains(scene, "[scene]");
    assert_on_disk("data/weasels/levels/copy/test-start.scene", scene);
    free(scene);
}
END_TEST

START_TEST(a_scene_may_be_named_with_spaces_and_speaks_as_time_is_wound)
{
    edit(FIELD);
    keys("o\t\t\t\rpart 2\rj\r3 = narrator say Boo!\r\033\033");
    assert_text_has("start = \"part 2\"");
    assert_hides(driver, "Boo!");
    keys("..........");
    assert_shows(driver, "Boo!");
}
END_TEST

START_TEST(a_mistake_is_told_of_wherever_it_lands_and_leaves_the_runs_unjudged)
{
    edit(FIELD);
    keys("ojjjjjjjjjjjjjjjj\r100\r");
    assert_shows(driver, "line 12: exit:");
    assert_shows(driver, "Doing nothing unknown");
}
END_TEST

START_TEST(the_choice_outlasts_a_new_line_above_it)
{
    edit(FIELD);
    keys("arect\rg80 40\r\rg90 61\r\roj\rA hint.\r\033");
    assert_text_has("hint = A hint.");
    assert_shows(driver, "rect = 80 40 10 21");
}
END_TEST

START_TEST(the_level_form_has_the_hints_and_the_difficulty)
{
    edit(FIELD);
    keys("ojj\rOne.\rj\rTwo.\rj\rThree.\rjl\033");
    assert_text_has("nudge = One.\nidea = Two.\nfirst-move = Three.\ndifficulty = 1\n");
}
END_TEST

START_TEST(each_line_of_a_long_sequence_has_its_row)
{
    put_file("data/weasels/levels/long.scene",
             "[scene]\n[animation]\nsprite = dust\nsequence = 0 1 ; in\nsequence = 2 2\n");
    edit(FIELD "[scenes]\nstart = long\n");
    keys("o\t\t\t\r\tjjjj\r\0251 0\r\023");
    assert_on_disk("data/weasels/levels/long.scene",
                   "[scene]\n[animation]\nsprite = dust\nsequence = 1 0 ; in\nsequence = 2 2\n");
}
END_TEST

START_TEST(a_file_with_mistakes_opens_on_their_list)
{
    edit("[level]\r\nsize = 160\r\ngoal = kil 1\r\n");
    assert_shows(driver, "2 mistakes");
    assert_shows(driver, "line 3: goal:");
    keys("\r\r 84\rj\r\025goal = none\r\033\033");
    assert_text("[level]\r\nsize = 160 84\r\ngoal = none\r\n");
    assert_shows(driver, "No warnings");
}
END_TEST

START_TEST(lines_are_added_moved_and_deleted_as_text)
{
    edit(FIELD);
    keys("ta; second\r[jx");
    assert_text_has("; second\n[level]\n");
}
END_TEST

static const char *const trespasses[] = {
    "t\r\025[scenery]\raimage = ../secret.png\r",
    "t\r\025[scenery]\raprop = /etc/secret.png 1 1\r",
    "t\r\025[scenery]\raimage = link/secret.png\r",
    "t\r\025[level]\ravariants = ../secret\r",
    "t\r\025[scenes]\rastart = ../secret\r",
    "o\t\t\t\r../secret\r",
    "o\t\t\t\rlink/secret\r",
    "ascene area\r/tmp/secret\r",
    "o\t\t\t\r\r\t\r../secret.png\rj\r8 8\r",
};

START_TEST(in_a_kiosk_nothing_typed_names_a_file_outside)
{
    put_file("data/weasels/secret.scene", "[scene]\nHIDDEN\n");
    put_file(EDITED, FIELD);
    ck_assert_int_eq(symlink("..", scratch_path("data/weasels/levels/link")), 0);
    driver->app->kiosk = true;
    edit(NULL);
    bool was_refused = false;
    for (const char *key = trespasses[_i]; *key && !was_refused; key++) {
        driver_press(driver, (uint32_t)*key);
        was_refused = strstr(driver_text(driver), "can name only");
    }
    ck_assert(was_refused);
    assert_hides(driver, "HIDDEN");
    for (size_t i = 0; i < edited->draft->file_count; i++)
        ck_assert_ptr_null(strstr(edited->draft->files[i].settled, "secret"));
}
END_TEST

START_TEST(a_kiosk_opens_only_the_players_own_levels)
{
    put_file(EDITED, FIELD);
    driver->app->kiosk = true;
    struct problems problems = {0};
    ck_assert_ptr_null(
        editor_open(driver->app, put_file("other.level", FIELD), TEMPLATE_FIELD, &problems));
    assert_contains(problems_first(&problems), "only the player's own");
    problems_clear(&problems);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, editing_set_up, editing_tear_down);
    add_test(suite, a_key_is_set_stepped_and_reset);
    add_test(suite, a_value_that_would_not_read_back_is_refused);
    add_test(suite, stock_and_tuning_have_pages);
    add_test(suite, a_goal_brings_its_own_figure);
    add_test(suite, a_thing_has_a_form_of_its_own);
    add_test(suite, an_animal_keeps_its_nature_through_other_changes);
    add_test(suite, an_animal_is_given_a_nature_and_loses_it);
    add_test(suite, a_herd_is_tended_and_the_hand_rationed);
    add_test(suite, a_home_is_edited_and_tried_without_a_ranch_being_saved);
    add_test(suite, a_scene_is_made_played_undone_and_saved_with_its_level);
    add_test(suite, a_scene_that_is_undone_stays_on_disk_with_later_changes);
    add_test(suite, a_copy_takes_an_undone_scene_from_the_disk);
    add_test(suite, a_scene_may_be_named_with_spaces_and_speaks_as_time_is_wound);
    add_test(suite, a_mistake_is_told_of_wherever_it_lands_and_leaves_the_runs_unjudged);
    add_test(suite, the_choice_outlasts_a_new_line_above_it);
    add_test(suite, the_level_form_has_the_hints_and_the_difficulty);
    add_test(suite, each_line_of_a_long_sequence_has_its_row);
    add_test(suite, a_file_with_mistakes_opens_on_their_list);
    add_test(suite, lines_are_added_moved_and_deleted_as_text);
    add_loop_test(suite, in_a_kiosk_nothing_typed_names_a_file_outside, 0, COUNT_OF(trespasses));
    add_test(suite, a_kiosk_opens_only_the_players_own_levels);
}
