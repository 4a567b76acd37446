/* What keys and the mouse do in a field. */
#include "ui/driver.h"
#include "ui/field/targets.h"
#include "ui/levels.h"

static struct driver *driver;

static void set_up(void)
{
    driver = driver_new();
}

static void tear_down(void)
{
    driver_free(driver);
}

static struct point ground(int32_t column)
{
    return (struct point){column, GROUND_ROW};
}

static void drag(struct point from, struct point to)
{
    driver_mouse(driver, INPUT_MOUSE_PRESS, MOUSE_LEFT, from);
    driver_mouse(driver, INPUT_MOUSE_DRAG, MOUSE_LEFT, (struct point){from.x + 1, from.y});
    driver_mouse(driver, INPUT_MOUSE_DRAG, MOUSE_LEFT, to);
    driver_mouse(driver, INPUT_MOUSE_RELEASE, MOUSE_LEFT, to);
}

START_TEST(an_action_while_paused_shows_at_once)
{
    struct play *play = driver_play(driver, FLAME_LEVEL);
    driver_type(driver, "KKf\r");
    ck_assert_str_eq(inputs_text(play), "1 place flamethrower 44 23 left");
    assert_shows(driver, "Flamethrower×1");
    driver_type(driver, "LLLLLL");
    struct pen placed = cells_at(&driver->cells, 22, 6)->pen;
    driver_type(driver, "u");
    struct pen sky = cells_at(&driver->cells, 22, 6)->pen;
    ck_assert(placed.fg != sky.fg || placed.bg != sky.bg);
    ck_assert_int_eq(timeline_now(play->timeline), 0);
}
END_TEST

START_TEST(a_refusal_says_why_and_is_not_recorded)
{
    struct play *play = driver_play(driver, FLAME_LEVEL);
    driver_type(driver, "J\r");
    assert_shows(driver, "That is inside the scenery.");
    driver_type(driver, "K\rL\rL\r");
    assert_shows(driver, "in stock");
    ck_assert_uint_eq(timeline_inputs(play->timeline).count, 2);
}
END_TEST

START_TEST(keys_grab_drop_flip_and_take)
{
    struct play *play = driver_play(driver, FLAME_LEVEL);
    driver_type(driver, "\rgLgfx");
    ck_assert_str_eq(inputs_text(play), "1 place flamethrower 44 59; 1 grab 44 55; 1 drop 60 59; "
                                        "1 turn 60 55; 1 take 60 55");
    assert_shows(driver, "Flamethrower×2");
}
END_TEST

START_TEST(a_flip_while_carrying_is_refused_and_flips_nothing_else)
{
    struct play *play = driver_play(driver, FLAME_LEVEL);
    driver_type(driver, "\rgf");
    assert_shows(driver, "Put it down first");
    driver_type(driver, "gLL\r");
    assert_contains(inputs_text(play), "place flamethrower 76 59");
    ck_assert_ptr_null(strstr(inputs_text(play), "left"));
}
END_TEST

START_TEST(the_cursor_starts_clear_of_a_tool)
{
    struct play *play = driver_play(driver, FLAME_LEVEL "[objects]\nballoons = 46 59 fixed\n");
    driver_type(driver, "\r");
    ck_assert_str_eq(inputs_text(play), "1 place flamethrower 68 59");
}
END_TEST

START_TEST(the_mouse_places_drags_flips_and_returns_a_tool)
{
    struct play *play = driver_play(driver, FLAME_LEVEL);
    driver_click(driver, ground(30));
    drag(ground(30), ground(50));
    driver_mouse(driver, INPUT_MOUSE_PRESS, MOUSE_RIGHT, ground(50));
    ck_assert_str_eq(inputs_text(play),
                     "1 place flamethrower 61 59; 1 grab 61 59; 1 drop 101 59; 1 turn 101 59");
    drag(ground(50), driver_find(driver, "Flamethrower×1"));
    assert_shows(driver, "Flamethrower×2");
}
END_TEST

