/* Puts the panes together, with the rows above and below them. */
#include <inttypes.h>
#include <string.h>

#include "ui/debugger/keys.h"
#include "ui/debugger/panes.h"

static void log_pane_paint(struct desk *desk, struct strip *heading, struct box box)
{
    box.left++;
    box.width--;
    heading_note_more(
        heading, 0,
        transcript_paint(&desk->transcript, heading->cells, box, &desk->scroll[PANE_LOG]));
}

static const struct {
    const char *name;
    pane_painter *paint;
} panes[PANE_COUNT] = {
    [PANE_MACHINE] = {"Machine", machine_pane_paint},
    [PANE_PHASES] = {"Phases", phases_pane_paint},
    [PANE_PROBES] = {"Probes", probes_pane_paint},
    [PANE_INSPECTOR] = {"Inspector", inspector_pane_paint},
    [PANE_LOG] = {"Log", log_pane_paint},
    [PANE_WORLD] = {"World", world_pane_paint},
    [PANE_TIMELINE] = {"Timeline", timeline_pane_paint},
};

void heading_note_more(struct strip *heading, int32_t above, int32_t below)
{
    if (below > 0)
        strip_right(heading, PEN_QUIET, " ↓%" PRId32 " ", below);
    if (above > 0)
        strip_right(heading, PEN_QUIET, " ↑%" PRId32 " ", above);
}

static void paint_pane(struct desk *desk, struct cells *cells, enum pane pane)
{
    struct box box = desk->layout.panes[pane];
    for (int32_t x = box.left; x < box.left + box.width; x++)
        cells_put(cells, (struct point){x, box.top}, L'─', PEN_FRAME);
    struct strip heading = {cells, &desk->hotspots, box.top, box.left + 1,
                            box.left + box.width - 1};
    if (!desk->layout.tabbed && pane != PANE_TIMELINE)
        strip_text(&heading, pane == desk->chosen ? PEN_STRONG : PEN_FAINT, " %d", 1 + pane);
    strip_text(&heading, PEN_KEY, " %s ", panes[pane].name);
    panes[pane].paint(desk, &heading,
                      (struct box){box.left, box.top + 1, box.width, box.height - 1});
}

static bool is_rule(const struct cells *cells, int32_t x, int32_t y)
{
    const struct cell *cell = cells_at(cells, x, y);
    return cell->glyph == L'─' && cell->pen.fg == COLOUR_FRAME;
}

/* The upright line to the left of a pane, joined to the headings that meet it. */
static void paint_divider(struct cells *cells, struct box box, int32_t top, int32_t bottom)
{
    int32_t x = box.left - 1;
    for (int32_t y = box.top; y < box.top + box.height; y++) {
        wchar_t glyph = L"│┤├┼"[is_rule(cells, x - 1, y) + 2 * is_rule(cells, x + 1, y)];
        bool begins = y == box.top && (y == top || cells_at(cells, x, y - 1)->glyph != L'│');
        cells_put(cells, (struct point){x, y}, begins ? L'┬' : (uint32_t)glyph, PEN_FRAME);
    }
    if (box.top + box.height == bottom && is_rule(cells, x, bottom))
        cells_put(cells, (struct point){x, bottom}, L'┴', PEN_FRAME);
}

static void paint_tabs(enum pane shown, struct strip *strip)
{
    enum { FULL_TABS = 54 };
    bool named = strip_room(strip) >= FULL_TABS;
    for (enum pane pane = PANE_WORLD + 1; pane-- > 0;) {
        int32_t right = strip->right;
        strip_right(strip, PEN_TEXT, " ");
        strip_right(strip, pane == shown ? PEN_CHOSEN : PEN_QUIET, "%s",
                    named ? panes[pane].name : "");
        strip_right(strip, pane == shown ? PEN_CHOSEN : PEN_KEY, named ? "%d " : "%d", 1 + pane);
        hotspots_add(strip->hotspots,
                     (struct box){strip->right, strip->row, right - strip->right, 1}, '1' + pane);
    }
}

