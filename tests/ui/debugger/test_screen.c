/* The on-screen debugger, in the real program on a pseudo-terminal. */
#include <unistd.h>

#include "base/array.h"
#include "debug/session.h"
#include "support/pty.h"

#define WEASELS BUILD_DIR "/weasels"
#define EXAMPLE SOURCE_DIR "/docs/examples/too-late"

static const struct point small = {80, 24};
static const struct point large = {140, 45};

static struct pty *start(const char *const *command, struct point size)
{
    struct pty *pty = pty_start((struct pty_options){.command = command, .size = size});
    pty_wait_for(pty, "DEBUG  0.2");
    return pty;
}

static struct pty *start_on(const char *level, struct point size)
{
    return start(PTY_LIST(WEASELS, "debug", level), size);
}

static void type_and_see(struct pty *pty, const char *keys, const char *text)
{
    pty_type(pty, keys);
    pty_wait_for(pty, text);
}

START_TEST(a_large_window_shows_every_pane)
{
    static const char *const signs[] = {"World",    "Machine",  "Phases",     "Probes", "Inspector",
                                        "Timeline", "fell-far", "excavating", "ground", "life 100"};
    struct pty *pty = start_on(RULE_LEVELS "cliff-block.level", large);
    pty_wait_for(pty, "Machine weasel 1"); /* the nearer to the exit */
    type_and_see(pty, "\033[Zt", "from walking to blocking at 22.2");
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        pty_wait_for(pty, signs[i]);
    struct point state = pty_wait_for(pty, " blocking  ");
    struct point other = pty_wait_for(pty, " building  ");
    ck_assert_int_ne(emulator_cell(pty_screen(pty), state).bg,
                     emulator_cell(pty_screen(pty), other).bg);
    pty_quit(pty);
}

START_TEST(a_small_window_has_tabs)
{
    struct pty *pty = start_on(RULE_LEVELS "cliff-block.level", small);
    pty_wait_for(pty, "excavating");
    type_and_see(pty, "\033[Zp2", "▸critters");
    type_and_see(pty, "3", "177,100 7x1");
    pty_click(pty, pty_wait_for(pty, "Inspector"));
    pty_wait_for(pty, "x 180");
    type_and_see(pty, "\t", "x 150");
    type_and_see(pty, "?", "Debugger keys");
    type_and_see(pty, "x.", "x 151");
    type_and_see(pty, ",", "DEBUG  0.2");
    pty_quit(pty);
}

START_TEST(the_phases_pane_shows_a_whole_inventory)
{
    struct pty *pty =
        start_on(scratch_file("a.level", "[level]\nkind = cc2\n[map]\nrow = @abcdrrg#E\n[legend]\n"
                                         "a = hook\nb = suction_boots\nc = lightning_bolt\n"
                                         "d = railroad_sign\n"),
                 small);
    type_and_see(pty, "2:do hold right\r:goto 40\r", "hook suction_boots lightning_bolt");
    pty_wait_for(pty, "railroad_sign");
    pty_wait_for(pty, "red_keys 2");
    pty_wait_for(pty, "green_keys 1");
    pty_quit(pty);
}

START_TEST(the_prompt_completes_recalls_and_survives_mistakes)
{
    struct pty *pty = start_on(RULE_LEVELS "cliff-block.level", small);
    type_and_see(pty, ":gto 5\r", "the nearest is 'goto'");
    type_and_see(pty, ":bre\t sta\tblo\t\r", "1: break state blocking");
    type_and_see(pty, "c", "DEBUG  22.2");
    type_and_see(pty, ":step tic 8\r", "DEBUG  29.2");
    pty_type(pty, ":");
    pty_press(pty, PRESS_UP);
    type_and_see(pty, "\r", "DEBUG  37.2");
    pty_quit(pty);
}

START_TEST(any_key_interrupts_an_endless_run)
{
    struct pty *pty = start_on(RULE_LEVELS "walk-and-turn.level", small);
    type_and_see(pty, "c", "Any key stops it");
    type_and_see(pty, "q", "interrupted");
    pty_quit(pty);
}

START_TEST(the_mouse_seeks_and_selects)
{
    struct pty *pty = start_on(RULE_LEVELS "excavate.level", large);
    struct point bar = {1, pty_wait_for(pty, "lost at 109.2").y + 1};
    pty_mouse(pty, INPUT_MOUSE_PRESS, MOUSE_LEFT, (struct point){large.x / 2, bar.y});
    pty_wait_for(pty, "DEBUG  56.2");
    pty_mouse(pty, INPUT_MOUSE_DRAG, MOUSE_LEFT, (struct point){large.x - 1, 3});
    pty_wait_for(pty, "DEBUG  109.2");
    pty_mouse(pty, INPUT_MOUSE_RELEASE, MOUSE_LEFT, bar);
    /* The weasel stands in the exit, in the middle of the picture. */
    pty_click(pty, (struct point){28, 15});
    pty_wait_for(pty, "exit (object 0)");
    pty_quit(pty);
}

