#include "debug/engine/edit_log.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"

/* Beyond this many inputs in all, the oldest edits are forgotten. */
enum { MOST_INPUTS_HELD = 4000000 };

static void forget(struct edit_log *log, size_t index)
{
    struct edit *edit = &log->edits[index];
    log->inputs_held -= edit->removed.count + edit->added.count;
    free(edit->removed.items);
    free(edit->added.items);
    memmove(edit, edit + 1, (--log->count - index) * sizeof *edit);
}

void edit_log_free(struct edit_log *log)
{
    while (log->count > 0)
        forget(log, log->count - 1);
    free(log->edits);
    free(log->inputs.items);
}

static struct input_span span_after(struct input_span inputs, size_t count)
{
    return count == 0 ? inputs : (struct input_span){inputs.items + count, inputs.count - count};
}

void edit_log_add(struct edit_log *log, struct input_span inputs, const char *name, bool was_giving)
{
    while (log->count > log->done)
        forget(log, log->count - 1);
    struct edit edit = {inputs_shared_start(input_list_span(&log->inputs), inputs),
                        .was_giving = was_giving};
    text_append(edit.name.text, sizeof edit.name.text, "%s", name);
    struct input_span removed = span_after(input_list_span(&log->inputs), edit.index);
    struct input_span added = span_after(inputs, edit.index);
    size_t shared = inputs_shared_end(removed, added);
    removed.count -= shared;
    added.count -= shared;
    edit.removed = input_list_of(removed);
    edit.added = input_list_of(added);

    log->edits = must(array_reserve(log->edits, &log->capacity, log->count + 1, sizeof edit));
    log->edits[log->count++] = edit;
    log->inputs_held += removed.count + added.count;
    edit_log_redo(log);
    for (; log->inputs_held > MOST_INPUTS_HELD; log->done--)
        forget(log, 0);
}

const struct edit *edit_log_undo(struct edit_log *log)
{
    if (log->done == 0)
        return NULL;
    const struct edit *edit = &log->edits[--log->done];
    input_list_splice(&log->inputs, edit->index, edit->added.count,
                      input_list_span(&edit->removed));
    return edit;
}

const struct edit *edit_log_redo(struct edit_log *log)
{
    if (log->done == log->count)
        return NULL;
    const struct edit *edit = &log->edits[log->done++];
    input_list_splice(&log->inputs, edit->index, edit->removed.count,
                      input_list_span(&edit->added));
    return edit;
}
