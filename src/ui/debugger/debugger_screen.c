#include "ui/debugger/debugger_screen.h"

#include <stdlib.h>

#include "base/microseconds.h"
#include "base/must.h"
#include "ui/debugger/keys.h"
#include "ui/debugger/mouse.h"
#include "ui/debugger/paint.h"

struct debugger_screen {
    struct debugger_ui ui;
    bool changed;
    bool painted; /* since it was entered or resized, so that there is something to click on */
    bool ghost_lagged;
    int64_t next_tic_at;   /* while running */
    int64_t next_paint_at; /* while work goes on behind the picture */
};

struct debugger_screen *debugger_screen_new(const struct debugger_setup *setup)
{
    struct debugger_screen *screen = must_allocate(1, sizeof *screen);
    struct debugger_ui *ui = &screen->ui;
    ui->overlays.art = setup->art;
    ui->speech = (struct speech_expander){setup->expand_speech, setup->speech_context};
    ui->debugger = debugger_new(&(struct debugger_options){.kiosk = setup->kiosk,
                                                           .interruptible = true,
                                                           .shoot = overlays_shoot,
                                                           .shoot_context = &ui->overlays});
    debugger_attach(ui->debugger, setup->timeline, setup->level_name);
    ui->layout = layout_make((struct point){80, 24}, ui->chosen, debugger_world(ui->debugger));
    transcript_add(
        &ui->transcript, TONE_ANSWER,
        "  Replies appear here. Press w to ask why the selection last changed what it "
        "was doing, n for why it does nothing else, : to type a command, or ? for all the keys.");
    return screen;
}

void debugger_screen_free(struct debugger_screen *screen)
{
    if (!screen)
        return;
    struct debugger_ui *ui = &screen->ui;
    /* So that a hangup does not lose a `save`. */
    if (debugger_is_busy(ui->debugger))
        debugger_interrupt(ui->debugger, &ui->reply);
    overview_free(&ui->overview);
    hindrances_close(&ui->hindered.hindrances);
    chart_free(&ui->figure.chart);
    debugger_free(ui->debugger);
    reply_clear(&ui->reply);
    transcript_free(&ui->transcript);
    overlays_free(&ui->overlays);
    free(screen);
}

static bool is_at_work(const struct debugger_ui *ui)
{
    return debugger_is_busy(ui->debugger) || debugger_sourced(ui->debugger);
}

/* So that a key that is held down to nudge an input is never lost. */
static void clear_the_way(struct debugger_ui *ui)
{
    if (debugger_is_busy(ui->debugger) && ui->debugger->task->gives_way &&
        !debugger_sourced(ui->debugger))
        debugger_ui_interrupt(ui);
}

/* Any key stops what is going on, and then does nothing else. */
static void press(struct debugger_screen *screen, uint32_t key, int64_t now)
{
    struct debugger_ui *ui = &screen->ui;
    clear_the_way(ui);
    if (is_at_work(ui)) {
        debugger_ui_interrupt(ui);
        ui->showing_route &= debugger_ui_route(ui) != NULL;
    } else if (ui->showing_keys) {
        ui->showing_keys = false;
    } else if (ui->prompt.open) {
        if (prompt_press(&ui->prompt, key, ui->debugger))
            debugger_ui_command(ui, COMMAND_LOGGED, "%s", ui->prompt.input.text);
    } else {
        ui->running = key == ' ' && !ui->running;
        screen->next_tic_at = now;
        keys_press(ui, key);
    }
}

/* Until a picture has been painted, a click has nothing to point at. */
static void point(struct debugger_screen *screen, const struct input_event *event, int64_t now)
{
    struct debugger_ui *ui = &screen->ui;
    if (event->kind == INPUT_MOUSE_PRESS)
        clear_the_way(ui);
    bool occupied = is_at_work(ui) || ui->showing_keys;
    uint32_t linked = screen->painted ? hotspots_key(&ui->hotspots, event->cell) : 0;
    if (event->kind == INPUT_MOUSE_PRESS && (occupied || (linked && !ui->prompt.open)))
        press(screen, linked, now);
    else if (screen->painted && !occupied)
        mouse_use(ui, event);
}

static void forget_picture(struct debugger_screen *screen)
{
    screen->painted = false;
    mouse_forget(&screen->ui);
}

static void handle(void *context, const struct input_event *event, int64_t now)
{
    struct debugger_screen *screen = context;
    struct debugger_ui *ui = &screen->ui;
    if (event->kind == INPUT_MOUSE_MOVE || event->kind == INPUT_MOUSE_PRESS)
        screen->changed |= screen->painted && mouse_hover(ui, event->cell);
    if (event->kind == INPUT_MOUSE_MOVE || ui->leaving)
        return;
    screen->changed = true;
    overview_update(&ui->overview, ui->debugger);
    if (event->kind == INPUT_KEY)
        press(screen, event->key, now);
    else if (event->kind == INPUT_PASTE)
        prompt_paste(&ui->prompt, event->key);
    else if (event->kind == INPUT_SUSPEND)
        ui->running = false;
    else if (event->kind == INPUT_RESIZE)
        forget_picture(screen);
    else
        point(screen, event, now);
    debugger_ui_keep_route(ui);
}

