#include "debug/engine/ghost.h"

#include "base/must.h"
#include "debug/travel/scan.h"

void ghost_close(struct ghost *ghost)
{
    timeline_free(ghost->timeline);
    ghost->timeline = NULL;
}

const struct sim *ghost_approach(struct ghost *ghost, const struct branches *branches,
                                 const struct timeline *current, frame_count frame)
{
    if (!ghost_is_wanted(ghost, branches))
        return NULL;
    struct input_span inputs = input_list_span(&branches->previous->log.inputs);
    if (ghost->timeline && inputs_parting(timeline_inputs(ghost->timeline), inputs) != INT32_MAX)
        ghost_close(ghost);
    if (!ghost->timeline)
        ghost->timeline =
            must(timeline_new(timeline_sim(current)->level, inputs, timeline_budget(current) / 4));
    return timeline_approach(ghost->timeline, frame) ? timeline_sim(ghost->timeline) : NULL;
}
