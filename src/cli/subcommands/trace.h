/* The JSON Lines that `weasels run` prints. */
#ifndef WEASELS_CLI_SUBCOMMANDS_TRACE_H
#define WEASELS_CLI_SUBCOMMANDS_TRACE_H

#include "sim/sim.h"

/* Start it zeroed. Little changes from one frame to the next, so it keeps what it last printed. */
struct trace {
    struct traced_record *entities[FAMILY_COUNT];
    size_t capacities[FAMILY_COUNT];
    struct traced_record *cells; /* in a tiled world */
    uint8_t *cell_bytes;
};

void trace_print_state(struct trace *trace, const struct sim *sim);
void trace_free(struct trace *trace);
void trace_print_result(const struct sim *sim);

#endif