START_TEST(a_click_just_inside_the_ground_is_taken_to_mean_on_it)
{
    struct play *play = driver_play(driver, FLAME_LEVEL);
    driver_click(driver, (struct point){30, GROUND_ROW + 2});
    driver_click(driver, (struct point){50, GROUND_ROW + 3});
    ck_assert_str_eq(inputs_text(play), "1 place flamethrower 61 59");
}
END_TEST

START_TEST(the_hud_can_be_clicked)
{
    struct play *play = driver_play(driver, FLAME_LEVEL);
    driver_click(driver, driver_find(driver, "Shotgun"));
    assert_shows(driver, "Enter fire");
    driver_click(driver, driver_find(driver, "PAUSED"));
    ck_assert(!play->pace.paused);
    ck_assert_int_eq(play->mode->focus(play->controls).y, 55);
    ck_assert_str_eq(inputs_text(play), "");
}
END_TEST

START_TEST(tab_shows_a_weasels_activity_and_intent)
{
    driver_play(driver, FLAME_LEVEL);
    driver_type(driver, "\t");
    assert_shows(driver, "Weasel 0 walking, exit ahead");
}
END_TEST

#define SPARE_MINE_LEVEL                                                                           \
    FLAT_FIELD("Spare", "goal = none\n[objects]\nweasel = 20 59 right\nmine = 120 59\n"            \
                        "[tools]\nshotgun = 0\n")

START_TEST(an_empty_hand_tabs_to_a_tool_first_and_can_place_what_it_takes)
{
    struct play *play = driver_play(driver, SPARE_MINE_LEVEL);
    driver_type(driver, "\tx");
    assert_shows(driver, "Mine×1");
    driver_type(driver, "H\r");
    assert_contains(inputs_text(play), "place mine 104 59");
}
END_TEST

START_TEST(the_hand_leaves_a_tool_in_sight)
{
    driver_play(driver, SPARE_MINE_LEVEL);
    struct pen unpointed = cells_at(&driver->cells, 60, GROUND_ROW)->pen;
    driver_type(driver, "\t");
    struct pen pointed = cells_at(&driver->cells, 60, GROUND_ROW)->pen;
    ck_assert(pointed.fg == unpointed.fg && pointed.bg == unpointed.bg);
}
END_TEST

START_TEST(an_early_tab_does_not_stop_the_shotgun_from_locking_on)
{
    struct play *play = driver_play(
        driver, FLAT_FIELD("Early", "goal = none\nweasels = 1\n[objects]\nentrance = 20 59 right\n"
                                    "mine = 150 59\nballoons = 30 59 fixed\nexit = 140 59\n"));
    driver_type(driver, "\t\t");
    assert_shows(driver, "nothing to pick out yet");
    for (int32_t tic = 0; tic < 200 && targets_threatened(play->controls) == NOBODY; tic++)
        driver_type(driver, ".");
    ck_assert(((struct field_controls *)play->controls)->tracking);
}
END_TEST

START_TEST(the_mouse_can_put_the_pointer_away)
{
    struct play *play = driver_play(driver, CAT_LEVEL);
    driver_type(driver, "1.");
    driver_click(driver, driver_find(driver, "Hand"));
    assert_contains(inputs_text(play), "point off");
}
END_TEST

static const struct weasel *first_weasel(const struct play *play)
{
    return &field_of(play_sim(play))->actors[0].weasel;
}

/* By keyboard, and then by a mouse that pointed at the balloon and stayed there. */
START_TEST(the_shotgun_hits_a_balloon_however_late_the_shot)
{
    struct play *play = driver_play(driver, BALLOON_LEVEL);
    struct point pointed = {16, 9};
    driver_type(driver, "............");
    ck_assert_int_eq(weasel_state(first_weasel(play)), WEASEL_BALLOONING);
    if (_i == 1)
        driver_mouse(driver, INPUT_MOUSE_MOVE, MOUSE_LEFT, pointed);
    driver_type(driver, "..............");
    ck_assert_int_eq(targets_threatened(play->controls), 0);
    if (_i == 1)
        driver_click(driver, pointed);
    else
        driver_type(driver, "\r");
    driver_type(driver, ".");
    ck_assert_int_eq(weasel_state(first_weasel(play)), WEASEL_FALLING);
}
END_TEST

