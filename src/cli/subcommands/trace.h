/* The JSON Lines that `weasels run` prints. */
#ifndef WEASELS_CLI_SUBCOMMANDS_TRACE_H
#define WEASELS_CLI_SUBCOMMANDS_TRACE_H

#include "sim/sim.h"

/* Start it zeroed. */
struct trace {
    const char **tiles; /* as last printed, in a tiled world */
};

void trace_print_state(struct trace *trace, const struct sim *sim);
void trace_free(struct trace *trace);
void trace_print_result(const struct sim *sim);

#endif
