/* Where the panes go. */
#ifndef WEASELS_UI_DEBUGGER_STATE_LAYOUT_H
#define WEASELS_UI_DEBUGGER_STATE_LAYOUT_H

#include "sim/world.h"

/* In the order of their tabs. */
enum pane {
    PANE_MACHINE,
    PANE_PHASES,
    PANE_PROBES,
    PANE_INSPECTOR,
    PANE_LOG,
    PANE_WORLD,
    PANE_INPUTS,
    PANE_ROUTE,
    PANE_TIMELINE,
    PANE_COUNT,
};

struct layout {
    bool tabbed;
    struct box panes[PANE_COUNT]; /* each with its heading; empty if it is hidden */
    struct box title, status, keys;
};

/* A small window shows the world and the `chosen` pane. A large one shows all the panes, unless one
 * is chosen to take the machine's place. Choosing the world gives it all the room. */
struct layout layout_make(struct point size, enum pane chosen, const struct world *world);

/* The world at full width, over a route that would like that many rows. */
struct layout layout_for_route(struct point size, int32_t rows);

#endif
