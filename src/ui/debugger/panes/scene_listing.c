#include "ui/debugger/panes/scene_listing.h"

#include "base/table.h"
#include "debug/query/scene_rows.h"

struct listing_view {
    struct cells *cells; /* NULL while it is only measured */
    struct box box;
    int32_t row;
    int32_t present_row;
};

static struct pen pen_of(enum listing_progress progress)
{
    TABLE_BEGIN(pens);
    const struct pen pens[] = {
        [ROW(LISTED_PAST)] = PEN_FAINT,
        [ROW(LISTED_PRESENT)] = PEN_CHIP(COLOUR_GOOD),
        [ROW(LISTED_NEXT)] = PEN_KEY,
        [ROW(LISTED_LATER)] = PEN_TEXT,
    };
    TABLE_END(pens, LISTING_PROGRESS_COUNT);
    return pens[progress];
}

static void add_row(void *context, const struct listing_row *row)
{
    struct listing_view *view = context;
    if (row->progress == LISTED_PRESENT)
        view->present_row = view->row;
    struct strip strip = strip_in(view->cells, NULL, view->box, view->row++);
    if (view->cells && strip_room(&strip) > 0)
        strip_text(&strip, pen_of(row->progress), "%s ", scene_row_format(row).text);
}

void scene_listing_paint(struct debugger_ui *ui, const struct entity *scene, struct strip *heading,
                         struct box box)
{
    const struct sim *sim = ui->debugger->cursor.now.sim;
    struct listing_view measured = {.box = box};
    sim->world->list_scene(sim, scene, &(struct listing_sink){add_row, &measured});
    int32_t lowest = max32(0, measured.row - box.height);
    int32_t usual = clamp32(measured.present_row - box.height / 4, 0, lowest);
    int32_t top = clamp32(usual + ui->scroll[PANE_MACHINE], 0, lowest);
    ui->scroll[PANE_MACHINE] = top - usual;
    heading_note_more(heading, top, lowest - top);
    struct listing_view view = {heading->cells, box, .row = -top};
    sim->world->list_scene(sim, scene, &(struct listing_sink){add_row, &view});
}
