/* Doing as the cat's tutorials and hints say wins, for people of every pace and aim. */
#include <stdlib.h>

#include "base/array.h"
#include "ui/driver.h"
#include "ui/field/controls.h"
#include "ui/play/screen/launch.h"

/* Times are in tics. */
struct person {
    bool uses_mouse;
    int32_t dawdle;     /* before lighting the dot */
    int32_t step_time;  /* for each key, or each few cells of the mouse */
    int32_t reaction;   /* to what the screen shows */
    struct point error; /* of aim, in cells across and half cells down */
};

enum { PEOPLE = 22, MOUSE_STEP = 4 };

static struct driver *driver;
static struct play *play;
static struct person person;

/* The lists' lengths differ, so that the people mix their habits. */
static struct person person_numbered(size_t n)
{
    static const int32_t dawdles[] = {0, 20, 45, 80, 110, 150, 200};
    static const int32_t step_times[] = {1, 2, 4};
    static const int32_t reactions[] = {3, 6, 9, 12, 15};
    static const struct point errors[] = {{0, 0}, {-1, -1}, {1, 1},  {-1, 1}, {1, -1}, {2, 0},
                                          {0, 1}, {-1, 0},  {0, -1}, {1, 0},  {0, -2}};
    return (struct person){n % 2 == 0, dawdles[n % COUNT_OF(dawdles)],
                           step_times[n % COUNT_OF(step_times)], reactions[n % COUNT_OF(reactions)],
                           errors[n % COUNT_OF(errors)]};
}

static void set_up(void)
{
    driver = driver_new();
}

static void tear_down(void)
{
    driver_free(driver);
}

static const struct field *field(void)
{
    return field_of(play_sim(play));
}

static bool is_playing(void)
{
    return !sim_has_ended(play_sim(play));
}

static void let_pass(int32_t tics)
{
    for (; tics > 0 && is_playing(); tics--)
        play_run(play, FRAMES_PER_TIC, false);
}

static void begin(const char *name, int number)
{
    setenv("WEASELS_LEVELS", SOURCE_DIR "/levels", true);
    play = launch(driver->app, name, NULL, START_PAUSED);
    ck_assert_ptr_nonnull(play);
    driver_settle(driver);
    person = person_numbered((size_t)number);
}

static void take_pointer(void)
{
    let_pass(person.dawdle);
    if (person.uses_mouse)
        driver_click(driver, driver_find(driver, "Pointer"));
    else
        driver_type(driver, "1");
}

static struct point cursor_on_canvas(void)
{
    return camera_to_canvas(&play->camera, ((struct field_controls *)play->controls)->cursor);
}

static struct point cell_of(struct point canvas)
{
    return (struct point){canvas.x, HUD_ROWS_ABOVE + canvas.y / 2};
}

/* Says whether there is farther to go. */
static bool step_towards(struct point goal)
{
    struct point at = cursor_on_canvas();
    struct point gap = {goal.x - at.x, goal.y - at.y};
    if (person.uses_mouse) {
        at.x += clamp32(gap.x, -MOUSE_STEP, MOUSE_STEP);
        at.y += clamp32(gap.y, -MOUSE_STEP, MOUSE_STEP);
        driver_mouse(driver, INPUT_MOUSE_MOVE, MOUSE_LEFT, cell_of(at));
        return !points_same(at, goal);
    }
    if (gap.x != 0)
        driver_press(driver, gap.x < 0 ? PRESS_LEFT : PRESS_RIGHT);
    else if (gap.y != 0)
        driver_press(driver, gap.y < 0 ? PRESS_UP : PRESS_DOWN);
    return gap.x != 0 || gap.y != 0;
}

enum clock { RUNNING, PAUSED };

static void move_dot(struct point world, enum clock clock)
{
    enum { MOST_STEPS = 200 };
    for (int32_t i = 0; i < MOST_STEPS && is_playing(); i++) {
        struct point goal = camera_to_canvas(&play->camera, world);
        if (!step_towards((struct point){goal.x + person.error.x, goal.y + person.error.y}))
            return;
        let_pass(clock == RUNNING ? person.step_time : 0);
    }
    ck_assert(!is_playing());
}

static void shake(void)
{
    if (is_playing() && person.uses_mouse)
        driver_click(driver, cell_of(cursor_on_canvas()));
    else if (is_playing())
        driver_press(driver, PRESS_ENTER);
}

static void await_catch(int32_t killed_before)
{
    while (is_playing() && field()->state->killed == killed_before)
        let_pass(1);
}

static void await_words(const char *words)
{
    for (driver_settle(driver); is_playing() && !strstr(driver_text(driver), words);
         driver_settle(driver))
        let_pass(3);
}

static void await_landing(struct point under)
{
    const struct cat *cat = &field()->actors[0].cat;
    while (is_playing() && (abs32(actor_at(&cat->actor).x - under.x) > CAT_WIDTH ||
                            cat_state(cat) == CAT_LEAPING || cat_state(cat) == CAT_FALLING))
        let_pass(1);
    let_pass(2 * person.reaction);
}

