#include "ui/debugger/key_help.h"

#include "base/array.h"
#include "ui/widgets/panel.h"

struct hint {
    const char *name, *label;
    uint32_t key;
};

static const struct hint usual_hints[] = {
    {"?", "keys", '?'},     {":", "command", ':'},      {"w", "why", 'w'},
    {"n", "why not", 'n'},  {", .", "tic", '.'},        {"Tab", "select", PRESS_TAB},
    {"d", "play", 'd'},     {"i", "inputs", 'i'},       {"R", "route", 'R'},
    {"p P", "probe", 'p'},  {"- =", "zoom", '='},       {"Space", "run", ' '},
    {"s S", "phase", 's'},  {"t T", "transition", 't'}, {"c C", "continue", 'c'},
    {"e E", "ending", 'e'}, {"h", "history", 'h'},      {0},
};

static const struct hint route_hints[] = {
    {"1 2 … ↑↓", "go there", PRESS_DOWN},
    {"Space", "run", ' '},
    {"d", "play from here", 'd'},
    {"R", "look closer", 'R'},
    {"?", "keys", '?'},
    {"Tab", "select", PRESS_TAB},
    {0},
};

void key_help_paint_hints(const struct debugger_ui *ui, struct strip *strip)
{
    for (const struct hint *hint = ui->showing_route ? route_hints : usual_hints; hint->name;
         hint++)
        strip_hint(strip, hint->name, hint->label, hint->key);
}

void key_help_paint_panel(const struct debugger_ui *ui, struct cells *cells)
{
    static const struct {
        const char *keys, *meaning;
    } entries[] = {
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
        {"w n", "why, why not"},
        {"h R", "history, route"},
        {"L D", "list actors, display"},
        {"b B", "set, list breakpoints"},
        {":", "any command; try help"},
        {"d q", "back to play, quit"},
        {"Right-click", "blame a pixel or cell"},
        {"i r", "edit inputs, retime one"},
        {"u U", "undo, redo"},
        {"m '", "set a mark, go to one"},
        {"K J j", "branch, switch, list"},
        {"G", "the last branch's ghost"},
        {"Tab", "select (or click)"},
        {"1-7 v", "choose a pane, the next"},
        {"PgUp PgDn", "scroll it (or the wheel)"},
        {"- = z", "zoom out, in, to fit"},
        {"Shift-→", "look around"},
        {"A", "show or hide unset fields"},
    };
    enum { ROWS = 20, COLUMN_WIDTH = 37 };
    struct box inside =
        panel_paint(cells,
                    box_centred(cells_bounds(cells), 2 * COLUMN_WIDTH + PANEL_EXTRA_WIDTH,
                                ROWS + PANEL_EXTRA_HEIGHT),
                    "Debugger keys");
    int32_t count = COUNT_OF(entries);
    for (int32_t i = 0; i < count + OVERLAY_COUNT; i++) {
        struct box column = {inside.left + i / ROWS * inside.width / 2, inside.top,
                             inside.width / 2, inside.height};
        struct strip strip = strip_in(cells, NULL, column, i % ROWS);
        if (i < count) {
            strip_text(&strip, i == 0 ? PEN_QUIET : PEN_KEY, "%*s%s ",
                       max32(0, 11 - cells_text_width(entries[i].keys)), "", entries[i].keys);
            strip_text(&strip, i == 0 ? PEN_QUIET : PEN_TEXT, "%s", entries[i].meaning);
        } else {
            enum overlay overlay = (enum overlay)(i - count);
            strip_text(&strip, PEN_KEY, "%11c ", overlay_types[overlay].key);
            strip_text(&strip, PEN_TEXT, "%s %s",
                       overlay_is_shown(&ui->overlays, overlay) ? "hide" : "show",
                       overlay_types[overlay].name);
        }
    }
}
