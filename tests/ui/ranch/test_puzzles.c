/* The mouse in a ranch puzzle, and the end of one. */
#include <stdlib.h>

#include "base/array.h"
#include "ui/driver.h"
#include "ui/field/controls.h"
#include "ui/play/screen/launch.h"

static struct driver *driver;
static struct play *play;

static void start(void)
{
    driver = driver_new();
}

static void stop(void)
{
    driver_free(driver);
}

static const struct point on_fruit = {20, 58}, on_animal = {100, 52};

static void play_puzzle(void)
{
    play = driver_play(driver, "[level]\nsize = 160 80\nzoom = 2\ngoal = none\ntended = yes\n"
                               "[hand]\nfruit = 2\nanimals = 0\n[tools]\nfence = 1\n"
                               "[scenery]\nrect = 0 60 160 20\n[objects]\n"
                               "triceratops = 100 59 right moss\nfruit = 20 59 apple\n");
}

static struct point cell_at(struct point world)
{
    struct point at = camera_to_canvas(&play->camera, world);
    return (struct point){at.x, viewport_area(play).top + at.y / 2};
}

START_TEST(a_chosen_tool_is_placed_on_fruit_or_an_animal)
{
    play_puzzle();
    driver_type(driver, "1");
    driver_click(driver, cell_at(_i ? on_animal : on_fruit));
    assert_contains(inputs_text(play), "place fence");
}
END_TEST

START_TEST(rationed_fruit_is_lifted_by_a_drag_and_not_by_a_click)
{
    play_puzzle();
    driver_click(driver, cell_at(on_fruit));
    ck_assert_str_eq(inputs_text(play), "");
    assert_shows(driver, "May lift 2 fruit");
    assert_hides(driver, "carry");
    driver_mouse(driver, INPUT_MOUSE_PRESS, MOUSE_LEFT, cell_at(on_fruit));
    driver_mouse(driver, INPUT_MOUSE_DRAG, MOUSE_LEFT, cell_at(on_animal));
    assert_shows(driver, "May lift 1 fruit");
}
END_TEST

START_TEST(the_last_win_names_its_variant_and_leads_home)
{
    static const struct {
        int32_t tic;
        enum field_verb verb;
        struct point at;
    } moves[] = {{15, VERB_PLACE, {84, 35}},
                 {30, VERB_SHOOT, {84, 32}},
                 {440, VERB_PLACE, {26, 35}},
                 {470, VERB_SHOOT, {26, 32}}};
    setenv("WEASELS_LEVELS", SOURCE_DIR "/levels", true);
    play = launch(driver->app, "ranch/12-trapdoor", NULL, START_PAUSED);
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        timeline_seek(play->timeline, clock_frame(moves[i].tic, FRAME_THIRD));
        play_give(play, moves[i].verb == VERB_PLACE
                            ? field_command_place(TOOL_DYNAMITE, moves[i].at, RIGHT)
                            : field_command_at(VERB_SHOOT, moves[i].at));
    }
    if (play->pace.paused)
        driver_type(driver, " ");
    driver_wait(driver, 30 * SECOND);
    assert_shows(driver, "You have bred a fern.");
    assert_shows(driver, "Go to your home ranch");
    assert_hides(driver, "Next level");
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, start, stop);
    add_loop_test(suite, a_chosen_tool_is_placed_on_fruit_or_an_animal, 0, 2);
    add_test(suite, rationed_fruit_is_lifted_by_a_drag_and_not_by_a_click);
    add_test(suite, the_last_win_names_its_variant_and_leads_home);
}