static void paint_title(const struct desk *desk, enum pane shown, struct strip *strip)
{
    const struct moment *now = &desk->debugger->cursor.now;
    enum outcome outcome = now->sim->state->outcome;
    strip_text(strip, PEN_CHIP(COLOUR_COOL), " DEBUG ");
    strip_text(strip, PEN_STRONG, " %s ", clock_format(now->at.frame).text);
    if (desk->layout.tabbed)
        paint_tabs(shown, strip);
    if (outcome != OUTCOME_PLAYING)
        strip_text(strip, outcome == OUTCOME_WON ? PEN_GOOD : PEN_BAD, "%s",
                   outcome_names[outcome]);
    else if (cells_text_width(moment_phase_name(now)) < strip_room(strip))
        strip_text(strip, PEN_QUIET, "%s", moment_phase_name(now));
    strip_right(strip, PEN_TEXT, " %s  ", now->sim->level->title);
}

/* The last reply, run together on one row, unless the log shows it. */
static void paint_status(const struct desk *desk, struct strip *strip)
{
    const struct debugger *debugger = desk->debugger;
    if (debugger_is_busy(debugger)) {
        strip_text(strip, PEN_KEY, "Running, at %s. Any key stops it.",
                   clock_format(debugger->journey.search.reached.frame).text);
        return;
    }
    if (desk->reply_logged && !box_is_empty(desk->layout.panes[PANE_LOG]))
        return;
    bool failed = desk->reply.status >= REPLY_UNMET;
    const char *text = reply_text(&desk->reply);
    for (const char *line = text; *line && strip_room(strip) > 0; line += strcspn(line, "\n") + 1) {
        line += strspn(line, " ");
        strip_text(strip,
                   failed         ? PEN_BAD
                   : line == text ? PEN_TEXT
                                  : PEN_QUIET,
                   "%s%.*s", line == text ? "" : "  ", (int)strcspn(line, "\n"), line);
    }
}

static struct strip inset_strip(struct desk *desk, struct cells *cells, struct box row)
{
    return (struct strip){cells, &desk->hotspots, row.top, row.left + 1, row.left + row.width};
}

void desk_paint(struct desk *desk, struct cells *cells)
{
    const struct world *world = debugger_world(desk->debugger);
    struct point size = {cells->columns, cells->rows};
    enum pane shown = desk->showing_reply && layout_make(size, desk->chosen, world).tabbed
                          ? PANE_LOG
                          : desk->chosen;
    desk->layout = layout_make(size, shown, world);
    const struct layout *layout = &desk->layout;
    desk->hotspots.count = 0;
    cells->band = (struct picture_band){0};
    const struct cell blank = {' ', PEN_TEXT};
    for (int32_t i = 0; i < cells->columns * cells->rows; i++)
        cells->at[i] = blank;

    for (enum pane pane = 0; pane < PANE_COUNT; pane++)
        if (!box_is_empty(layout->panes[pane]))
            paint_pane(desk, cells, pane);
    for (enum pane pane = 0; pane < PANE_COUNT; pane++)
        if (layout->panes[pane].left > 0)
            paint_divider(cells, layout->panes[pane], layout->title.top + 1,
                          layout->panes[PANE_TIMELINE].top);

    struct strip title = strip_in(cells, &desk->hotspots, layout->title, 0);
    struct strip status = inset_strip(desk, cells, layout->status);
    struct strip keys = inset_strip(desk, cells, layout->keys);
    paint_title(desk, shown, &title);
    if (desk->prompt.open) {
        prompt_paint_advice(&desk->prompt, desk->debugger, &status);
        prompt_paint(&desk->prompt, &keys);
    } else {
        paint_status(desk, &status);
        keys_paint_hints(&keys);
    }
    if (desk->showing_keys)
        keys_paint_help(desk, cells);
}
