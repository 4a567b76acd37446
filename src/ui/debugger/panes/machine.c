/* The selection's state machine, with its state lit and its last transition explained. */
#include "base/table.h"
#include "debug/diagram/diagram.h"
#include "ui/debugger/panes/panes.h"
#include "ui/widgets/panel.h"

static struct pen pen_of(enum chart_ink ink)
{
    TABLE_BEGIN(pens);
    const struct pen pens[] = {
        [ROW(INK_NONE)] = PEN_TEXT,
        [ROW(INK_ARROW)] = {GREY(12), COLOUR_PANEL, 0},
        [ROW(INK_OPEN_ARROW)] = PEN_COOL,
        [ROW(INK_TAKEN_ARROW)] = PEN_KEY,
        [ROW(INK_BORDER)] = {GREY(15), COLOUR_PANEL, 0},
        [ROW(INK_PRESENT_BORDER)] = PEN_GOOD,
        [ROW(INK_STATE)] = PEN_TEXT,
        [ROW(INK_PRESENT_STATE)] = PEN_CHIP(COLOUR_GOOD),
    };
    TABLE_END(pens, CHART_INK_COUNT);
    return pens[ink];
}

static void paint_figure(const struct diagram_plan *plan, struct diagram_highlight highlight,
                         struct cells *cells, struct box box)
{
    struct chart chart = diagram_draw(plan, highlight, box.width, box.height);
    struct box shown = box_centred(box, chart.columns, chart.rows);
    int32_t cut = (chart.columns - shown.width) / 2;
    for (int32_t y = 0; y < shown.height; y++)
        for (int32_t x = 0; x < shown.width; x++) {
            struct chart_cell cell = chart_at(&chart, (struct point){cut + x, y});
            if (cell.ink != INK_NONE)
                cells_put(cells, (struct point){shown.left + x, shown.top + y}, cell.glyph,
                          pen_of(cell.ink));
        }
    chart_free(&chart);
}

static int32_t caption_rows_for(struct box box)
{
    if (box.height < 12)
        return 1;
    return box.width < 64 ? 3 : 2;
}

void machine_pane_paint(struct debugger_ui *ui, struct strip *heading, struct box box)
{
    struct debugger *debugger = ui->debugger;
    const struct sim *sim = debugger->cursor.now.sim;
    const struct entity *entity = subject_find(debugger->selection, sim);
    const struct recorded_event *change = last_change_recall(&ui->last_change, debugger->selection,
                                                             &debugger->cursor, debugger->runs);
    struct box inside = {box.left + 1, box.top, box.width - 2, box.height};
    if (!entity && !change) {
        paragraph_paint(heading->cells, box_centred(inside, 34, 2), PEN_QUIET,
                        debugger->selection.id == NOBODY
                            ? "Nobody is selected. Press Tab, or click."
                            : "The selection is not here at this time.");
        return;
    }
    const struct entity_type *type = entity ? sim_type(sim, entity) : change->type;
    if (ui->plan.machine != type->machine)
        diagram_plan_make(&ui->plan, type->machine);
    strip_text(heading, PEN_TEXT, "%s ", subject_format(debugger->selection, type).text);

    struct diagram_highlight highlight = {entity ? entity->state : change->state, {0}};
    if (change && change->kind == EVENT_TRANSITION)
        highlight.taken = change->transition;
    int32_t caption_rows = caption_rows_for(box);
    box.height -= caption_rows;
    paint_figure(&ui->plan, highlight, heading->cells, box);
    struct box caption = {inside.left, box.top + box.height, inside.width, caption_rows};
    if (change)
        paragraph_paint(heading->cells, caption, (struct pen){COLOUR_GOLD, COLOUR_PANEL, 0},
                        last_change_sentence(change).text);
    else
        paragraph_paint(heading->cells, caption, PEN_QUIET,
                        "No transition lately; w looks further back.");
}
