/* Input, sizes and pacing on a pty, under each back end. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "term/fixture.h"

START_TEST(both_draw_the_same_screen)
{
    static const uint32_t keys[] = {PRESS_RIGHT, PRESS_RIGHT, PRESS_DOWN, PRESS_LEFT, PRESS_UP};
    struct pty *ptys[BACKEND_COUNT] = {demo_start_plainly(0), demo_start_plainly(1)};
    ck_assert(pty_shows(ptys[0], "curses") && pty_shows(ptys[1], "tickit"));
    ck_assert(pty_shows(ptys[0], "┌─→ café 鼬鼠"));
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        char event[16];
        snprintf(event, sizeof event, "#%zu key", i + 1);
        for (int backend = 0; backend < BACKEND_COUNT; backend++) {
            if (i == 2) {
                pty_resize(ptys[backend], (struct point){200, 50});
                pty_wait_for(ptys[backend], "200x50");
            }
            pty_press(ptys[backend], keys[i]);
            pty_wait_for(ptys[backend], event);
        }
        ck_assert_int_eq(demo_count_differences(ptys[0], ptys[1]), 0);
    }
    pty_quit(ptys[0]);
    pty_quit(ptys[1]);
}
END_TEST

START_TEST(the_mouse_hovers_clicks_and_drags_past_column_223)
{
    struct pty *pty =
        demo_start((struct pty_options){.command = DEMO(backend_name(_i)), .size = {300, 20}});
    pty_mouse(pty, INPUT_MOUSE_MOVE, MOUSE_LEFT, (struct point){250, 3});
    pty_wait_for(pty, "#1 move 0 at 250,3.");
    pty_mouse(pty, INPUT_MOUSE_PRESS, MOUSE_RIGHT, (struct point){299, 19});
    pty_wait_for(pty, "#2 press 2 at 299,19.");
    pty_mouse(pty, INPUT_MOUSE_DRAG, MOUSE_LEFT, (struct point){400, 40});
    pty_wait_for(pty, "#3 drag 0 at 299,19.");
    pty_mouse(pty, INPUT_WHEEL_DOWN, MOUSE_LEFT, (struct point){0, 0});
    pty_wait_for(pty, "#4 down 0 at 0,0.");
    pty_quit(pty);
}
END_TEST

START_TEST(a_split_sequence_is_one_event)
{
    struct pty *pty = demo_start_plainly(_i);
    pty_type(pty, "\033[<0;1");
    pty_run_for(pty, 150);
    pty_type(pty, "2;5M");
    pty_wait_for(pty, "#1 press 0 at 11,4.");
    pty_type(pty, "\033");
    pty_wait_for(pty, "#2 key 1b.");
    pty_quit(pty);
}
END_TEST

START_TEST(a_flood_of_input_loses_nothing)
{
    struct pty *pty = demo_start_plainly(_i);
    char flood[9001] = "";
    memset(flood, 'a', sizeof flood - 1);
    pty_type(pty, flood);
    pty_wait_for(pty, "#9000 key 61.");
    pty_quit(pty);
}
END_TEST

START_TEST(a_paste_is_text_and_none_of_it_acts)
{
    struct pty *pty = demo_start_plainly(_i);
    pty_paste(pty, "a quick\003\032\034\034\014\033[C\033[<0;1;1M note");
    pty_wait_for(pty, "pasted a quick note.");
    pty_type(pty, "a");
    pty_wait_for(pty, "#1 key 61.");
    ck_assert(pty_shows(pty, "suspended 0."));
    pty_quit(pty);
}
END_TEST

static bool takes_a_key(struct pty *pty, void *context)
{
    (void)context;
    pty_type(pty, "a");
    pty_run_for(pty, 500);
    return pty_shows(pty, "key 61.");
}

START_TEST(a_paste_that_never_ends_gives_the_keyboard_back)
{
    struct pty *pty =
        demo_start((struct pty_options){.command = DEMO(backend_name(_i), "running")});
    pty_type(pty, "\033[200~quick");
    pty_wait_for(pty, "pasted quick.");
    pty_wait_until(pty, takes_a_key, NULL);
    pty_type(pty, "\003");
    ck_assert_int_eq(pty_wait_for_exit(pty), 128 + SIGINT);
    pty_free(pty);
}
END_TEST

static int32_t shown_tic(struct pty *pty)
{
    return (int32_t)strtol(strstr(emulator_text(pty_screen(pty)), " tic ") + 5, NULL, 10);
}

static bool has_passed_tic(struct pty *pty, void *tic)
{
    return shown_tic(pty) > *(int32_t *)tic;
}

START_TEST(a_small_window_gets_a_notice_and_play_waits)
{
    struct pty *pty = demo_start(
        (struct pty_options){.command = DEMO(backend_name(_i), "running"), .size = {40, 12}});
    pty_resize(pty, (struct point){39, 12});
    pty_wait_for(pty, "Window too small");
    ck_assert(pty_shows(pty, "Enlarge it to 40x12"));
    pty_type(pty, "a");
    pty_resize(pty, (struct point){9, 2});
    pty_wait_for(pty, "too small\n  40x12");
    pty_resize(pty, (struct point){2, 1});
    pty_wait_for(pty, "!");
    pty_resize(pty, (struct point){60, 20});
    pty_wait_for(pty, "60x20");
    pty_wait_until(pty, has_passed_tic, &(int32_t){shown_tic(pty)});
    ck_assert(!pty_shows(pty, "key"));
    pty_quit(pty);
}
END_TEST

START_TEST(the_clock_stands_still_in_a_small_window)
{
    struct pty *pty = pty_start(
        (struct pty_options){.command = DEMO(backend_name(_i), "running"), .size = {20, 5}});
    pty_wait_for(pty, "too small");
    pty_run_for(pty, 400);
    pty_resize(pty, (struct point){80, 24});
    pty_wait_for(pty, "80x24");
    ck_assert_int_lt(shown_tic(pty), 10);
    pty_quit(pty);
}
END_TEST

START_TEST(nothing_is_sent_while_idle)
{
    struct pty *pty = demo_start_plainly(_i);
    size_t before = strlen(pty_output(pty));
    pty_run_for(pty, 300);
    ck_assert_uint_eq(strlen(pty_output(pty)), before);
    pty_quit(pty);
}
END_TEST

static int32_t count_requests(const char *output)
{
    int32_t count = 0;
    while ((output = strstr(output + 1, "\033[5n")))
        count++;
    return count;
}

START_TEST(pictures_are_dropped_without_replies_but_tics_are_not)
{
    struct pty *pty = demo_start_plainly(_i);
    pty_withhold_replies(pty, true);
    pty_type(pty, " ");
    pty_wait_until(pty, has_passed_tic, &(int32_t){20});
    ck_assert_int_le(count_requests(pty_output(pty)), 14);
    pty_withhold_replies(pty, false);
    pty_wait_until(pty, has_passed_tic, &(int32_t){shown_tic(pty) + 3});
    pty_quit(pty);
}
END_TEST

START_TEST(a_terminal_that_never_answers_gets_pictures)
{
    struct pty *pty = demo_start((struct pty_options){.command = DEMO(backend_name(_i), "running"),
                                                      .withholds_replies = true});
    pty_wait_until(pty, has_passed_tic, &(int32_t){12});
    pty_quit(pty);
}
END_TEST

START_TEST(control_l_draws_everything_again)
{
    struct pty *pty = demo_start_plainly(_i);
    emulator_write(pty_screen(pty), "\033[2J", 4);
    pty_type(pty, "\014");
    pty_wait_for(pty, "under line");
    pty_quit(pty);
}
END_TEST

void add_tests(struct suite *suite)
{
    const TTest *const for_both[] = {
        the_mouse_hovers_clicks_and_drags_past_column_223,
        a_split_sequence_is_one_event,
        a_flood_of_input_loses_nothing,
        a_paste_is_text_and_none_of_it_acts,
        a_paste_that_never_ends_gives_the_keyboard_back,
        a_small_window_gets_a_notice_and_play_waits,
        the_clock_stands_still_in_a_small_window,
        nothing_is_sent_while_idle,
        pictures_are_dropped_without_replies_but_tics_are_not,
        a_terminal_that_never_answers_gets_pictures,
        control_l_draws_everything_again,
    };
    add_test(suite, both_draw_the_same_screen);
    for (size_t i = 0; i < COUNT_OF(for_both); i++)
        add_loop_test(suite, for_both[i], 0, BACKEND_COUNT);
}
