#include "ui/debugger/paint.h"

#include <string.h>

#include "ui/debugger/key_help.h"
#include "ui/debugger/panes/panes.h"

static void paint_pane(struct debugger_ui *ui, struct cells *cells, enum pane pane)
{
    const struct pane_type *type = &pane_types[pane];
    struct box box = ui->layout.panes[pane];
    for (int32_t x = box.left; x < box.left + box.width; x++)
        cells_put(cells, (struct point){x, box.top}, L'─', PEN_FRAME);
    struct strip heading = {cells, &ui->hotspots, box.top, box.left + 1, box.left + box.width - 1};
    if (!ui->layout.tabbed && type->key)
        strip_text(&heading, pane == ui->chosen ? PEN_STRONG : PEN_FAINT, " %c", type->key);
    strip_text(&heading, PEN_KEY, " %s ", type->name);
    type->paint(ui, &heading, (struct box){box.left, box.top + 1, box.width, box.height - 1});
}

static bool is_rule(const struct cells *cells, int32_t x, int32_t y)
{
    const struct cell *cell = cells_at(cells, x, y);
    return cell->glyph == L'─' && cell->pen.fg == COLOUR_FRAME;
}

static uint32_t junction(bool rule_to_left, bool rule_to_right)
{
    if (rule_to_left)
        return rule_to_right ? L'┼' : L'┤';
    return rule_to_right ? L'├' : L'│';
}

/* The upright line to the left of a pane, joined to the headings that meet it. */
static void paint_divider(struct cells *cells, struct box box, int32_t top, int32_t bottom)
{
    int32_t x = box.left - 1;
    for (int32_t y = box.top; y < box.top + box.height; y++) {
        uint32_t glyph = junction(is_rule(cells, x - 1, y), is_rule(cells, x + 1, y));
        bool begins = y == box.top && (y == top || cells_at(cells, x, y - 1)->glyph != L'│');
        cells_put(cells, (struct point){x, y}, begins ? L'┬' : glyph, PEN_FRAME);
    }
    if (box.top + box.height == bottom && is_rule(cells, x, bottom))
        cells_put(cells, (struct point){x, bottom}, L'┴', PEN_FRAME);
}

static void paint_tabs(enum pane shown, struct strip *strip)
{
    enum { FULL_TABS = 63 };
    bool named = strip_room(strip) >= FULL_TABS;
    for (enum pane pane = PANE_COUNT; pane-- > 0;) {
        const struct pane_type *type = &pane_types[pane];
        if (!type->key)
            continue;
        int32_t right = strip->right;
        strip_right(strip, PEN_TEXT, " ");
        strip_right(strip, pane == shown ? PEN_CHOSEN : PEN_QUIET, "%s", named ? type->name : "");
        strip_right(strip, pane == shown ? PEN_CHOSEN : PEN_KEY, named ? "%c " : "%c", type->key);
        hotspots_add(strip->hotspots,
                     (struct box){strip->right, strip->row, right - strip->right, 1},
                     (uint32_t)type->key);
    }
}

static void paint_title(const struct debugger_ui *ui, enum pane shown, struct strip *strip)
{
    const struct moment *now = &ui->debugger->cursor.now;
    enum outcome outcome = now->sim->state->outcome;
    strip_text(strip, PEN_CHIP(COLOUR_COOL), " DEBUG ");
    strip_text(strip, PEN_STRONG, " %s ", clock_format(now->at.frame).text);
    if (ui->layout.tabbed && !ui->showing_route)
        paint_tabs(shown, strip);
    const char *word = outcome == OUTCOME_PLAYING ? moment_phase_name(now) : outcome_names[outcome];
    struct pen ended = outcome == OUTCOME_WON ? PEN_GOOD : PEN_BAD;
    if (cells_text_width(word) < strip_room(strip))
        strip_text(strip, outcome == OUTCOME_PLAYING ? PEN_QUIET : ended, "%s", word);
    strip_right(strip, PEN_TEXT, " %s  ", now->sim->level->title);
}

/* The last reply, run together on one row, unless the log shows it. */
static void paint_status(const struct debugger_ui *ui, struct strip *strip)
{
    const struct debugger *debugger = ui->debugger;
    if (debugger_is_busy(debugger)) {
        strip_text(strip, PEN_KEY, "%s, at %s. Any key stops it.", debugger->task->type->doing,
                   clock_format(debugger->task->reached).text);
        return;
    }
    if (ui->logging == COMMAND_LOGGED && !box_is_empty(ui->layout.panes[PANE_LOG]))
        return;
    bool failed = reply_has_failed(&ui->reply);
    const char *text = reply_text(&ui->reply);
    for (const char *line = text; *line && strip_room(strip) > 0; line += strcspn(line, "\n") + 1) {
        line += strspn(line, " ");
        struct pen pen = line == text ? PEN_TEXT : PEN_QUIET;
        strip_text(strip, failed ? PEN_BAD : pen, "%s%.*s", line == text ? "" : "  ",
                   (int)strcspn(line, "\n"), line);
    }
}

static struct strip inset_strip(struct debugger_ui *ui, struct cells *cells, struct box row)
{
    return (struct strip){cells, &ui->hotspots, row.top, row.left + 1, row.left + row.width};
}

void debugger_ui_paint(struct debugger_ui *ui, struct cells *cells)
{
    const struct world *world = debugger_world(ui->debugger);
    struct point size = {cells->columns, cells->rows};
    enum pane shown =
        ui->showing_reply && layout_make(size, ui->chosen, world).tabbed ? PANE_LOG : ui->chosen;
    ui->layout = ui->showing_route ? layout_for_route(size, route_pane_rows(ui, size.x))
                                   : layout_make(size, shown, world);
    const struct layout *layout = &ui->layout;
    ui->hotspots.count = 0;
    cells->band = (struct picture_band){0};
    const struct cell blank = {' ', PEN_TEXT};
    for (int32_t i = 0; i < cells->columns * cells->rows; i++)
        cells->at[i] = blank;

    for (enum pane pane = 0; pane < PANE_COUNT; pane++)
        if (!box_is_empty(layout->panes[pane]))
            paint_pane(ui, cells, pane);
    for (enum pane pane = 0; pane < PANE_COUNT; pane++)
        if (layout->panes[pane].left > 0)
            paint_divider(cells, layout->panes[pane], layout->title.top + 1,
                          layout->panes[PANE_TIMELINE].top);

    struct strip title = strip_in(cells, &ui->hotspots, layout->title, 0);
    struct strip status = inset_strip(ui, cells, layout->status);
    struct strip keys = inset_strip(ui, cells, layout->keys);
    paint_title(ui, shown, &title);
    if (ui->prompt.open) {
        prompt_paint_advice(&ui->prompt, ui->debugger, &status);
        prompt_paint(&ui->prompt, &keys);
    } else {
        paint_status(ui, &status);
        key_help_paint_hints(ui, &keys);
    }
    if (ui->showing_keys)
        key_help_paint_panel(ui, cells);
}
