/* The selection's state machine, with its state lit, its last transition explained, and what
 * keeps it from the next. */
#include "base/table.h"
#include "debug/diagram/diagram.h"
#include "debug/diagram/layout.h"
#include "ui/debugger/panes/arrows.h"
#include "ui/debugger/panes/panes.h"
#include "ui/debugger/panes/scene_listing.h"
#include "ui/widgets/panel.h"

enum { SCENE_FIGURE_ROWS = 7, ARROW_ROWS = 3, ROOMY_ROWS = 4, WIDE = 70 };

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

static bool highlights_same(struct diagram_highlight a, struct diagram_highlight b)
{
    return a.state == b.state && a.taken.from == b.taken.from && a.taken.edge == b.taken.edge;
}

/* In a narrow pane it leaves rows for some arrows, if the machine is small enough. */
static void recall_figure(struct figure_cache *cache, const struct machine *machine,
                          struct diagram_highlight highlight, struct extent room)
{
    if (cache->plan.machine != machine)
        diagram_plan_make(&cache->plan, machine);
    else if (highlights_same(cache->highlight, highlight) && cache->room.width == room.width &&
             cache->room.height == room.height)
        return;
    cache->highlight = highlight;
    cache->room = room;
    if (room.width < WIDE && room.height > SCENE_FIGURE_ROWS) {
        struct diagram_layout layout;
        diagram_layout_make(&layout, &cache->plan, room.width, room.height - ARROW_ROWS);
        room.height -= layout.rows <= room.height - ARROW_ROWS ? ARROW_ROWS : 0;
    }
    chart_free(&cache->chart);
    cache->chart = diagram_draw(&cache->plan, highlight, room.width, room.height);
    cache->drawn = chart_extent(&cache->chart);
}

/* At the top of the box. Gives the rows that it took. */
static int32_t paint_figure(const struct figure_cache *figure, struct cells *cells, struct box box)
{
    const struct chart *chart = &figure->chart;
    struct box shown = box_centred(box, chart->columns, figure->drawn.height);
    int32_t cut = (chart->columns - shown.width) / 2;
    for (int32_t y = 0; y < shown.height; y++)
        for (int32_t x = 0; x < shown.width; x++) {
            struct chart_cell cell =
                chart_at(chart, (struct point){cut + x, figure->drawn.top + y});
            if (cell.ink != INK_NONE)
                cells_put(cells, (struct point){shown.left + x, box.top + y}, cell.glyph,
                          pen_of(cell.ink));
        }
    return shown.height;
}

static void paint_state(struct cells *cells, struct box box, const struct machine *machine,
                        int32_t state, const char *advice)
{
    struct strip strip = strip_in(cells, NULL, box, 0);
    strip_text(&strip, PEN_CHIP(COLOUR_GOOD), " %s ", machine->states[state]);
    strip_text(&strip, PEN_QUIET, " %s", advice);
}

static void paint_all_arrows(struct debugger_ui *ui, const struct entity *entity,
                             struct strip *heading, struct box box)
{
    const struct machine *machine = sim_type(ui->debugger->cursor.now.sim, entity)->machine;
    const struct obstacles *obstacles = obstacles_recall(ui, entity);
    paint_state(heading->cells, box, machine, entity->state, "Why not? (n for the figure)");
    box = box_below(box, 1);
    int32_t rows = arrows_paint(NULL, (struct box){.width = box.width, .height = INT16_MAX},
                                machine, obstacles, 0, false);
    int32_t *top = &ui->scroll[PANE_MACHINE];
    *top = clamp32(*top, 0, max32(0, rows - box.height));
    arrows_paint(heading->cells, box, machine, obstacles, *top, false);
    heading_note_more(heading, *top, rows - *top - box.height);
}

/* In whatever rows are left: whole if the first fits, and otherwise a row each. */
static void paint_some_arrows(struct debugger_ui *ui, const struct entity *entity,
                              struct cells *cells, struct box box)
{
    const struct machine *machine = sim_type(ui->debugger->cursor.now.sim, entity)->machine;
    if (box.height >= ROOMY_ROWS) {
        paint_state(cells, box, machine, entity->state, "Why not? (n for all)");
        box = box_below(box, 1);
    }
    if (box.height > 0)
        arrows_paint(cells, box, machine, obstacles_recall(ui, entity), 0,
                     box.height < (box.width >= WIDE ? ROOMY_ROWS : 2));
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
    strip_text(heading, PEN_TEXT, "%s ", subject_format(debugger->selection, type).text);

    struct diagram_highlight highlight = {entity ? entity->state : change->state, {0}};
    if (change && change->kind == EVENT_TRANSITION)
        highlight.taken = change->transition;
    if (entity && ui->showing_obstacles) {
        paint_all_arrows(ui, entity, heading, box);
        return;
    }

    bool is_scene = entity && type->family == FAMILY_SCENE;
    int32_t caption_rows = caption_rows_for(box);
    struct box figure = {box.left, box.top, box.width, box.height - caption_rows};
    if (is_scene)
        figure.height = min32(figure.height, SCENE_FIGURE_ROWS);
    recall_figure(&ui->figure, type->machine, highlight,
                  (struct extent){figure.width, figure.height});
    box = box_below(box, paint_figure(&ui->figure, heading->cells, figure));
    struct box caption = {inside.left, box.top, inside.width, caption_rows};
    if (is_scene) {
        scene_listing_paint(ui, entity, heading, box);
        return;
    }
    int32_t used = change ? paragraph_paint(heading->cells, caption,
                                            (struct pen){COLOUR_GOLD, COLOUR_PANEL, 0},
                                            last_change_sentence(change, false).text)
                          : paragraph_paint(heading->cells, caption, PEN_QUIET,
                                            "No transition lately; w looks further back.");
    if (entity)
        paint_some_arrows(ui, entity, heading->cells, box_below(box, min32(used, caption_rows)));
}
