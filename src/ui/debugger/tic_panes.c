/* The two panes about this tic: its phases, and its probes among its other events. */
#include <inttypes.h>

#include "ui/debugger/panes.h"
#include "ui/widgets/panel.h"

enum { TIME_WIDTH = 9, WIDE_PROBES = 46 };

static void paint_phase(const struct moment *now, const struct phase *phase, frame_count frame,
                        bool under_way, struct strip *strip)
{
    bool here = frame == now->at.frame && phase == now->phase;
    bool done = frame < now->at.frame || (frame == now->at.frame && phase <= now->phase);
    if (here)
        strip_text(strip, PEN_CHIP(under_way ? COLOUR_GOLD : COLOUR_GOOD), "%s%s",
                   under_way ? "▸" : "✓", phase->name);
    else
        strip_text(strip, done ? PEN_TEXT : PEN_FAINT, " %s", phase->name);
}

/* A frame to a row if there are few rows, and else a frame to a column. */
void phases_pane_paint(struct desk *desk, struct strip *heading, struct box box)
{
    const struct cursor *cursor = &desk->debugger->cursor;
    const struct moment *now = &cursor->now;
    int32_t tic = max32(1, clock_tic(now->at.frame));
    bool across = box.height <= FRAMES_PER_TIC;
    int32_t width = min32(16, box.width / FRAMES_PER_TIC);
    for (enum frame_part part = FRAME_FIRST; part <= FRAME_THIRD; part++) {
        frame_count frame = clock_frame(tic, part);
        struct box column = {box.left + 1 + (int32_t)part * width, box.top + (box.height > 12),
                             width - 1, box.height - (box.height > 12)};
        struct strip strip = across ? strip_in(heading->cells, NULL, box, (int32_t)part)
                                    : strip_in(heading->cells, NULL, column, 0);
        strip_text(&strip, frame == now->at.frame ? PEN_KEY : PEN_QUIET, " %-*s", TIME_WIDTH,
                   clock_format(frame).text);
        int32_t row = 1 + (box.height > 12);
        for (const struct phase *phase = now->sim->world->phases; phase->name; phase++, row++) {
            if (!across)
                strip = strip_in(heading->cells, NULL, column, row);
            if (phase_runs_on(phase, part))
                paint_phase(now, phase, frame, !cursor->between_phases, &strip);
            else
                strip_centre(&(struct strip){strip.cells, NULL, strip.row, strip.left,
                                             min32(strip.right, strip.left + 3)},
                             PEN_FAINT, "·");
            if (across && !phase_runs_on(phase, part))
                strip.left = min32(strip.right, strip.left + 1 + cells_text_width(phase->name));
        }
    }
}

static void paint_who(const struct happening *happening, bool wide, struct pen pen,
                      struct strip *strip)
{
    if (!happening->type)
        strip_text(strip, pen, wide ? "%-12s" : "%-4s", "you");
    else if (wide)
        strip_text(strip, pen, "%-8.8s %-3" PRId32, happening->type->name, happening->who.id);
    else
        strip_text(strip, pen, "%c%-3" PRId32, family_names[happening->who.family][0],
                   happening->who.id);
}

/* Text runs on into as many as `rows`. Returns how many it took. */
static int32_t paint_happening(const struct desk *desk, const struct happening *happening,
                               struct strip *strip, int32_t rows)
{
    const struct debugger *debugger = desk->debugger;
    bool latest = happening == cursor_happening(&debugger->cursor);
    bool own = subject_same(happening->who, debugger->focus) || !happening->type;
    struct pen pen = latest ? PEN_STRONG : own ? PEN_TEXT : PEN_QUIET;
    bool wide = strip_room(strip) >= WIDE_PROBES;
    strip_text(strip, PEN_KEY, latest ? "▸" : " ");
    paint_who(happening, wide, own ? PEN_COOL : PEN_FAINT, strip);
    if (happening->kind != EVENT_PROBE) {
        struct happening_text line = happening_format(happening, debugger_world(debugger));
        struct box room = {strip->left, strip->row, strip_room(strip), rows};
        pen = happening->kind == EVENT_FACT ? pen : PEN_KEY;
        if (paragraph_rows(line.text, room.width) <= rows)
            return paragraph_paint(strip->cells, room, pen, line.text);
        strip_text(strip, pen, "%s", line.text);
        return 1;
    }
    struct probe probe = happening->probe;
    strip_right(strip, (struct pen){probe.solid ? COLOUR_HIT : COLOUR_MISS, COLOUR_PANEL, 0},
                probe.solid ? " ■ hit  " : " ⋮ miss ");
    strip_text(strip, pen, "%-8s %" PRId32 ",%" PRId32 " %" PRId32 "x%" PRId32,
               debugger_world(debugger)->probe_names[probe.name], probe.box.left, probe.box.top,
               probe.box.width, probe.box.height);
    return 1;
}

/* The row to keep in view: where the cursor is, or else the selection's last. */
static int32_t row_of_interest(const struct debugger *debugger)
{
    const struct journal *tic = &debugger->cursor.tic;
    for (size_t i = tic->count; !cursor_happening(&debugger->cursor) && i-- > 0;)
        if (subject_same(tic->items[i].who, debugger->focus))
            return (int32_t)i;
    return (int32_t)tic->count - 1;
}

void probes_pane_paint(struct desk *desk, struct strip *heading, struct box box)
{
    const struct journal *tic = &desk->debugger->cursor.tic;
    int32_t count = (int32_t)tic->count;
    int32_t lowest = max32(0, count - box.height);
    int32_t usual = clamp32(row_of_interest(desk->debugger) + 1 - box.height, 0, lowest);
    int32_t top = clamp32(usual + desk->scroll[PANE_PROBES], 0, lowest);
    desk->scroll[PANE_PROBES] = top - usual;
    heading_note_more(heading, top, lowest - top);
    int32_t spare = max32(0, box.height - count);
    for (int32_t i = top, row = 0; i < count && row < box.height; i++) {
        struct strip strip = strip_in(heading->cells, NULL, box, row);
        int32_t rows = paint_happening(desk, &tic->items[i], &strip, 1 + spare);
        hotspots_add(&desk->hotspots, (struct box){box.left, strip.row, box.width, rows},
                     PRESS_ITEM + (uint32_t)i);
        spare -= rows - 1;
        row += rows;
    }
    if (count == 0) {
        struct strip strip = strip_in(heading->cells, NULL, box, 0);
        strip_text(&strip, PEN_QUIET, " None so far in this tic.");
    }
}
