/* What one kind of world adds to the editor. */
#ifndef WEASELS_UI_EDIT_STATE_MODE_H
#define WEASELS_UI_EDIT_STATE_MODE_H

#include "edit/live/reading.h"
#include "ui/widgets/strip.h"
#include "view/paint/painter.h"

struct editor;
struct form_page;

/* A row of a table of keys, which also gives the hints, the help and the menu. Of the rows that
 * have a key, the first that applies takes it. */
struct edit_command {
    uint32_t key, other_key; /* the second may be 0 */
    const char *label;       /* "add"; NULL ends a table */
    const char *about;       /* for the help and the menu; NULL to leave it out of them */
    void (*run)(struct editor *editor);
    bool (*applies)(const struct editor *editor); /* NULL: whenever no gesture is under way */
    bool is_hinted;                               /* it earns a place on the last row */
};

/* A mode keeps its own state in the editor's `tools`. It changes the draft's text, and then calls
 * editor_commit. Until then the change is a gesture's: it is shown and played, but not saved. */
struct edit_mode {
    const struct world *world;
    const char *help; /* a few sentences, mostly on the mouse */
    const struct edit_command *commands;
    /* Optional: keys that `help` or the side panel tells of. True if it was one. */
    bool (*press)(struct editor *editor, uint32_t key);
    const struct form_page *const *pages; /* of the level's form; ends with NULL */
    text_patcher *patch;                  /* optional */

    void *(*start)(struct editor *editor);
    void (*free)(void *tools);

    bool (*is_busy)(const struct editor *editor); /* a gesture is under way */
    /* Ends any gesture. If it `keeps`, what the author has shaped so far is committed. */
    void (*stop)(struct editor *editor, bool keeps);
    void (*after_input)(struct editor *editor); /* optional */
    /* The text has been changed by something else: a form, undo, or another program. */
    void (*after_jump)(struct editor *editor);

    void (*cursor_moved)(struct editor *editor, bool by_mouse);
    /* A press, drag or release of the left button. The cursor has been moved there. */
    void (*mouse)(struct editor *editor, enum input_kind kind);
    /* Likewise a click of the right one. Unless it gives true, the menu then opens. */
    bool (*right_click)(struct editor *editor);

    /* One of the two: what goes over the level and its routes, or else the whole picture. */
    void (*draw)(struct editor *editor, const struct painter *painter);
    void (*paint_picture)(struct editor *editor, struct cells *cells);
    /* What is chosen or being done, after the coordinates. */
    void (*describe)(struct editor *editor, struct strip *strip);

    /* Optional: the line of the text that gives what is chosen, or 0. */
    int32_t (*chosen_line)(const struct editor *editor);

    /* Optional: a panel to the right of the picture, no wider than `room`. It may be 0 wide. */
    int32_t (*side_width)(const struct editor *editor, int32_t room);
    void (*paint_side)(struct editor *editor, struct cells *cells, struct box box);
    /* Optional. A click on a hotspot of its own, PRESS_ITEM + `item`. */
    void (*click_item)(struct editor *editor, int32_t item);
};

#endif