/* Nothing hurries one who waits for a catch, so the dot is moved on at leisure. */
static void hunt_between(struct point one, struct point other)
{
    while (is_playing()) {
        int32_t killed = field()->state->killed;
        struct point cat = actor_at(&field()->actors[0].actor);
        move_dot(abs32(one.x - cat.x) > abs32(other.x - cat.x) ? one : other, RUNNING);
        await_catch(killed);
        let_pass(4 * person.reaction);
    }
}

static void assert_won(void)
{
    ck_assert_msg(play_sim(play)->state->outcome == OUTCOME_WON, "lost at tic %d with %d killed",
                  field_tic(field()), field()->state->killed);
}

/* Where the level's opening scene has put its arrow. */
static struct point mark(void)
{
    return field()->level->scenes[field()->level->on_start.scenes[0]].place;
}

START_TEST(a_leap_at_the_mark_and_then_along_the_path_wins_09)
{
    begin("fields/09-here-kitty", _i);
    take_pointer();
    move_dot(mark(), RUNNING);
    await_catch(0);
    ck_assert_int_eq(field()->state->killed, 1);
    let_pass(4 * person.reaction);
    hunt_between((struct point){40 + _i % 30, 64}, (struct point){125 - _i % 15, 66});
    assert_won();
}
END_TEST

START_TEST(shaking_the_dot_at_each_pair_of_brackets_wins_10)
{
    begin("fields/10-bird-watching", _i);
    take_pointer();
    move_dot(mark(), RUNNING);
    while (is_playing()) {
        await_words(" s, catches one");
        let_pass(person.reaction);
        shake();
        let_pass(FIELD_TICS_PER_SECOND);
    }
    assert_won();
}
END_TEST

START_TEST(pausing_to_aim_above_each_floe_wins_11)
{
    static const struct point stops[] = {{108, 76}, {143, 86}, {180, 86}};
    begin("fields/11-stepping-stones", _i);
    take_pointer();
    move_dot(mark(), RUNNING);
    await_landing(mark());
    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        move_dot(stops[i], PAUSED);
        await_landing(stops[i]);
    }
    hunt_between((struct point){180, 91}, (struct point){212, 91});
    assert_won();
}
END_TEST

/* From a tremble to a sweep of the whole stone. */
START_TEST(waving_the_dot_between_the_cats_wins_12)
{
    int32_t sweep = 3 + 7 * _i % 58;
    begin("fields/12-two-cats-one-dot", _i);
    take_pointer();
    for (int32_t side = LEFT; is_playing(); side = -side) {
        move_dot((struct point){130 + side * sweep, 80}, RUNNING);
        let_pass(person.reaction);
    }
    assert_won();
}
END_TEST

START_TEST(shaking_the_dot_after_each_catch_wins_12)
{
    begin("fields/12-two-cats-one-dot", _i);
    take_pointer();
    move_dot((struct point){130, 80}, RUNNING);
    while (is_playing()) {
        await_catch(field()->state->killed);
        let_pass(2 * person.reaction);
        shake();
    }
    assert_won();
}
END_TEST

static const struct actor *leading_weasel(void)
{
    const struct actor *leader = NULL;
    for (int32_t i = 0; i < field_actor_count(field()); i++) {
        const struct actor *actor = &field()->actors[i].actor;
        if (actor->entity.kind == KIND_WEASEL && (!leader || actor->x > leader->x))
            leader = actor;
    }
    return leader;
}

START_TEST(a_mine_and_then_a_dot_ahead_of_the_leader_wins_23)
{
    enum { CELLAR = 128, LEAD = 12 };
    begin("fields/23-cat-flap", _i);
    move_dot((struct point){108, 86}, PAUSED);
    shake();
    driver_type(driver, "2");
    while (is_playing()) {
        const struct actor *leader = leading_weasel();
        move_dot((struct point){leader ? actor_at(leader).x + LEAD : 108, CELLAR}, RUNNING);
        let_pass(person.reaction);
    }
    assert_won();
}
END_TEST

START_TEST(a_dot_that_is_lit_and_left_wins_none)
{
    static const char *const names[] = {"fields/09-here-kitty", "fields/10-bird-watching",
                                        "fields/11-stepping-stones", "fields/12-two-cats-one-dot"};
    begin(names[_i], 0);
    take_pointer();
    move_dot(_i < 3 ? mark() : (struct point){130, 80}, RUNNING);
    let_pass(INT32_MAX);
    ck_assert_int_eq(play_sim(play)->state->outcome, OUTCOME_LOST);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, tear_down);
    add_loop_test(suite, a_leap_at_the_mark_and_then_along_the_path_wins_09, 0, PEOPLE);
    add_loop_test(suite, shaking_the_dot_at_each_pair_of_brackets_wins_10, 0, PEOPLE);
    add_loop_test(suite, pausing_to_aim_above_each_floe_wins_11, 0, PEOPLE);
    add_loop_test(suite, waving_the_dot_between_the_cats_wins_12, 0, PEOPLE);
    add_loop_test(suite, shaking_the_dot_after_each_catch_wins_12, 0, PEOPLE);
    add_loop_test(suite, a_mine_and_then_a_dot_ahead_of_the_leader_wins_23, 0, PEOPLE);
    add_loop_test(suite, a_dot_that_is_lit_and_left_wins_none, 0, 4);
}
