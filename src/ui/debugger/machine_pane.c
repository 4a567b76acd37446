/* The selection's state machine, with its state lit and its last transition explained. */
#include "debug/diagram.h"
#include "ui/debugger/panes.h"
#include "ui/widgets/panel.h"

static struct pen pen_of(enum chart_ink ink)
{
    const struct pen pens[] = {
        [INK_NONE] = PEN_TEXT,
        [INK_ARROW] = {GREY(12), COLOUR_PANEL, 0},
        [INK_OPEN_ARROW] = PEN_COOL,
        [INK_TAKEN_ARROW] = PEN_KEY,
        [INK_BORDER] = {GREY(15), COLOUR_PANEL, 0},
        [INK_PRESENT_BORDER] = PEN_GOOD,
        [INK_STATE] = PEN_TEXT,
        [INK_PRESENT_STATE] = PEN_CHIP(COLOUR_GOOD),
    };
    return pens[ink];
}

static void paint_figure(const struct diagram_plan *plan, struct diagram_lights lights,
                         struct cells *cells, struct box box)
{
    struct chart chart = diagram_draw(plan, lights, box.width, box.height);
    struct box shown = box_centred(box, chart.columns, chart.rows);
    int32_t cut = (chart.columns - shown.width) / 2;
    for (int32_t y = 0; y < shown.height; y++)
        for (int32_t x = 0; x < shown.width; x++) {
            struct stroke stroke = chart_at(&chart, (struct point){cut + x, y});
            if (stroke.ink != INK_NONE)
                cells_put(cells, (struct point){shown.left + x, shown.top + y}, stroke.glyph,
                          pen_of(stroke.ink));
        }
    chart_free(&chart);
}

void machine_pane_paint(struct desk *desk, struct strip *heading, struct box box)
{
    struct debugger *debugger = desk->debugger;
    const struct sim *sim = debugger->cursor.now.sim;
    const struct entity *entity = subject_find(debugger->focus, sim);
    const struct happening *turn =
        turning_memo_recall(&desk->memo, debugger->focus, &debugger->cursor, debugger->runs);
    const struct entity_type *type = entity ? sim_type(sim, entity) : turn ? turn->type : NULL;
    struct box inside = {box.left + 1, box.top, box.width - 2, box.height};
    if (!type) {
        paragraph_paint(heading->cells, box_centred(inside, 34, 2), PEN_QUIET,
                        debugger->focus.id == NOBODY ? "Nobody is selected. Press Tab, or click."
                                                     : "The selection is not here at this time.");
        return;
    }
    if (desk->plan.machine != type->machine)
        diagram_plan_make(&desk->plan, type->machine);
    strip_text(heading, PEN_TEXT, "%s ", subject_format(debugger->focus, type).text);

    struct diagram_lights lights = {entity ? entity->state : turn->state, {0}};
    if (turn && turn->kind == EVENT_TRANSITION)
        lights.taken = turn->transition;
    int32_t caption_rows = box.height < 12 ? 1 : box.width < 64 ? 3 : 2;
    box.height -= caption_rows;
    paint_figure(&desk->plan, lights, heading->cells, box);
    struct box caption = {inside.left, box.top + box.height, inside.width, caption_rows};
    if (turn)
        paragraph_paint(heading->cells, caption, (struct pen){COLOUR_GOLD, COLOUR_PANEL, 0},
                        turning_point_sentence(turn).text);
    else
        paragraph_paint(heading->cells, caption, PEN_QUIET,
                        "No transition lately; w looks further back.");
}
