/* The arrows out of the selection's state, each beside the condition that holds it back. */
#ifndef WEASELS_UI_DEBUGGER_PANES_ARROWS_H
#define WEASELS_UI_DEBUGGER_PANES_ARROWS_H

#include "ui/debugger/panes/panes.h"

/* Those of the selection, which is there. Empty if they cannot be found quickly. */
const struct obstacles *obstacles_recall(struct debugger_ui *ui, const struct entity *entity);

/* Paints them from row `-top` of the box on, as far as they fit, and gives the rows that those
 * take. Without cells it only measures. With `briefly`, each has one row. */
int32_t arrows_paint(struct cells *cells, struct box box, const struct machine *machine,
                     const struct obstacles *obstacles, int32_t top, bool briefly);

#endif
