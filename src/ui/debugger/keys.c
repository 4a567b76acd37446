#include "ui/debugger/keys.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/array.h"
#include "ui/debugger/panes/panes.h"
#include "ui/debugger/state/input_editor.h"

struct debugger_key {
    void (*press)(struct debugger_ui *ui, const struct debugger_key *key);
    uint32_t key;

    /* The rest are arguments for `press`. */
    int32_t direction; /* 1 for on, down or in; -1 for back, up or out */
    struct point pan;
    const char *text; /* a command, or the beginning of one */
    enum command_logging logging;
    bool for_selection; /* the command ends with the selection's name */
};

static void run_command(struct debugger_ui *ui, const struct debugger_key *key)
{
    struct subject selection = ui->debugger->selection;
    bool named = key->for_selection && selection.id != NOBODY;
    debugger_ui_command(ui, key->logging, "%s %s", key->text,
                        named ? subject_format(selection, NULL).text : "");
}

static void move_a_second(struct debugger_ui *ui, const struct debugger_key *key)
{
    debugger_ui_command(ui, COMMAND_UNLOGGED, "%s %" PRId32, key->text,
                        debugger_world(ui->debugger)->tics_per_second);
}

static void go_to_end(struct debugger_ui *ui, const struct debugger_key *key)
{
    (void)key;
    debugger_ui_command(ui, COMMAND_UNLOGGED, "goto %s",
                        clock_format(overview_length(&ui->overview)).text);
}

static void open_prompt(struct debugger_ui *ui, const struct debugger_key *key)
{
    prompt_open(&ui->prompt, key->text);
}

/* To just before the input is taken, where a new one could take its place. */
static void go_to_input(struct debugger_ui *ui, const struct debugger_key *key)
{
    const struct cursor *cursor = &ui->debugger->cursor;
    struct input_span all = timeline_inputs(cursor->timeline);
    frame_count now = cursor->now.at.frame;
    struct input_span those =
        key->direction > 0 ? inputs_between(all, now + 2, LAST_FRAME) : inputs_between(all, 0, now);
    if (those.count == 0)
        return;
    const struct input *input = &those.items[key->direction > 0 ? 0 : those.count - 1];
    debugger_ui_command(ui, COMMAND_UNLOGGED, "goto %s", clock_format(input->frame - 1).text);
    debugger_ui_note(ui, "Next is input %td: %s", input - all.items + 1,
                     command_format(&input->command).text);
}

/* The input that comes on the next frame, or else the last one given. */
static void offer_retiming(struct debugger_ui *ui, const struct debugger_key *key)
{
    (void)key;
    const struct cursor *cursor = &ui->debugger->cursor;
    size_t count =
        inputs_between(timeline_inputs(cursor->timeline), 0, cursor->now.at.frame + 1).count;
    char line[40];
    snprintf(line, sizeof line, "shift %zu ", count ? count : 1);
    prompt_open(&ui->prompt, line);
}

static void scroll_page(struct debugger_ui *ui, const struct debugger_key *key)
{
    bool covered = ui->showing_reply && ui->layout.tabbed;
    bool is_figure = ui->chosen == PANE_MACHINE && !ui->showing_obstacles &&
                     ui->debugger->selection.family != FAMILY_SCENE;
    enum pane pane =
        pane_types[ui->chosen].scrolls && !covered && !is_figure ? ui->chosen : PANE_LOG;
    ui->scroll[pane] += key->direction * max32(1, ui->layout.panes[pane].height - 2);
}

static void choose_pane(struct debugger_ui *ui, enum pane pane)
{
    ui->chosen = pane == PANE_WORLD && ui->chosen == PANE_WORLD ? PANE_MACHINE : pane;
    ui->showing_reply = ui->showing_route = false;
}

static void choose_inputs(struct debugger_ui *ui, const struct debugger_key *key)
{
    (void)key;
    choose_pane(ui, ui->chosen == PANE_INPUTS && !ui->showing_reply ? PANE_MACHINE : PANE_INPUTS);
}

static void toggle_obstacles(struct debugger_ui *ui, const struct debugger_key *key)
{
    (void)key;
    ui->showing_obstacles = !ui->showing_obstacles || box_is_empty(ui->layout.panes[PANE_MACHINE]);
    ui->scroll[PANE_MACHINE] = 0;
    choose_pane(ui, PANE_MACHINE);
}

