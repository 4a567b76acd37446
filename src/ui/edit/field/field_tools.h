/* The state of the editor in a field. */
#ifndef WEASELS_UI_EDIT_FIELD_FIELD_TOOLS_H
#define WEASELS_UI_EDIT_FIELD_FIELD_TOOLS_H

#include "edit/field/thing.h"
#include "ui/edit/state/editor.h"
#include "worlds/field/level/field_level.h"

enum field_gesture {
    GESTURE_NONE,
    GESTURE_AIM,     /* a shape has been picked from the palette, and has no first point yet */
    GESTURE_SPAN,    /* a new box follows the cursor with its far corner */
    GESTURE_TRACE,   /* a new line or polygon follows it with its next point */
    GESTURE_PLACE,   /* something new follows it whole */
    GESTURE_MOVE,    /* so does something that was there */
    GESTURE_RESHAPE, /* one of its handles does */
};

/* A line that the palette can add, but for its numbers. */
struct stencil {
    struct thing_type type;
    char key[24];
    char before[WORD_SIZE], after[WORD_SIZE]; /* the words on each side of the numbers */
};

struct field_tools {
    int32_t chosen; /* a line, or 0 */
    /* By these it is found again when other lines come or go. */
    uint64_t chosen_hash;
    struct point chosen_from; /* the cursor */
    int32_t line_count;
    enum field_gesture gesture;
    struct thing held;   /* as the text has it now, during a gesture */
    struct thing before; /* as it was when the cursor was at `grip`; the fixed points of a trace */
    struct point grip, last_cursor;
    int32_t handle;
    bool is_dragged;         /* the gesture ends when the button comes up */
    bool was_chosen;         /* before that button went down */
    struct stencil stencil;  /* the last one used; its key is empty if none has been */
    struct stencil *palette; /* while it is open */
    size_t palette_count, palette_capacity;
    int32_t last_picked; /* from it */
    char scene_key[24];  /* of the line in [scenes] whose file is being asked for */
    const char *variant_names[MOST_VARIANTS + 1]; /* for a form's choices */
};

static inline struct field_tools *field_tools(const struct editor *editor)
{
    return editor->tools;
}

/* NULL if the text gives no level. */
static inline const struct field_level *edited_field(const struct editor *editor)
{
    return (const struct field_level *)editor_level(editor);
}

/* False if nothing is chosen. */
static inline bool chosen_thing(const struct editor *editor, struct thing *thing)
{
    return thing_at_line(*editor_text(editor), field_tools(editor)->chosen, thing);
}

#endif
