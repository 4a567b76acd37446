/* What the player is shown of a cat's intentions, and shaking the dot. */
#include "base/array.h"
#include "screen/palette.h"
#include "ui/driver.h"
#include "ui/field/pointer.h"
#include "ui/levels.h"

#define KEEN_CAT(more) CAT_LEVEL "[tuning]\ncat-keen = 1\n" more
#define POOL "[level]\nwater = 70\n[scenery]\ncut = 30 60 100 24\n"
#define WEASEL "[objects]\nweasel = 140 59 left\n"

static struct driver *driver;

static void set_up(void)
{
    driver = driver_new();
}

static void tear_down(void)
{
    driver_free(driver);
}

static struct play *point_at(const char *level, int32_t column)
{
    struct play *play = driver_play(driver, level);
    driver_mouse(driver, INPUT_MOUSE_MOVE, MOUSE_LEFT, (struct point){column, GROUND_ROW - 2});
    driver_type(driver, "1");
    return play;
}

static const struct {
    const char *level;
    int32_t column;
    const char *keys, *words;
} sayings[] = {
    {KEEN_CAT(""), 25, "", "Cat leaps in 0.7 s, lands"},
    {KEEN_CAT(""), 25, "..........", "Cat leaps in 0.3 s, lands"},
    {KEEN_CAT(""), 25, ">>>", "Cat lies in wait"},
    {KEEN_CAT(""), 12, "", "Cat is too near the dot"},
    {KEEN_CAT(""), 12, ">>>", "Cat is too near the dot"},
    {KEEN_CAT(WEASEL), 25, "", "Cat leaps in 0.7 s, catches one"},
    {KEEN_CAT(WEASEL), 25, ">0", "Cat catches one"},
    {KEEN_CAT(POOL), 25, "", "Cat leaps in 0.7 s, gets wet"},
    {KEEN_CAT(POOL), 25, ">>>", "Stale dot. If shaken: leaps in 0.7 s, gets wet"},
    {KEEN_CAT(POOL), 70, "", "Cat cannot reach the dot"},
    {KEEN_CAT(WEASEL "cat = 90 59\n"), 25, "", "Cats: 2 to leap, "},
};

START_TEST(the_hud_says_what_the_cat_will_do)
{
    point_at(sayings[_i].level, sayings[_i].column);
    driver_type(driver, sayings[_i].keys);
    assert_shows(driver, sayings[_i].words);
}
END_TEST

START_TEST(a_shake_is_recorded_once_and_makes_the_dot_lively)
{
    struct play *play = point_at(KEEN_CAT(POOL), 25);
    driver_type(driver, ">>>");
    driver_press(driver, PRESS_ENTER);
    driver_press(driver, PRESS_ENTER);
    ck_assert_str_eq(inputs_text(play), "1 point 51 51; 76 point off; 76 point 51 51");
    assert_shows(driver, "Cat leaps in 0.7 s");
}
END_TEST

START_TEST(a_click_shakes_the_dot_even_over_an_animal)
{
    struct play *play = point_at(KEEN_CAT("[objects]\ntriceratops = 100 59 right moss\n"), 50);
    driver_type(driver, ".");
    driver_click(driver, (struct point){50, GROUND_ROW - 2});
    assert_contains(inputs_text(play), "2 point off; 2 point 101 51");
}
END_TEST