static void toggle_blanks(struct debugger_ui *ui, const struct debugger_key *key)
{
    (void)key;
    ui->showing_blanks = !ui->showing_blanks;
    if (box_is_empty(ui->layout.panes[PANE_INSPECTOR]))
        choose_pane(ui, PANE_INSPECTOR);
}

static void toggle_route(struct debugger_ui *ui, const struct debugger_key *key)
{
    (void)key;
    ui->showing_route = !ui->showing_route;
    ui->showing_reply = false;
    ui->view = (struct world_view){0};
}

static void choose_next_pane(struct debugger_ui *ui, const struct debugger_key *key)
{
    (void)key;
    enum pane pane = ui->chosen;
    do
        pane = (enum pane)((pane + 1) % PANE_COUNT);
    while (!pane_types[pane].key);
    choose_pane(ui, pane);
}

static void pan_world(struct debugger_ui *ui, const struct debugger_key *key)
{
    world_pane_pan(ui, key->pan);
}

static void zoom_world(struct debugger_ui *ui, const struct debugger_key *key)
{
    world_pane_zoom(ui, key->direction);
}

static void fit_world(struct debugger_ui *ui, const struct debugger_key *key)
{
    (void)key;
    ui->view = (struct world_view){.centre = ui->view.centre, .zoom = ui->view.zoom};
}

static void select_next(struct debugger_ui *ui, const struct debugger_key *key)
{
    debugger_ui_select_next(ui, key->direction);
}

static void show_keys(struct debugger_ui *ui, const struct debugger_key *key)
{
    (void)key;
    ui->showing_keys = true;
}

static void leave(struct debugger_ui *ui, const struct debugger_key *key)
{
    (void)key;
    ui->leaving = true;
}

static void close_reply_or_leave(struct debugger_ui *ui, const struct debugger_key *key)
{
    if (ui->showing_reply && ui->layout.tabbed)
        ui->showing_reply = false;
    else
        leave(ui, key);
}

/* Panes and overlays have their keys in their own tables. */
static const struct debugger_key keys[] = {
    {.key = '.', .press = run_command, .text = "step tic"},
    {.key = ',', .press = run_command, .text = "back tic"},
    {.key = PRESS_RIGHT, .press = run_command, .text = "step tic"},
    {.key = PRESS_LEFT, .press = run_command, .text = "back tic"},
    {.key = 'f', .press = run_command, .text = "step frame"},
    {.key = 'F', .press = run_command, .text = "back frame"},
    {.key = 's', .press = run_command, .text = "step phase"},
    {.key = 'S', .press = run_command, .text = "back phase"},
    {.key = 'p', .press = run_command, .text = "step probe", .for_selection = true},
    {.key = 'P', .press = run_command, .text = "back probe", .for_selection = true},
    {.key = PRESS_DOWN, .press = run_command, .text = "step probe"},
    {.key = PRESS_UP, .press = run_command, .text = "back probe"},
    {.key = 't', .press = run_command, .text = "step transition", .for_selection = true},
    {.key = 'T', .press = run_command, .text = "back transition", .for_selection = true},
    {.key = 'e', .press = run_command, .text = "step ending"},
    {.key = 'E', .press = run_command, .text = "back ending"},
    {.key = PRESS_HOME, .press = run_command, .text = "goto 0"},
    {.key = 'c', .press = run_command, .text = "continue", .logging = COMMAND_LOGGED},
    {.key = 'C', .press = run_command, .text = "reverse-continue", .logging = COMMAND_LOGGED},
    {.key = 'w',
     .press = run_command,
     .text = "why",
     .logging = COMMAND_LOGGED,
     .for_selection = true},
    {.key = 'h',
     .press = run_command,
     .text = "history",
     .logging = COMMAND_LOGGED,
     .for_selection = true},
    {.key = 'L', .press = run_command, .text = "list actors", .logging = COMMAND_LOGGED},
    {.key = 'j', .press = run_command, .text = "branches", .logging = COMMAND_LOGGED},
    {.key = 'J', .press = run_command, .text = "switch"},
    {.key = 'G', .press = run_command, .text = "ghost"},
    {.key = 'u', .press = run_command, .text = "undo"},
    {.key = 'U', .press = run_command, .text = "redo"},
    {.key = 'B', .press = run_command, .text = "breaks", .logging = COMMAND_LOGGED},
    {.key = 'q', .press = run_command, .text = "quit"},
    {.key = '>', .press = move_a_second, .text = "step tic"},
    {.key = '<', .press = move_a_second, .text = "back tic"},
    {.key = ']', .press = go_to_input, .direction = 1},
    {.key = '[', .press = go_to_input, .direction = -1},
    {.key = PRESS_END, .press = go_to_end},
    {.key = ':', .press = open_prompt, .text = ""},
    {.key = PRESS_ENTER, .press = open_prompt, .text = ""},
    {.key = 'b', .press = open_prompt, .text = "break "},
    {.key = 'm', .press = open_prompt, .text = "mark "},
    {.key = '\'', .press = open_prompt, .text = "goto "},
    {.key = 'K', .press = open_prompt, .text = "branch "},
    {.key = 'D', .press = open_prompt, .text = "display "},
    {.key = 'i', .press = choose_inputs},
    {.key = 'n', .press = toggle_obstacles},
    {.key = 'A', .press = toggle_blanks},
    {.key = 'R', .press = toggle_route},
    {.key = 'r', .press = offer_retiming},
    {.key = 'v', .press = choose_next_pane},
    {.key = PRESS_PAGE_DOWN, .press = scroll_page, .direction = 1},
    {.key = PRESS_PAGE_UP, .press = scroll_page, .direction = -1},
    {.key = PRESS_SHIFT_UP, .press = pan_world, .pan = {0, -1}},
    {.key = PRESS_SHIFT_DOWN, .press = pan_world, .pan = {0, 1}},
    {.key = PRESS_SHIFT_LEFT, .press = pan_world, .pan = {-1, 0}},
    {.key = PRESS_SHIFT_RIGHT, .press = pan_world, .pan = {1, 0}},
    {.key = '=', .press = zoom_world, .direction = 1},
    {.key = '+', .press = zoom_world, .direction = 1},
    {.key = '-', .press = zoom_world, .direction = -1},
    {.key = 'z', .press = fit_world},
    {.key = PRESS_TAB, .press = select_next, .direction = 1},
    {.key = PRESS_SHIFT_TAB, .press = select_next, .direction = -1},
    {.key = '?', .press = show_keys},
    {.key = PRESS_F1, .press = show_keys},
    {.key = 'd', .press = leave},
    {.key = PRESS_ESCAPE, .press = close_reply_or_leave},
};