START_TEST(a_lost_level_is_explained_and_won_by_retiming)
{
    struct pty *pty = pty_start((struct pty_options){
        .command = PTY_LIST(WEASELS, "play", EXAMPLE ".level", "--replay", EXAMPLE ".replay")});
    pty_wait_for(pty, "PAUSED");
    type_and_see(pty, "=== ", "Find out why");
    type_and_see(pty, "d", "Route of weasel 0");
    type_and_see(pty, "w", "the exit was object 0");
    type_and_see(pty, "r-25\r", "won at");
    pty_quit(pty);
}

START_TEST(play_and_the_debugger_share_one_run)
{
    struct pty *pty = pty_start(
        (struct pty_options){.command = PTY_LIST(WEASELS, "play", RULE_LEVELS "dig.level")});
    pty_wait_for(pty, "PAUSED");
    type_and_see(pty, "...d", "DEBUG  3.2");
    type_and_see(pty, ":watch tic\r:goto 40\rd", "PAUSED");
    type_and_see(pty, ".d", "DEBUG  41.2");
    type_and_see(pty, "B", "1: watch tic");
    pty_quit(pty);
}

START_TEST(a_burrow_shows_its_passes_plans_and_cell_tests)
{
    struct pty *pty = start_on(DEBUG_LEVELS "burrow.level", large);
    type_and_see(pty, ":do hold right\r:break phase begin-move\rc", "▸begin-move");
    pty_wait_for(pty, "active plan right progress 0");
    pty_wait_for(pty, "2,1 1x1");
    type_and_see(pty, "f.", "progress 4 length 12");
    pty_quit(pty);
}

START_TEST(a_scene_shows_its_controller_and_its_actions)
{
    struct pty *pty = start_on(DEBUG_LEVELS "scene.level", large);
    type_and_see(pty, ":break state playing\rc", "controller (scene 0)");
    pty_wait_for(pty, "gathering");
    type_and_see(pty, ":watch actor[0].life\rc", "action: ");
    type_and_see(pty, ":print scene[0].index\r", "scene[0].index = 2");
    pty_quit(pty);
}

START_TEST(a_kiosk_saves_nothing)
{
    struct pty *pty = start(PTY_LIST(WEASELS, "debug", "--kiosk", RULE_LEVELS "dig.level"), small);
    pty_type(pty, ":save ");
    pty_type(pty, scratch_path("run.replay"));
    type_and_see(pty, "\r", "switched off");
    ck_assert_int_ne(access(scratch_path("run.replay"), F_OK), 0);
    pty_quit(pty);
}

START_TEST(every_pane_paints_everything_at_any_size)
{
    static const struct point sizes[] = {{40, 12}, {63, 14}, {132, 42}, {250, 70}};
    struct pty *pty =
        start_on(_i ? DEBUG_LEVELS "burrow.level" : DEBUG_LEVELS "menagerie.level", small);
    pty_type(pty, "l>");
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        pty_resize(pty, sizes[i]);
        for (int pane = 0; pane < 6; pane++) {
            char keys[40] = "";
            char sign[40] = "";
            int tic = 10 * (int)i + pane + 1;
            text_append(keys, sizeof keys, "\t=%d:goto %d\r", pane + 1, tic);
            text_append(sign, sizeof sign, "DEBUG  %d.2", tic);
            type_and_see(pty, keys, sign);
        }
        pty_type(pty, "z----");
    }
    pty_quit(pty);
}

void add_tests(struct suite *suite)
{
    add_test(suite, a_large_window_shows_every_pane);
    add_test(suite, a_small_window_has_tabs);
    add_test(suite, the_phases_pane_shows_a_whole_inventory);
    add_test(suite, the_prompt_completes_recalls_and_survives_mistakes);
    add_test(suite, any_key_interrupts_an_endless_run);
    add_test(suite, the_mouse_seeks_and_selects);
    add_test(suite, a_lost_level_is_explained_and_won_by_retiming);
    add_test(suite, play_and_the_debugger_share_one_run);
    add_test(suite, a_burrow_shows_its_passes_plans_and_cell_tests);
    add_test(suite, a_scene_shows_its_controller_and_its_actions);
    add_test(suite, a_kiosk_saves_nothing);
    add_loop_test(suite, every_pane_paints_everything_at_any_size, 0, 2);
}
