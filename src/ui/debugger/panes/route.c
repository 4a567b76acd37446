/* The turning points of the selection's route, each with the key that goes to it. */
#include "ui/debugger/panes/panes.h"
#include "ui/widgets/panel.h"

enum { MARGIN = 13 };

int32_t route_pane_rows(const struct debugger_ui *ui, int32_t width)
{
    const struct route *route = debugger_ui_route(ui);
    int32_t rows = 1;
    for (size_t i = 0; route && i < route->point_count; i++)
        rows +=
            paragraph_rows(turning_point_format(&route->points[i]).text, max32(1, width - MARGIN));
    return max32(2, rows);
}

size_t route_pane_present(const struct debugger_ui *ui, const struct route *route)
{
    size_t index = route->point_count - 1;
    while (index > 0 && position_precedes(ui->debugger->cursor.now.at, route->points[index].at))
        index--;
    return index;
}

void route_pane_go(struct debugger_ui *ui, size_t index)
{
    const struct route *route = debugger_ui_route(ui);
    if (route && index < route->point_count)
        debugger_ui_return(ui, route->points[index].at);
}

static void paint_point(struct debugger_ui *ui, const struct route *route, size_t index,
                        struct cells *cells, struct box box)
{
    const struct turning_point *point = &route->points[index];
    bool is_present = index == route_pane_present(ui, route);
    int32_t tenths =
        10 * clock_tic(point->at.frame) / debugger_world(ui->debugger)->tics_per_second;
    struct strip strip = strip_in(cells, NULL, box, 0);
    strip_text(&strip, PEN_TEXT, " ");
    strip_text(&strip, is_present ? PEN_CHOSEN : PEN_KEY, " %zu ", index + 1);
    strip_text(&strip, PEN_QUIET, "%4d.%d s ", tenths / 10, tenths % 10);
    struct pen pen = is_present ? PEN_STRONG : PEN_TEXT;
    struct turning_point_text words = turning_point_format(point);
    if (box.height == 1)
        strip_text(&strip, pen, "%s", words.text);
    else
        paragraph_paint(cells, (struct box){strip.left, box.top, strip_room(&strip), box.height},
                        pen, words.text);
    hotspots_add(&ui->hotspots, box, '1' + (uint32_t)index);
}

static int32_t rows_of(const struct route *route, size_t index, struct box box)
{
    return paragraph_rows(turning_point_format(&route->points[index]).text,
                          max32(1, box.width - MARGIN));
}

/* Where there is not room for all to be whole, the present one is. */
void route_pane_paint(struct debugger_ui *ui, struct strip *heading, struct box box)
{
    const struct route *route = debugger_ui_route(ui);
    if (!route)
        return;
    strip_text(heading, PEN_TEXT, "of %s ", subject_format(route->subject, route->type).text);
    const struct sim *last = ui->overview.sim;
    if (last && sim_has_ended(last))
        strip_right(heading, last->state->outcome == OUTCOME_WON ? PEN_GOOD : PEN_BAD, " %s ",
                    last->world->verdict(last));

    size_t present = route_pane_present(ui, route);
    bool all_fit = route_pane_rows(ui, box.width) - 1 <= box.height;
    int32_t spare = box.height - rows_of(route, present, box);
    size_t first = (size_t)clamp32((int32_t)present - spare / 2, 0,
                                   max32(0, (int32_t)route->point_count - 1 - max32(0, spare)));
    for (size_t i = all_fit ? 0 : first; i < route->point_count && box.height > 0; i++) {
        int32_t rows = min32(box.height, all_fit || i == present ? rows_of(route, i, box) : 1);
        paint_point(ui, route, i, heading->cells, (struct box){box.left, box.top, box.width, rows});
        box.top += rows;
        box.height -= rows;
    }
}
