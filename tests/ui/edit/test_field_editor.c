/* Editing a field, by keyboard and by mouse. */
#include <stdlib.h>

#include "ui/edit/editing.h"
#include "ui/edit/field/field_tools.h"

START_TEST(moving_an_object_changes_only_its_figure)
{
    edit(FIELD);
    keys("g150 55\r");
    assert_shows(driver, "exit = 150 59");
    assert_shows(driver, "x 150 y 55");
    keys("\rhhH\r\023");
    assert_on_disk(EDITED, FIELD_HEAD
                   "\n[objects]\nweasel = 10 59 right\nexit   = 130 59   ; home\n" FIELD_STOCK);
}
END_TEST

START_TEST(escape_drops_a_gesture_and_undo_an_edit)
{
    edit(FIELD);
    keys("\t\rKK\033");
    assert_text(FIELD);
    keys("\rK\r");
    assert_text_has("rect = 0, 44, 160, 4 wood ; the pier");
    keys("u");
    assert_shows(driver, "Undone: move the rect.");
    assert_text(FIELD);
    keys("U");
    assert_text_has("rect = 0, 44,");
}
END_TEST

START_TEST(a_route_that_leaves_the_level_is_labelled_where_it_does)
{
    edit(FIELD_HEAD "[objects]\nweasel = 10 59 left\nweasel = 120 59 right\n");
    ck_assert_int_lt(driver_find(driver, "1 fell off").x, 4);
    keys("g10 59\rx");
    ck_assert_int_gt(driver_find(driver, "1 fell off").x, 66);
}
END_TEST

START_TEST(the_routes_follow_a_thing_before_it_is_put_down)
{
    edit(FIELD);
    assert_shows(driver, "Doing nothing loses");
    assert_shows(driver, "1 escaped");
    keys("g80 56\ramine\r");
    assert_shows(driver, "Doing nothing wins");
    keys("\023");
    assert_on_disk(EDITED, FIELD);
    assert_shows(driver, "Doing nothing loses");
}
END_TEST

START_TEST(everything_in_the_palette_can_be_added_moved_copied_and_deleted)
{
    edit(FIELD);
    keys("a\033");
    size_t count = field_tools(edited)->palette_count;
    ck_assert_uint_gt(count, 50);
    for (size_t i = 0; i < count; i++) {
        keys("g60 30\r");
        field_tools(edited)->last_picked = (int32_t)i;
        keys("a\r");
        struct stencil stencil = field_tools(edited)->palette[i];
        keys(stencil.type.class == CLASS_AREA ? "sparkle\r\rLJ\r" : "\r");
        if (stencil.type.form == THING_BOX && stencil.type.class != CLASS_AREA)
            keys("LJ\r");
        if (stencil.type.form == THING_LINE || stencil.type.form == THING_POLYGON)
            keys("LJ\rLK\r\r");
        keys("\rl\rcL\r");
        ck_assert_msg(edited->live.reading.is_whole, "%s", *editor_text(edited));
        struct thing copy;
        ck_assert(chosen_thing(edited, &copy));
        ck_assert_str_eq(copy.key, stencil.key);
        ck_assert_int_eq(copy.points[0].x, 60 + 2 + 16);
        keys("xuuuu");
        assert_text(FIELD);
    }
}
END_TEST

START_TEST(a_line_is_traced_in_any_order_and_reshaped)
{
    edit(FIELD);
    keys("aground\rg100 40\r\rg20 30\r\rg60 20\r\rg5 5\r\033");
    assert_text_has("\nground = 20 30 60 20 100 40\n");
    keys("g58 22\rsKLLL\r");
    assert_text_has("\nground = 20 30 100 4 100 40\n");
    keys("ug60 22\rsi\r");
    assert_text_has("\nground = 20 30 60 20 80 30 100 40\n");
    keys("s\tx\rf");
    assert_text_has("\nground = 20 30 40 20 80 30\n");
    keys("XX");
    assert_shows(driver, "at least 2 points");
}
END_TEST

START_TEST(a_box_turns_over_when_a_corner_passes_the_other)
{
    edit(FIELD);
    keys("arect\rg40 20\r\rLJ\r");
    assert_text_has("\nrect = 40 20 16 16\n");
    keys("sHH\rww");
    assert_text_has("\nrect = 24 20 16 16 stone\n");
}
END_TEST

START_TEST(order_changes_within_the_section_only)
{
    edit(FIELD);
    keys("acut\rg70 58\r\rLJ\r");
    assert_shows(driver, "Doing nothing wins");
    keys("[");
    assert_text_has("[scenery]\ncut = 70 58 16 16\nrect = 0, 60, 160, 4 wood ; the pier\n");
    assert_shows(driver, "Doing nothing loses");
    keys("[");
    assert_shows(driver, "already the first");
}
END_TEST

