/* What the editor holds while a grid is open, and the one way by which its text is changed. */
#ifndef WEASELS_UI_EDIT_GRID_TOOLS_GRID_TOOLS_H
#define WEASELS_UI_EDIT_GRID_TOOLS_GRID_TOOLS_H

#include "ui/edit/grid/looks/look.h"
#include "ui/edit/state/editor.h"

enum grid_tool {
    GRID_BRUSH,
    GRID_LINE,
    GRID_OUTLINE,
    GRID_BOX,
    GRID_FILL,
    GRID_ERASER,
    GRID_SELECT,
    GRID_WIRE,
    GRID_TUNNEL,
    GRID_TOOL_COUNT,
};

enum grid_gesture {
    GRID_AT_REST,
    GRID_USING,    /* the tool, from `anchor` along `walk` */
    GRID_CARRYING, /* the selection, or else the actor at `anchor` */
};

enum { RECENT_BRUSHES = 9 };

struct grid_tools {
    const struct grid_look *look;
    enum grid_tool tool;
    struct grid_brush brush;
    struct brush_list palette;
    /* Each keeps its number until it is the one that has gone longest unused. */
    struct recent_brush {
        struct grid_brush brush;
        int32_t used_at;
    } recents[RECENT_BRUSHES];
    int32_t uses;
    struct box selection; /* or empty */

    enum grid_gesture gesture;
    struct point anchor;
    struct cell_list walk;
    bool copies;      /* what is carried */
    bool is_pressing; /* the mouse began it, and has not been let go */
    enum wiring_result wiring;

    struct plan_losses losses; /* of the unsettled change */
    struct plan *plan;
    uint64_t edition; /* of the draft, when the plan was read */
    const char *choices[MOST_FACETS][MOST_FACET_VALUES + 1]; /* for a form's rows */
    char complaint[COMPLAINT_SIZE];
};

static inline struct grid_tools *grid_tools(const struct editor *editor)
{
    return editor->tools;
}

static inline const struct grid_kit *edited_kit(const struct editor *editor)
{
    return grid_tools(editor)->look->kit;
}

static inline bool grid_has_selection(const struct editor *editor)
{
    return !box_is_empty(grid_tools(editor)->selection);
}

/* The text as it stands. It lasts until the text changes and this is called again. */
const struct plan *grid_plan(const struct editor *editor);

/* The cursor, which may have been left off a map that has just shrunk, and what is there. */
struct point grid_cursor(const struct editor *editor);
const struct plan_cell *grid_cell(const struct editor *editor);

/* Drops any unsettled change, and gives a plan to make another in. */
struct plan *grid_begin(struct editor *editor);

/* Makes the text say what the plan does, and frees it. Gives NULL, or else why it cannot. */
const char *grid_write(struct editor *editor, struct plan *plan);

/* Tells the author of anything else that went with the last change. */
void grid_tell_losses(struct editor *editor);

/* grid_write, which tells the author of a refusal. */
void grid_show(struct editor *editor, struct plan *plan);

/* editor_commit, and grid_tell_losses. */
void grid_commit(struct editor *editor, const char *label);

/* A copy of the complaint, which outlasts the words. */
const char *grid_complain(struct editor *editor, const struct words *words);

/* It joins the recent ones, and the tool becomes one that paints. */
void grid_take_brush(struct editor *editor, struct grid_brush brush);

#endif
