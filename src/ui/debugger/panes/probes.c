/* This tic's probes so far, among its other events. */
#include <inttypes.h>

#include "ui/debugger/panes/panes.h"
#include "ui/widgets/panel.h"

enum { WIDE_ROW = 56, LONGEST_PROBE_ROW = 42 };

static void paint_who(const struct recorded_event *recorded, bool wide, struct pen pen,
                      struct strip *strip)
{
    if (!recorded->type)
        strip_text(strip, pen, wide ? "%-15s" : "%-4s",
                   recorded_event_is_players(recorded) ? "you" : "map");
    else if (wide)
        strip_text(strip, pen, "%-11.11s %-3" PRId32, recorded->type->name, recorded->who.id);
    else
        strip_text(strip, pen, "%c%-3" PRId32, family_names[recorded->who.family][0],
                   recorded->who.id);
}

/* Text runs on into as many as `rows`. Returns how many it took. */
static int32_t paint_event(const struct debugger_ui *ui, const struct recorded_event *recorded,
                           struct strip *strip, int32_t rows)
{
    const struct debugger *debugger = ui->debugger;
    bool latest = recorded == cursor_event(&debugger->cursor);
    bool own = subject_same(recorded->who, debugger->selection) || !recorded->type;
    struct pen pen = own ? PEN_TEXT : PEN_QUIET;
    if (latest)
        pen = PEN_STRONG;
    bool wide = strip_room(strip) >= WIDE_ROW;
    strip_text(strip, PEN_KEY, latest ? "▸" : " ");
    paint_who(recorded, wide, own ? PEN_COOL : PEN_FAINT, strip);
    if (recorded->kind != EVENT_PROBE) {
        struct recorded_event_text line = recorded_event_format(recorded, debugger_world(debugger));
        struct box room = {strip->left, strip->row, strip_room(strip), rows};
        if (recorded->kind != EVENT_FACT)
            pen = PEN_KEY;
        if (paragraph_rows(line.text, room.width) <= rows)
            return paragraph_paint(strip->cells, room, pen, line.text);
        strip_text(strip, pen, "%s", line.text);
        return 1;
    }
    struct probe probe = recorded->probe;
    strip->right = min32(strip->right, strip->left + LONGEST_PROBE_ROW);
    strip_right(strip, (struct pen){probe.solid ? COLOUR_BAD : COLOUR_MISS, COLOUR_PANEL, 0},
                probe.solid ? " ■ hit  " : " ⋮ miss ");
    strip_text(strip, pen, "%-8s %" PRId32 ",%" PRId32 " ",
               debugger_world(debugger)->probe_names[probe.name], probe.box.left, probe.box.top);
    if (probe.met)
        strip_text(strip, pen, "%s", probe.met);
    else
        strip_text(strip, pen, "%" PRId32 "x%" PRId32, probe.box.width, probe.box.height);
    return 1;
}

/* The row to keep in view: where the cursor is, or else the selection's last. */
static int32_t row_of_interest(const struct debugger *debugger)
{
    const struct journal *tic = &debugger->cursor.tic;
    for (size_t i = tic->count; !cursor_event(&debugger->cursor) && i-- > 0;)
        if (subject_same(tic->items[i].who, debugger->selection))
            return (int32_t)i;
    return (int32_t)tic->count - 1;
}

void probes_pane_paint(struct debugger_ui *ui, struct strip *heading, struct box box)
{
    const struct journal *tic = &ui->debugger->cursor.tic;
    int32_t count = (int32_t)tic->count;
    int32_t lowest = max32(0, count - box.height);
    int32_t usual = clamp32(row_of_interest(ui->debugger) + 1 - box.height, 0, lowest);
    int32_t top = clamp32(usual + ui->scroll[PANE_PROBES], 0, lowest);
    ui->scroll[PANE_PROBES] = top - usual;
    heading_note_more(heading, top, lowest - top);
    int32_t spare = max32(0, box.height - count);
    for (int32_t i = top, row = 0; i < count && row < box.height; i++) {
        struct strip strip = strip_in(heading->cells, NULL, box, row);
        int32_t rows = paint_event(ui, &tic->items[i], &strip, 1 + spare);
        hotspots_add(&ui->hotspots, (struct box){box.left, strip.row, box.width, rows},
                     PRESS_ITEM + (uint32_t)i);
        spare -= rows - 1;
        row += rows;
    }
    if (count == 0) {
        struct strip strip = strip_in(heading->cells, NULL, box, 0);
        strip_text(&strip, PEN_QUIET, " None so far in this tic.");
    }
}
