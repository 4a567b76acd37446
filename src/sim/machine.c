#include "sim/machine.h"

const struct edge *machine_edge(const struct machine *machine, int32_t state, int32_t cause)
{
    for (size_t i = 0; i < machine->edge_count; i++) {
        const struct edge *edge = &machine->edges[i];
        if (edge->cause == cause && (edge->from & STATE_BIT(state)))
            return edge;
    }
    return NULL;
}