static void run_on(struct debugger_screen *screen, int64_t now)
{
    struct debugger_ui *ui = &screen->ui;
    int64_t tic_time = SECOND / debugger_world(ui->debugger)->tics_per_second;
    debugger_ui_command(ui, COMMAND_UNLOGGED, "step tic");
    ui->running = !sim_is_over(ui->debugger->cursor.now.sim);
    screen->next_tic_at += tic_time;
    if (screen->next_tic_at < now)
        screen->next_tic_at = now + tic_time;
    screen->changed = true;
}

/* Does a little of a slow command or of the overview, and says whether any is left. */
static bool work(struct debugger_screen *screen, int64_t now)
{
    struct debugger_ui *ui = &screen->ui;
    if (debugger_is_busy(ui->debugger)) {
        debugger_ui_work(ui);
        screen->changed |= !debugger_is_busy(ui->debugger);
    } else if (debugger_sourced(ui->debugger)) {
        debugger_ui_source(ui);
    } else if (screen->ghost_lagged || debugger_ghost_lags(ui->debugger)) {
        screen->ghost_lagged = debugger_ghost_lags(ui->debugger);
        screen->changed |= !screen->ghost_lagged;
    } else if (overview_update(&ui->overview, ui->debugger)) {
        debugger_ui_survey(ui);
    } else {
        return false;
    }
    debugger_ui_keep_route(ui);
    bool more =
        is_at_work(ui) || screen->ghost_lagged || overview_update(&ui->overview, ui->debugger);
    if (!more || now >= screen->next_paint_at) {
        screen->changed = true;
        screen->next_paint_at = now + SECOND / 5;
    }
    return more;
}

static struct client_status update(void *context, int64_t now)
{
    struct debugger_screen *screen = context;
    struct debugger_ui *ui = &screen->ui;
    if (ui->leaving)
        return (struct client_status){.finished = true, .wake_at = CLIENT_NEVER};
    if (ui->running && now >= screen->next_tic_at && !is_at_work(ui))
        run_on(screen, now);
    bool more = work(screen, now);
    struct client_status status = {.changed = screen->changed,
                                   .wake_at = ui->running ? screen->next_tic_at : CLIENT_NEVER};
    if (more)
        status.wake_at = now;
    screen->changed = false;
    return status;
}

static void paint(void *context, struct cells *cells)
{
    struct debugger_screen *screen = context;
    debugger_ui_paint(&screen->ui, cells);
    screen->painted = true;
}

struct client debugger_screen_enter(struct debugger_screen *screen, int32_t actor)
{
    struct debugger_ui *ui = &screen->ui;
    struct debugger *debugger = ui->debugger;
    struct cursor *cursor = &debugger->cursor;
    frame_count now = timeline_now(cursor->timeline);
    cursor_go(cursor, position_after(now));
    cursor->giving = false;
    sim_copy(cursor->before, cursor->now.sim);
    const struct sim *sim = cursor->now.sim;
    if (actor != NOBODY)
        debugger->selection = (struct subject){FAMILY_ACTOR, actor};
    /* In a grid, whoever has control matters more than whom the last visit left selected. */
    bool is_stale =
        sim_has_ended(sim) || !subject_find(debugger->selection, sim) || sim->world->tiled;
    if (is_stale)
        debugger_ui_select_likeliest(ui);
    ui->showing_route = sim->state->outcome == OUTCOME_LOST && debugger->selection.id != NOBODY;
    debugger_ui_keep_route(ui);
    if (!ui->showing_route)
        debugger_ui_note(ui, "%s", sim_has_ended(sim) ? sim->world->verdict(sim) : "");
    debugger->quitting = false;
    ui->leaving = false;
    ui->running = false;
    ui->showing_reply = false;
    screen->changed = true;
    forget_picture(screen);
    return (struct client){screen, handle, update, paint};
}

void debugger_screen_reattach(struct debugger_screen *screen, struct timeline *timeline,
                              const char *level_name)
{
    struct debugger_ui *ui = &screen->ui;
    overview_free(&ui->overview);
    debugger_reattach(ui->debugger, timeline, level_name);
    if (ui->debugger->selection.id == NOBODY) {
        ui->view = (struct world_view){0};
        debugger_ui_select_likeliest(ui);
    }
    debugger_ui_keep_route(ui);
    screen->changed = true;
}

void debugger_screen_tell(struct debugger_screen *screen, const char *text, bool is_bad)
{
    struct debugger_ui *ui = &screen->ui;
    transcript_add(&ui->transcript, is_bad ? TONE_ERROR : TONE_ANSWER, text);
    if (!debugger_is_busy(ui->debugger)) {
        debugger_ui_note(ui, "%s", text);
        ui->reply.status = is_bad ? REPLY_ERROR : REPLY_DONE;
    }
    screen->changed = true;
}

bool debugger_screen_is_idle(const struct debugger_screen *screen)
{
    return !is_at_work(&screen->ui) && !screen->ui.debugger->loaded.timeline;
}

struct debugger_leaving debugger_screen_leaving(const struct debugger_screen *screen)
{
    const struct debugger *debugger = screen->ui.debugger;
    return (struct debugger_leaving){debugger->quitting, debugger->loaded.level_path,
                                     debugger->loaded.timeline};
}

void debugger_screen_keep_pending(struct debugger_screen *screen)
{
    screen->ui.debugger->cursor.giving = true;
}