/* A catch can be made over the water only at the right moment. */
START_TEST(a_shake_catches_exactly_when_that_is_promised)
{
    struct play *play = point_at(KEEN_CAT(POOL "rect = 64 60 96 24\n[objects]\n"
                                               "weasel = 159 59 left\n[level]\nskills = none\n"),
                                 28);
    play_run(play, 3 * 70, false);
    int32_t promises = 0;
    enum { TRIES = 40 };
    for (int32_t i = 0; i < TRIES; i++) {
        play_run(play, 2, false);
        driver_settle(driver);
        bool promised = strstr(driver_text(driver), "If shaken: leaps in 0.7 s, catches one");
        struct command shake[] = {field_command_at(VERB_POINT_OFF, (struct point){0, 0}),
                                  field_command_at(VERB_POINT, (struct point){57, 51})};
        struct sim *sim = sim_clone(play_sim(play));
        frame_count next = sim->state->frame + 1;
        sim->inputs = (struct input_span){(struct input[]){{next, shake[0]}, {next, shake[1]}}, 2};
        bool caught = false;
        while (sim->state->frame < next + 120) {
            sim_run_frame(sim);
            caught |= field_of(sim)->actors[0].entity.state == CAT_ACTING;
        }
        sim_free(sim);
        ck_assert_int_eq(caught, promised);
        promises += promised;
    }
    ck_assert(promises > 0 && promises < TRIES);
}
END_TEST

/* The marks alone, on a dark canvas, as a terminal with no colours lights them. */
static int32_t count_lit(const struct play *play, struct box world)
{
    enum { LIT = 110 };
    struct canvas canvas = {0};
    canvas_resize(&canvas, play->camera.view.width, play->camera.view.height);
    canvas_fill(&canvas, canvas_bounds(&canvas), GREY(0));
    struct picture_options options = {.display.colours = COLOURS_NONE};
    pointer_draw(play->controls,
                 &(struct painter){&canvas, driver->app->art, &play->camera, &options});
    struct box box = camera_box_to_canvas(&play->camera, world);
    int32_t lit = 0;
    for (int32_t y = box.top; y < box.top + box.height; y++)
        for (int32_t x = box.left; x < box.left + box.width; x++)
            lit += palette_brightness(canvas.pixels[y * canvas.width + x]) >= LIT;
    canvas_free(&canvas);
    return lit;
}

START_TEST(the_marks_need_no_colour)
{
    const struct box landing = {44, 58, 14, 2};
    const struct box leap = {28, 48, 14, 8};
    const struct box prey = {130, 44, 20, 18};
    const struct box top_of_reach = {16, 14, 10, 4};
    struct play *play = point_at(KEEN_CAT(WEASEL), 25);
    ck_assert_int_eq(count_lit(play, landing), 7);
    ck_assert_int_gt(count_lit(play, prey), 12);
    ck_assert_int_gt(count_lit(play, top_of_reach), 0);
    int32_t dotted = count_lit(play, leap);
    ck_assert_int_gt(dotted, 0);
    driver_type(driver, "...............");
    ck_assert_int_gt(count_lit(play, leap), dotted);
}
END_TEST

START_TEST(a_dot_that_follows_a_weasel_is_foreseen_to)
{
    struct play *play = driver_play(driver, KEEN_CAT(WEASEL));
    driver_type(driver, "1\t");
    ck_assert_int_eq(((struct field_controls *)play->controls)->target.id, 1);
    struct point at = driver_find(driver, "leaps in ");
    const struct cell *digits = cells_at(&driver->cells, at.x + 9, at.y);
    int32_t tenths = 10 * (int32_t)(digits[0].glyph - '0') + (int32_t)(digits[2].glyph - '0');
    const struct sim *sim = play_sim(play);
    while (field_of(sim)->actors[0].entity.state != CAT_LEAPING && sim->state->frame < 500)
        play_run(play, 1, false);
    ck_assert_int_eq((10 * sim->state->frame + 74) / 75, tenths);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, tear_down);
    add_loop_test(suite, the_hud_says_what_the_cat_will_do, 0, COUNT_OF(sayings));
    add_test(suite, a_shake_is_recorded_once_and_makes_the_dot_lively);
    add_test(suite, a_click_shakes_the_dot_even_over_an_animal);
    add_test(suite, a_shake_catches_exactly_when_that_is_promised);
    add_test(suite, the_marks_need_no_colour);
    add_test(suite, a_dot_that_follows_a_weasel_is_foreseen_to);
}
