/* The debugger's screen with no terminal, so that events can come at any point. */
#include "base/array.h"
#include "debug/session.h"
#include "sim/digest.h"
#include "sim/random.h"
#include "ui/debugger/debugger_screen.h"

struct rig {
    struct loaded_run run;
    struct art *art;
    struct debugger_screen *screen;
    struct client client;
    struct cells cells;
};

static struct rig rig_open(const char *level)
{
    struct rig rig = {.art = art_load()};
    struct problems problems = {0};
    ck_assert_msg(loaded_run_open(&rig.run, level, NULL, NULL, &problems), "%s",
                  problems_first(&problems));
    rig.screen = debugger_screen_new(
        &(struct debugger_setup){.timeline = rig.run.timeline, .art = rig.art, .kiosk = true});
    rig.client = debugger_screen_enter(rig.screen, NOBODY);
    return rig;
}

static void rig_close(struct rig *rig)
{
    cells_free(&rig->cells);
    debugger_screen_free(rig->screen);
    loaded_run_close(&rig->run);
    art_free(rig->art);
}

static void send(struct rig *rig, struct input_event event)
{
    rig->client.handle(rig->client.context, &event, 0);
}

/* Says whether the player has left. */
static bool settle(struct rig *rig)
{
    struct client_status status;
    do
        status = rig->client.update(rig->client.context, 0);
    while (status.wake_at != CLIENT_NEVER);
    return status.finished;
}

static bool send_text(struct rig *rig, enum input_kind kind, const char *text)
{
    while (*text)
        send(rig, (struct input_event){.kind = kind, .key = text_next(&text)});
    return settle(rig);
}

static void paint(struct rig *rig, struct point size)
{
    cells_resize(&rig->cells, size.x, size.y);
    rig->client.paint(rig->client.context, &rig->cells);
}

static struct point draw_size(uint32_t *chance)
{
    struct point size = {random_between(chance, 40, 170), 0};
    size.y = random_between(chance, 12, 60);
    return size;
}

static struct input_event draw_event(uint32_t *chance, struct point size)
{
    struct input_event event = {.kind = (enum input_kind)random_between(chance, 0, INPUT_SUSPEND)};
    if (random_between(chance, 0, 2) == 0)
        event.kind = INPUT_KEY;
    bool special = random_between(chance, 0, 3) == 0;
    event.key = (uint32_t)(special ? random_between(chance, PRESS_UP, PRESS_F1)
                                   : random_between(chance, 1, PRESS_BACKSPACE));
    event.button = (enum mouse_button)random_between(chance, MOUSE_LEFT, MOUSE_RIGHT);
    event.cell.x = random_between(chance, -1, size.x);
    event.cell.y = random_between(chance, -1, size.y);
    if (event.kind == INPUT_RESIZE)
        event.cell = draw_size(chance);
    return event;
}

static const char *const levels[] = {RULE_LEVELS "excavate.level", DEBUG_LEVELS "wired.level"};

enum { STORMS = 12, STORM_EVENTS = 300 };

/* The first storms never paint, and the rest seldom do. */
START_TEST(a_storm_of_events_needs_no_picture)
{
    struct rig rig = rig_open(levels[(size_t)_i % COUNT_OF(levels)]);
    uint32_t chance = (uint32_t)_i;
    struct point size = draw_size(&chance);
    for (int32_t i = 0; i < STORM_EVENTS; i++) {
        struct input_event event = draw_event(&chance, size);
        size = event.kind == INPUT_RESIZE ? event.cell : size;
        send(&rig, event);
        if (rig.client.update(rig.client.context, 0).finished)
            rig.client = debugger_screen_enter(rig.screen, NOBODY);
        if (_i >= STORMS / 3 && random_between(&chance, 0, 9) == 0)
            paint(&rig, size);
    }
    const struct sim *sim = timeline_sim(rig.run.timeline);
    struct sim *fresh = sim_start(sim->level);
    fresh->inputs = sim->inputs;
    while (fresh->state->frame < sim->state->frame)
        sim_run_frame(fresh);
    ck_assert_uint_eq(sim_hash(sim), sim_hash(fresh));
    sim_free(fresh);
    rig_close(&rig);
}

