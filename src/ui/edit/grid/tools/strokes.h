/* The tools, and the gestures that use them. A gesture's change is made afresh at each step. */
#ifndef WEASELS_UI_EDIT_GRID_TOOLS_STROKES_H
#define WEASELS_UI_EDIT_GRID_TOOLS_STROKES_H

#include "ui/edit/grid/tools/grid_tools.h"

struct grid_tool_type {
    const char *name;
    uint32_t key;
    const char *deed; /* as undo names it */
    const char *help; /* NULL for the look's */
};

extern const struct grid_tool_type grid_tool_types[GRID_TOOL_COUNT];

bool grid_has_tool(const struct editor *editor, enum grid_tool tool);
void grid_take_tool(struct editor *editor, enum grid_tool tool);

/* Starts a gesture of the tool's at the cursor. */
void stroke_start(struct editor *editor);
/* The same, but one that needs only one cell is also finished. */
void stroke_tap(struct editor *editor);

/* Picks up the selection, or else the actor at the cursor, or else that whole cell. */
void stroke_carry(struct editor *editor, bool copies);

/* These three are the mode's. */
void stroke_stop(struct editor *editor, bool keeps);
void stroke_follow_cursor(struct editor *editor, bool by_mouse);
/* True for a click on a selection of one cell, which asks for its details. */
bool stroke_mouse(struct editor *editor, enum input_kind kind);

/* The selection as it is being made or carried. */
struct box stroke_selection(const struct editor *editor);

#endif
