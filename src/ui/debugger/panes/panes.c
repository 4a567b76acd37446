#include "ui/debugger/panes/panes.h"

#include <inttypes.h>

#include "base/table.h"

TABLE_BEGIN(pane_types);
const struct pane_type pane_types[] = {
    [ROW(PANE_MACHINE)] = {"Machine", machine_pane_paint, .key = '1', .scrolls = true},
    [ROW(PANE_PHASES)] = {"Phases", phases_pane_paint, .key = '2', .scrolls = true},
    [ROW(PANE_PROBES)] = {"Probes", probes_pane_paint, .key = '3', .scrolls = true},
    [ROW(PANE_INSPECTOR)] = {"Inspector", inspector_pane_paint, .key = '4', .scrolls = true},
    [ROW(PANE_LOG)] = {"Log", log_pane_paint, .key = '5', .scrolls = true},
    [ROW(PANE_WORLD)] = {"World", world_pane_paint, .key = '6'},
    [ROW(PANE_INPUTS)] = {"Inputs", inputs_pane_paint, .key = '7', .scrolls = true},
    [ROW(PANE_ROUTE)] = {"Route", route_pane_paint, .key = 0},
    [ROW(PANE_TIMELINE)] = {"Timeline", timeline_pane_paint, .key = 0},
};
TABLE_END(pane_types, PANE_COUNT);

void heading_note_more(struct strip *heading, int32_t above, int32_t below)
{
    if (below > 0)
        strip_right(heading, PEN_QUIET, " ↓%" PRId32 " ", below);
    if (above > 0)
        strip_right(heading, PEN_QUIET, " ↑%" PRId32 " ", above);
}
