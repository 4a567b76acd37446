#include "debug/engine/branches.h"

#include <assert.h>

void branches_open(struct branches *branches, const struct timeline *timeline)
{
    *branches = (struct branches){.items = {{.name = {"main"}}},
                                  .count = 1,
                                  .current = branches->items,
                                  .edition = timeline_edition(timeline)};
    input_list_splice(&branches->current->log.inputs, 0, 0, timeline_inputs(timeline));
}

void branches_close(struct branches *branches)
{
    while (branches->count > 0)
        edit_log_free(&branches->items[--branches->count].log);
}

struct edit_log *branches_catch_up(struct branches *branches, const struct timeline *timeline)
{
    struct edit_log *log = &branches->current->log;
    if (branches->edition != timeline_edition(timeline) &&
        inputs_parting(input_list_span(&log->inputs), timeline_inputs(timeline)) != INT32_MAX)
        edit_log_add(log, timeline_inputs(timeline), "what was played", false);
    branches->edition = timeline_edition(timeline);
    return log;
}

struct branch *branches_find(struct branches *branches, const char *name)
{
    for (size_t i = 0; i < branches->count; i++)
        if (text_same(branches->items[i].name.text, name))
            return &branches->items[i];
    return NULL;
}

struct branch *branches_add(struct branches *branches, struct label name)
{
    assert(branches->count < MOST_BRANCHES);
    struct branch *branch = &branches->items[branches->count++];
    *branch = (struct branch){.name = name};
    input_list_splice(&branch->log.inputs, 0, 0, input_list_span(&branches->current->log.inputs));
    return branch;
}

void branches_enter(struct branches *branches, struct branch *branch)
{
    if (branch != branches->current)
        branches->previous = branches->current;
    branches->current = branch;
}
