/* The panes. Each paints within a box, and may add to the heading above it. */
#ifndef WEASELS_UI_DEBUGGER_PANES_PANES_H
#define WEASELS_UI_DEBUGGER_PANES_PANES_H

#include "ui/debugger/state/debugger_ui.h"

typedef void pane_painter(struct debugger_ui *ui, struct strip *heading, struct box box);

pane_painter world_pane_paint, machine_pane_paint, phases_pane_paint, probes_pane_paint,
    inspector_pane_paint, log_pane_paint, inputs_pane_paint, route_pane_paint, timeline_pane_paint;

struct pane_type {
    const char *name;
    pane_painter *paint;
    char key; /* that chooses it; 0 if it has no tab */
    bool scrolls;
};

extern const struct pane_type pane_types[PANE_COUNT];

/* The left button selects, and the right asks who last changed the terrain there. */
void world_pane_click(struct debugger_ui *ui, struct point cell, enum mouse_button button);
void world_pane_zoom(struct debugger_ui *ui, int32_t steps);
void world_pane_pan(struct debugger_ui *ui, struct point direction);

void inputs_pane_use_mouse(struct debugger_ui *ui, const struct input_event *event);

/* The rows that it would like, with its heading. */
int32_t route_pane_rows(const struct debugger_ui *ui, int32_t width);

/* The index of the last turning point that is not after the present, or else 0. */
size_t route_pane_present(const struct debugger_ui *ui, const struct route *route);
void route_pane_go(struct debugger_ui *ui, size_t index);

void timeline_pane_seek(struct debugger_ui *ui, int32_t column);

/* Notes in a heading that there are more rows above or below. */
void heading_note_more(struct strip *heading, int32_t above, int32_t below);

#endif