static void toggle_overlay(struct debugger_ui *ui, enum overlay overlay)
{
    ui->overlays.wishes[overlay] =
        overlay_is_shown(&ui->overlays, overlay) ? TURNED_OFF : ASKED_FOR;
    debugger_ui_note(ui, "The %s are %s.", overlay_types[overlay].name,
                     overlay_is_shown(&ui->overlays, overlay) ? "shown" : "hidden");
}

/* A click on a row of the probes pane. */
static void select_doer_of_event(struct debugger_ui *ui, size_t row)
{
    const struct journal *tic = &ui->debugger->cursor.tic;
    if (row < tic->count && tic->items[row].type)
        ui->debugger->selection = tic->items[row].who;
}

/* Says whether the key was one that goes to a turning point. */
static bool press_in_route(struct debugger_ui *ui, uint32_t key)
{
    const struct route *route = debugger_ui_route(ui);
    if (!route)
        return false;
    size_t present = route_pane_present(ui, route);
    bool is_past_it = position_precedes(route->points[present].at, ui->debugger->cursor.now.at);
    if (key >= '1' && key <= '9')
        route_pane_go(ui, key - '1');
    else if (key == PRESS_DOWN)
        route_pane_go(ui, present + 1);
    else if (key == PRESS_UP)
        route_pane_go(ui, is_past_it || present == 0 ? present : present - 1);
    else
        return false;
    return true;
}

void keys_press(struct debugger_ui *ui, uint32_t key)
{
    bool is_editing = ui->chosen == PANE_INPUTS && !ui->showing_route;
    if (is_editing ? input_editor_press(ui, key) : press_in_route(ui, key)) {
        ui->showing_reply = false;
        return;
    }
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i].key == key)
            keys[i].press(ui, &keys[i]);
    for (enum overlay overlay = 0; overlay < OVERLAY_COUNT; overlay++)
        if ((uint32_t)overlay_types[overlay].key == key)
            toggle_overlay(ui, overlay);
    for (enum pane pane = 0; pane < PANE_COUNT; pane++)
        if (pane_types[pane].key && (uint32_t)pane_types[pane].key == key)
            choose_pane(ui, pane);
    if (key_item(key) >= 0)
        select_doer_of_event(ui, (size_t)key_item(key));
}
