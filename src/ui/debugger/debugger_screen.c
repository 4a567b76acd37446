#include "ui/debugger/debugger_screen.h"

#include <stdlib.h>

#include "base/microseconds.h"
#include "base/must.h"
#include "ui/debugger/keys.h"
#include "ui/debugger/panes.h"

enum { WHEEL_ROWS = 3 };

struct debugger_screen {
    struct desk desk;
    bool changed;
    int64_t next_tic_at;   /* while running */
    int64_t next_paint_at; /* while work goes on behind the picture */
};

struct debugger_screen *debugger_screen_new(const struct debugger_setup *setup)
{
    struct debugger_screen *screen = must_allocate(1, sizeof *screen);
    struct desk *desk = &screen->desk;
    desk->xray.art = setup->art;
    desk->debugger = debugger_new(&(struct debugger_options){.kiosk = setup->kiosk,
                                                             .tireless = true,
                                                             .shoot = xray_shoot,
                                                             .shoot_context = &desk->xray});
    debugger_attach(desk->debugger, setup->timeline, setup->level_name);
    desk->layout =
        layout_make((struct point){80, 24}, desk->chosen, debugger_world(desk->debugger));
    transcript_add(&desk->transcript, TONE_ANSWER,
                   "  Replies appear here. Press w to ask why the selection last changed what it "
                   "was doing, : to type a command, or ? for all the keys.");
    return screen;
}

void debugger_screen_free(struct debugger_screen *screen)
{
    if (!screen)
        return;
    struct desk *desk = &screen->desk;
    overview_free(&desk->overview);
    debugger_free(desk->debugger);
    reply_clear(&desk->reply);
    transcript_free(&desk->transcript);
    xray_free(&desk->xray);
    free(screen);
}

/* Any key stops what is going on, and then does nothing else. */
static void press(struct debugger_screen *screen, uint32_t key, int64_t now)
{
    struct desk *desk = &screen->desk;
    if (debugger_is_busy(desk->debugger)) {
        desk_interrupt(desk);
    } else if (desk->showing_keys) {
        desk->showing_keys = false;
    } else if (desk->prompt.open) {
        if (prompt_press(&desk->prompt, key, desk->debugger))
            desk_command(desk, true, "%s", desk->prompt.line);
    } else {
        desk->running = key == ' ' && !desk->running;
        screen->next_tic_at = now;
        keys_press(desk, key);
    }
}

static enum pane pane_at(const struct desk *desk, struct point cell)
{
    enum pane pane = 0;
    while (pane < PANE_COUNT && !box_contains(desk->layout.panes[pane], cell))
        pane++;
    return pane;
}

static void point(struct desk *desk, const struct input_event *event)
{
    enum pane pane = pane_at(desk, event->cell);
    int32_t wheel = input_wheel_step(event);
    if (event->kind != INPUT_MOUSE_DRAG)
        desk->dragging = event->kind == INPUT_MOUSE_PRESS && pane == PANE_TIMELINE;
    if (desk->dragging)
        timeline_pane_seek(desk, event->cell.x);
    else if (event->kind == INPUT_MOUSE_PRESS && pane == PANE_WORLD)
        world_pane_click(desk, event->cell, event->button);
    else if (wheel && pane == PANE_WORLD)
        world_pane_zoom(desk, -wheel);
    else if (wheel && pane == PANE_TIMELINE)
        desk_command(desk, false, wheel > 0 ? "step tic" : "back tic");
    else if (pane < PANE_COUNT)
        desk->scroll[pane] += WHEEL_ROWS * wheel;
}

static void handle(void *context, const struct input_event *event, int64_t now)
{
    struct debugger_screen *screen = context;
    struct desk *desk = &screen->desk;
    if (event->kind == INPUT_MOUSE_MOVE || desk->leaving)
        return;
    screen->changed = true;
    overview_update(&desk->overview, desk->debugger);
    bool occupied = debugger_is_busy(desk->debugger) || desk->showing_keys;
    uint32_t linked = hotspots_key(&desk->hotspots, event->cell);
    if (event->kind == INPUT_KEY)
        press(screen, event->key, now);
    else if (event->kind == INPUT_SUSPEND)
        desk->running = false;
    else if (event->kind == INPUT_MOUSE_PRESS && (occupied || (linked && !desk->prompt.open)))
        press(screen, linked, now);
    else if (event->kind != INPUT_RESIZE && !occupied)
        point(desk, event);
}

static void run_on(struct debugger_screen *screen, int64_t now)
{
    struct desk *desk = &screen->desk;
    int64_t tic_time = SECOND / debugger_world(desk->debugger)->tics_per_second;
    desk_command(desk, false, "step tic");
    desk->running = !sim_is_over(desk->debugger->cursor.now.sim);
    screen->next_tic_at += tic_time;
    if (screen->next_tic_at < now)
        screen->next_tic_at = now + tic_time;
    screen->changed = true;
}

/* Does a little of a slow command or of the overview, and says whether any is left. */
static bool work(struct debugger_screen *screen, int64_t now)
{
    struct desk *desk = &screen->desk;
    if (debugger_is_busy(desk->debugger)) {
        desk_work(desk);
        screen->changed = true;
    } else if (overview_update(&desk->overview, desk->debugger)) {
        overview_work(&desk->overview, desk->debugger);
    } else {
        return false;
    }
    bool more =
        debugger_is_busy(desk->debugger) || overview_update(&desk->overview, desk->debugger);
    if (!more || now >= screen->next_paint_at) {
        screen->changed = true;
        screen->next_paint_at = now + SECOND / 5;
    }
    return more;
}

static struct client_status update(void *context, int64_t now)
{
    struct debugger_screen *screen = context;
    struct desk *desk = &screen->desk;
    if (desk->leaving)
        return (struct client_status){.finished = true, .wake_at = CLIENT_NEVER};
    if (desk->running && now >= screen->next_tic_at && !debugger_is_busy(desk->debugger))
        run_on(screen, now);
    bool more = work(screen, now);
    struct client_status status = {.changed = screen->changed,
                                   .wake_at = desk->running ? screen->next_tic_at : CLIENT_NEVER};
    status.wake_at = more ? now : status.wake_at;
    screen->changed = false;
    return status;
}

static void paint(void *context, struct cells *cells)
{
    desk_paint(&((struct debugger_screen *)context)->desk, cells);
}

struct client debugger_screen_enter(struct debugger_screen *screen, int32_t actor)
{
    struct desk *desk = &screen->desk;
    struct debugger *debugger = desk->debugger;
    struct cursor *cursor = &debugger->cursor;
    cursor_go(cursor, position_after(timeline_now(cursor->timeline)));
    sim_copy(cursor->before, cursor->now.sim);
    const struct sim *sim = cursor->now.sim;
    if (actor != NOBODY)
        debugger->focus = (struct subject){FAMILY_ACTOR, actor};
    if (sim_has_ended(sim) || !subject_find(debugger->focus, sim))
        desk_select_likeliest(desk);

    desk_note(desk, "%s", sim_has_ended(sim) ? sim->world->verdict(sim) : "");
    debugger->quitting = desk->leaving = desk->running = desk->showing_reply = false;
    screen->changed = true;
    return (struct client){screen, handle, update, paint};
}

struct debugger_leaving debugger_screen_leaving(const struct debugger_screen *screen)
{
    const struct debugger *debugger = screen->desk.debugger;
    return (struct debugger_leaving){debugger->quitting, debugger->loaded.level_path,
                                     debugger->loaded.timeline};
}
