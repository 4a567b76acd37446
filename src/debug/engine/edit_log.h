/* A run's inputs, with the edits that made them what they are. */
#ifndef WEASELS_DEBUG_ENGINE_EDIT_LOG_H
#define WEASELS_DEBUG_ENGINE_EDIT_LOG_H

#include "base/text.h"
#include "history/input_list.h"

/* The inputs from `index` on that the edit put in place of others. */
struct edit {
    size_t index;
    struct input_list removed, added;
    struct short_text name; /* completes "Undid" */
    bool was_giving;        /* the cursor's `giving`, before it */
};

/* Start it zeroed. */
struct edit_log {
    struct input_list inputs; /* as the edits that are done leave them */
    struct edit *edits;
    size_t count, capacity;
    size_t done; /* the rest have been undone */
    size_t inputs_held;
};

void edit_log_free(struct edit_log *log);

/* Records that the inputs have become these, and forgets whatever had been undone. */
void edit_log_add(struct edit_log *log, struct input_span inputs, const char *name,
                  bool was_giving);

/* Each changes `inputs` and gives the edit, or NULL if there is none. */
const struct edit *edit_log_undo(struct edit_log *log);
const struct edit *edit_log_redo(struct edit_log *log);

#endif