START_TEST(the_dot_is_at_the_cursor_while_the_pointer_is_chosen)
{
    struct play *play = driver_play(driver, CAT_LEVEL);
    driver_type(driver, ".1lll.L.0");
    ck_assert_str_eq(inputs_text(play), "2 point 50 55; 3 point 66 55; 4 point off");
}
END_TEST

START_TEST(fruit_and_animals_are_carried_and_petted)
{
    struct play *play = driver_play(driver, RANCH_LEVEL);
    drag(ground(70), ground(60));
    drag(ground(20), ground(40));
    driver_mouse(driver, INPUT_MOUSE_PRESS, MOUSE_RIGHT, ground(40));
    ck_assert_str_eq(inputs_text(play),
                     "1 grab 141 59; 1 drop 121 59; 1 grab 41 59; 1 drop 81 59; 1 pet 81 59");
}
END_TEST

START_TEST(a_scene_speaks_with_the_bound_keys_and_locks_the_controls)
{
    put_file(
        "data/weasels/levels/talk.scene",
        "[scene]\nformat = 1\nlock-controls = yes\n[animation]\nsprite = sparkle\n"
        "frame-time = 1\nsequence = 0 0 0\n[actions]\n0 = narrator say Wait, then press {act}.\n");
    bindings_add(&driver->app->settings.bindings, CONTROL_ACT, 'a');
    struct play *play = driver_play(driver, FLAME_LEVEL "[scenes]\nstart = talk.scene\n");
    driver_type(driver, ">a");
    assert_shows(driver, "Wait, then press a.");
    assert_shows(driver, "locked the controls");
    ck_assert_str_eq(inputs_text(play), "");
}
END_TEST

START_TEST(an_actor_speaks_from_over_its_head)
{
    put_file("data/weasels/levels/talk.scene",
             "[scene]\nformat = 1\n[cast]\nweasel = 0 0\n[animation]\nsprite = sparkle\n"
             "frame-time = 1\nsequence = 0 0 0\n[actions]\n0 = weasel say Hens!\n");
    driver_play(driver, FLAME_LEVEL "[scenes]\nstart = talk.scene\n");
    driver_type(driver, ">");
    struct point at = driver_find(driver, "Hens!");
    ck_assert_int_lt(at.x, 12);
    ck_assert_int_eq(at.y, 11);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, tear_down);
    add_test(suite, an_action_while_paused_shows_at_once);
    add_test(suite, a_refusal_says_why_and_is_not_recorded);
    add_test(suite, keys_grab_drop_flip_and_take);
    add_test(suite, a_flip_while_carrying_is_refused_and_flips_nothing_else);
    add_test(suite, the_cursor_starts_clear_of_a_tool);
    add_test(suite, the_mouse_places_drags_flips_and_returns_a_tool);
    add_test(suite, a_click_just_inside_the_ground_is_taken_to_mean_on_it);
    add_test(suite, the_hud_can_be_clicked);
    add_test(suite, tab_shows_a_weasels_activity_and_intent);
    add_test(suite, an_empty_hand_tabs_to_a_tool_first_and_can_place_what_it_takes);
    add_test(suite, the_hand_leaves_a_tool_in_sight);
    add_test(suite, an_early_tab_does_not_stop_the_shotgun_from_locking_on);
    add_test(suite, the_mouse_can_put_the_pointer_away);
    add_loop_test(suite, the_shotgun_hits_a_balloon_however_late_the_shot, 0, 2);
    add_test(suite, the_dot_is_at_the_cursor_while_the_pointer_is_chosen);
    add_test(suite, fruit_and_animals_are_carried_and_petted);
    add_test(suite, an_actor_speaks_from_over_its_head);
    add_test(suite, a_scene_speaks_with_the_bound_keys_and_locks_the_controls);
}