START_TEST(a_click_counts_only_on_what_has_been_painted)
{
    const struct input_event on_timeline = {.kind = INPUT_MOUSE_PRESS, .cell = {40, 21}};
    struct rig rig = rig_open(levels[0]);
    send(&rig, (struct input_event){.kind = INPUT_MOUSE_PRESS, .cell = {19, 5}});
    send(&rig, on_timeline);
    paint(&rig, (struct point){80, 24});
    send(&rig, (struct input_event){.kind = INPUT_RESIZE, .cell = {80, 24}});
    send(&rig, on_timeline);
    settle(&rig);
    ck_assert_int_eq(timeline_now(rig.run.timeline), 0);
    paint(&rig, (struct point){80, 24});
    send(&rig, on_timeline);
    settle(&rig);
    ck_assert_int_gt(timeline_now(rig.run.timeline), 0);
    rig_close(&rig);
}

START_TEST(a_paste_is_text_at_the_prompt_and_nothing_elsewhere)
{
    struct rig rig = rig_open(levels[0]);
    ck_assert(!send_text(&rig, INPUT_PASTE, "...a quick note\n:goto 9\n"));
    send_text(&rig, INPUT_KEY, ":");
    send_text(&rig, INPUT_PASTE, "go\033to\t7\n");
    ck_assert_int_eq(timeline_now(rig.run.timeline), 0);
    send_text(&rig, INPUT_KEY, "\r");
    ck_assert_int_eq(timeline_now(rig.run.timeline), clock_frame(7, FRAME_THIRD));
    rig_close(&rig);
}

START_TEST(a_command_just_given_in_play_is_kept_by_do)
{
    struct rig rig = rig_open(levels[0]);
    struct timeline *timeline = rig.run.timeline;
    ck_assert(send_text(&rig, INPUT_KEY, ":do point 1 1\r.d"));
    timeline_give(timeline, timeline_inputs(timeline).items[0].command);
    rig.client = debugger_screen_enter(rig.screen, NOBODY);
    debugger_screen_keep_pending(rig.screen);
    ck_assert(send_text(&rig, INPUT_KEY, ":do point 2 2\rd"));
    ck_assert_uint_eq(timeline_inputs(timeline).count, 3);

    timeline_seek(timeline, 0);
    rig.client = debugger_screen_enter(rig.screen, NOBODY);
    send_text(&rig, INPUT_KEY, ":do point 3 3\r");
    ck_assert_uint_eq(timeline_inputs(timeline).count, 1);
    rig_close(&rig);
}

/* The cell in the middle of the world pane is the one that a right click there blames. */
START_TEST(after_a_death_the_picture_shows_where_it_happened)
{
    struct rig rig = rig_open(DEBUG_LEVELS "wired.level");
    ck_assert(send_text(&rig, INPUT_KEY, ":do hold right\r:goto 999\rd"));
    rig.client = debugger_screen_enter(rig.screen, NOBODY);
    send_text(&rig, INPUT_KEY, "R");
    paint(&rig, (struct point){80, 24});
    send(&rig, (struct input_event){INPUT_MOUSE_PRESS, .button = MOUSE_RIGHT, .cell = {16, 11}});
    settle(&rig);
    paint(&rig, (struct point){80, 24});
    char status[81] = "";
    for (int32_t x = 0; x < 80; x++)
        status[x] = (char)cells_at(&rig.cells, x, 22)->glyph;
    assert_contains(status, "20,14 is water");
    rig_close(&rig);
}

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_storm_of_events_needs_no_picture, 0, STORMS);
    add_test(suite, a_click_counts_only_on_what_has_been_painted);
    add_test(suite, a_paste_is_text_at_the_prompt_and_nothing_elsewhere);
    add_test(suite, a_command_just_given_in_play_is_kept_by_do);
    add_test(suite, after_a_death_the_picture_shows_where_it_happened);
}
