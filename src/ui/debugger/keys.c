#include "ui/debugger/keys.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "ui/debugger/panes.h"
#include "ui/widgets/panel.h"

enum key_trait { LOGGED = 1, FOR_SELECTION = 2 };

static const struct {
    uint32_t key;
    uint32_t traits;
    const char *command;
} command_keys[] = {
    {'.', 0, "step tic"},
    {',', 0, "back tic"},
    {PRESS_RIGHT, 0, "step tic"},
    {PRESS_LEFT, 0, "back tic"},
    {'f', 0, "step frame"},
    {'F', 0, "back frame"},
    {'s', 0, "step phase"},
    {'S', 0, "back phase"},
    {'p', FOR_SELECTION, "step probe"},
    {'P', FOR_SELECTION, "back probe"},
    {PRESS_DOWN, 0, "step probe"},
    {PRESS_UP, 0, "back probe"},
    {'t', FOR_SELECTION, "step transition"},
    {'T', FOR_SELECTION, "back transition"},
    {'e', 0, "step ending"},
    {'E', 0, "back ending"},
    {PRESS_HOME, 0, "goto 0"},
    {'c', LOGGED, "continue"},
    {'C', LOGGED, "reverse-continue"},
    {'w', LOGGED | FOR_SELECTION, "why"},
    {'h', LOGGED | FOR_SELECTION, "history"},
    {'i', LOGGED, "inputs"},
    {'B', LOGGED, "breaks"},
    {'q', 0, "quit"},
};

static const struct {
    char key;
    const char *name;
} layer_keys[LAYER_COUNT] = {
    [LAYER_RANGES] = {'a', "ranges"}, [LAYER_RINGS] = {'g', "rings"},
    [LAYER_ZONES] = {'o', "zones"},   [LAYER_WIRES] = {'x', "wires"},
    [LAYER_BONES] = {'k', "bones"},   [LAYER_TRAILS] = {'l', "trails"},
};

static bool press_command_key(struct desk *desk, uint32_t key)
{
    struct subject focus = desk->debugger->focus;
    for (size_t i = 0; i < COUNT_OF(command_keys); i++) {
        if (command_keys[i].key != key)
            continue;
        bool named = command_keys[i].traits & FOR_SELECTION && focus.id != NOBODY;
        desk_command(desk, command_keys[i].traits & LOGGED, "%s %s", command_keys[i].command,
                     named ? subject_format(focus, NULL).text : "");
        return true;
    }
    return false;
}

static bool press_layer_key(struct desk *desk, uint32_t key)
{
    for (int32_t layer = 0; layer < LAYER_COUNT; layer++) {
        if ((uint32_t)layer_keys[layer].key != key)
            continue;
        desk->xray.flipped_layers ^= 1U << layer;
        desk_note(desk, "The %s are %s.", layer_keys[layer].name,
                  xray_shows(&desk->xray, layer) ? "shown" : "hidden");
        return true;
    }
    return false;
}

/* To just before the input is taken, where a new one could take its place. */
static void go_to_input(struct desk *desk, int32_t way)
{
    const struct cursor *cursor = &desk->debugger->cursor;
    struct input_span all = timeline_inputs(cursor->timeline);
    frame_count now = cursor->now.at.frame;
    struct input_span those =
        way > 0 ? inputs_between(all, now + 2, LAST_FRAME) : inputs_between(all, 0, now);
    if (those.count == 0)
        return;
    const struct input *input = &those.items[way > 0 ? 0 : those.count - 1];
    desk_command(desk, false, "goto %s", clock_format(input->frame - 1).text);
    desk_note(desk, "Next is input %td: %s", input - all.items + 1,
              command_format(&input->command).text);
}

/* The input that comes on the next frame, or else the last one given. */
static void offer_retiming(struct desk *desk)
{
    const struct cursor *cursor = &desk->debugger->cursor;
    size_t count =
        inputs_between(timeline_inputs(cursor->timeline), 0, cursor->now.at.frame + 1).count;
    char line[40];
    snprintf(line, sizeof line, "shift %zu ", count ? count : 1);
    prompt_open(&desk->prompt, line);
}

static void scroll_page(struct desk *desk, int32_t way)
{
    bool covered = desk->showing_reply && desk->layout.tabbed;
    bool scrolls = desk->chosen != PANE_MACHINE && desk->chosen != PANE_WORLD;
    enum pane pane = scrolls && !covered ? desk->chosen : PANE_LOG;
    desk->scroll[pane] += way * max32(1, desk->layout.panes[pane].height - 2);
}

static void choose_pane(struct desk *desk, enum pane pane)
{
    desk->chosen = pane == PANE_WORLD && desk->chosen == PANE_WORLD ? PANE_MACHINE : pane;
    desk->showing_reply = false;
}