START_TEST(what_is_moved_sideways_keeps_to_the_ground_but_can_leave_it)
{
    edit(FIELD_HEAD "slope = 20 50 40 10\n" FIELD_OBJECTS);
    keys("g10 59\r\rLLL\r");
    assert_text_has("weasel = 58 49 right");
    keys("\rk\r");
    assert_text_has("weasel = 58 47 right");
    keys("vf");
    assert_text_has("weasel = 58 49 left");
}
END_TEST

START_TEST(a_copy_has_no_name_or_comment)
{
    edit(FIELD_HEAD "[objects]\nweasel = 10 59 named Left ; the first\n");
    keys("g10 59\rcLf\r");
    assert_text_has("weasel = 10 59 named Left ; the first\nweasel = 26 59 left\n");
}
END_TEST

START_TEST(the_mouse_draws_moves_and_reshapes)
{
    edit(FIELD);
    driver_click(driver, driver_find(driver, "a add"));
    driver_click(driver, driver_find(driver, "island"));
    drag((struct point){20, 4}, (struct point){40, 8});
    assert_text_has("\nisland = 40 12 40 16\n");
    drag((struct point){30, 5}, (struct point){35, 6});
    assert_text_has("\nisland = 50 16 40 16\n");
    drag((struct point){45, 9}, (struct point){79, 21});
    assert_text_has("\nisland = 50 16 110 68\n");
    drag((struct point){75, 15}, (struct point){10, 14});
    assert_text_has("exit   = 20 59   ; home");

    driver_mouse(driver, INPUT_MOUSE_PRESS, MOUSE_RIGHT, (struct point){50, 6});
    driver_mouse(driver, INPUT_MOUSE_RELEASE, MOUSE_RIGHT, (struct point){50, 6});
    driver_click(driver, driver_find(driver, "Delete it"));
    ck_assert_ptr_null(strstr(*editor_text(edited), "island"));
}
END_TEST

START_TEST(a_second_click_chooses_what_is_behind)
{
    edit(FIELD_HEAD "rect = 140 40 20 20 back\n" FIELD_OBJECTS);
    driver_click(driver, (struct point){75, 14});
    assert_shows(driver, "exit = 150 59");
    driver_click(driver, (struct point){75, 14});
    assert_shows(driver, "rect = 140 40 20 20 back");
    ck_assert(!draft_is_unsaved(edited->draft));
}
END_TEST

START_TEST(a_png_beside_the_level_is_a_prop_or_scenery)
{
    struct problems problems = {0};
    size_t size;
    char *png = file_read(SOURCE_DIR "/docs/examples/toll-sign.png", 1, &size, &problems);
    edit(FIELD);
    scratch_bytes("data/weasels/levels/sign 2.png", png, size);
    free(png);
    keys("g80 58\rasign 2.png\r\r\rL\r");
    assert_text_has("prop = \"sign 2.png\" 96 59\n");
    keys("g20 10\rasign solid\r\rg0 0\rg24 12\r\rj\r");
    assert_text_has("image = \"sign 2.png\" 20 12\n");
    ck_assert(edited->live.reading.is_whole);
}
END_TEST

START_TEST(warnings_show_as_check_gives_them)
{
    edit(FIELD);
    assert_shows(driver, "No warnings");
    keys("g150 59\rx");
    assert_shows(driver, "1 warning");
    assert_shows(driver, "line 4: there is no exit");
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, editing_set_up, editing_tear_down);
    add_test(suite, moving_an_object_changes_only_its_figure);
    add_test(suite, escape_drops_a_gesture_and_undo_an_edit);
    add_test(suite, a_route_that_leaves_the_level_is_labelled_where_it_does);
    add_test(suite, the_routes_follow_a_thing_before_it_is_put_down);
    add_test(suite, everything_in_the_palette_can_be_added_moved_copied_and_deleted);
    add_test(suite, a_line_is_traced_in_any_order_and_reshaped);
    add_test(suite, a_box_turns_over_when_a_corner_passes_the_other);
    add_test(suite, order_changes_within_the_section_only);
    add_test(suite, what_is_moved_sideways_keeps_to_the_ground_but_can_leave_it);
    add_test(suite, a_copy_has_no_name_or_comment);
    add_test(suite, the_mouse_draws_moves_and_reshapes);
    add_test(suite, a_second_click_chooses_what_is_behind);
    add_test(suite, a_png_beside_the_level_is_a_prop_or_scenery);
    add_test(suite, warnings_show_as_check_gives_them);
}