static void press_view_key(struct desk *desk, uint32_t key)
{
    static const struct point ways[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    const struct journal *tic = &desk->debugger->cursor.tic;
    size_t row = (size_t)key_item(key);
    if (key >= '1' && key <= '1' + PANE_WORLD)
        choose_pane(desk, (enum pane)(key - '1'));
    else if (key == 'v')
        choose_pane(desk, (enum pane)((desk->chosen + 1) % PANE_TIMELINE));
    else if (key >= PRESS_SHIFT_UP && key <= PRESS_SHIFT_RIGHT)
        world_pane_pan(desk, ways[key - PRESS_SHIFT_UP]);
    else if (key == '=' || key == '+' || key == '-')
        world_pane_zoom(desk, key == '-' ? -1 : 1);
    else if (key == 'z')
        desk->gaze = (struct gaze){.centre = desk->gaze.centre, .lens = desk->gaze.lens};
    else if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN)
        scroll_page(desk, key == PRESS_PAGE_UP ? -1 : 1);
    else if (key == PRESS_TAB || key == PRESS_SHIFT_TAB)
        desk_select_next(desk, key == PRESS_TAB ? 1 : -1);
    else if (row < tic->count && tic->items[row].type)
        desk->debugger->focus = tic->items[row].who;
}

void keys_press(struct desk *desk, uint32_t key)
{
    if (press_command_key(desk, key) || press_layer_key(desk, key))
        return;
    if (key == '>' || key == '<')
        desk_command(desk, false, "%s tic %" PRId32, key == '>' ? "step" : "back",
                     debugger_world(desk->debugger)->tics_per_second);
    else if (key == ']' || key == '[')
        go_to_input(desk, key == ']' ? 1 : -1);
    else if (key == PRESS_END)
        desk_command(desk, false, "goto %s", clock_format(overview_length(&desk->overview)).text);
    else if (key == ':' || key == PRESS_ENTER)
        prompt_open(&desk->prompt, "");
    else if (key == 'b')
        prompt_open(&desk->prompt, "break ");
    else if (key == 'r')
        offer_retiming(desk);
    else if (key == '?' || key == PRESS_F1)
        desk->showing_keys = true;
    else if (key == PRESS_ESCAPE && desk->showing_reply && desk->layout.tabbed)
        desk->showing_reply = false;
    else if (key == 'd' || key == PRESS_ESCAPE)
        desk->leaving = true;
    else
        press_view_key(desk, key);
}

void keys_paint_hints(struct strip *strip)
{
    static const struct {
        const char *name, *label;
        uint32_t key;
    } hints[] = {
        {"?", "keys", '?'},       {":", "command", ':'},      {"w", "why", 'w'},
        {", .", "tic", '.'},      {"p P", "probe", 'p'},      {"Tab", "select", PRESS_TAB},
        {"d", "play", 'd'},       {"- =", "zoom", '='},       {"Space", "run", ' '},
        {"s S", "phase", 's'},    {"t T", "transition", 't'}, {"r", "retime", 'r'},
        {"c C", "continue", 'c'}, {"e E", "ending", 'e'},     {"h", "history", 'h'},
    };
    for (size_t i = 0; i < COUNT_OF(hints); i++)
        strip_hint(strip, hints[i].name, hints[i].label, hints[i].key);
}

void keys_paint_help(const struct desk *desk, struct cells *cells)
{
    static const char *const entries[][2] = {
        {"On, back", "by"},
        {". ,", "a tic (or → ←)"},
        {"> <", "a second"},
        {"f F", "a frame"},
        {"s S", "a phase"},
        {"↓ ↑", "anyone's probe"},
        {"p P", "the selection's probe"},
        {"t T", "its transition"},
        {"e E", "a death or escape"},
        {"] [", "an input"},
        {"c C", "a breakpoint's hit"},
        {"End Home", "the whole run"},
        {"Space", "run or pause"},
        {"", ""},
        {"w h", "why, history"},
        {"i r", "list inputs, retime one"},
        {"b B", "set, list breakpoints"},
        {":", "any command; try help"},
        {"d q", "back to play, quit"},
        {"Tab", "select (or click)"},
        {"1-6 v", "choose a pane, the next"},
        {"PgUp PgDn", "scroll it (or the wheel)"},
        {"- = z", "zoom out, in, to fit"},
        {"Shift-→", "look around"},
        {"Right-click", "blame a pixel or cell"},
        {"", ""},
    };
    enum { ROWS = 19, COLUMN_WIDTH = 37 };
    struct box inside =
        panel_paint(cells,
                    box_centred(cells_bounds(cells), 2 * COLUMN_WIDTH + PANEL_EXTRA_WIDTH,
                                ROWS + PANEL_EXTRA_HEIGHT),
                    "Debugger keys");
    int32_t count = COUNT_OF(entries);
    for (int32_t i = 0; i < count + LAYER_COUNT; i++) {
        struct box column = {inside.left + i / ROWS * inside.width / 2, inside.top,
                             inside.width / 2, inside.height};
        struct strip strip = strip_in(cells, NULL, column, i % ROWS);
        if (i < count) {
            strip_text(&strip, i == 0 ? PEN_QUIET : PEN_KEY, "%*s%s ",
                       max32(0, 11 - cells_text_width(entries[i][0])), "", entries[i][0]);
            strip_text(&strip, i == 0 ? PEN_QUIET : PEN_TEXT, "%s", entries[i][1]);
        } else {
            strip_text(&strip, PEN_KEY, "%11c ", layer_keys[i - count].key);
            strip_text(&strip, PEN_TEXT, "%s %s",
                       xray_shows(&desk->xray, i - count) ? "hide" : "show",
                       layer_keys[i - count].name);
        }
    }
}
