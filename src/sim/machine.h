/* State machines as data. The simulation obeys these tables, and the debugger draws them. */
#ifndef WEASELS_SIM_MACHINE_H
#define WEASELS_SIM_MACHINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Every machine's causes begin with one that means "nothing happened", and has no edge. */
enum { CAUSE_NONE = 0, MOST_CAUSES = 32 };

#define STATE_BIT(state) (UINT32_C(1) << (state))
#define CAUSE_BIT(cause) (UINT32_C(1) << (cause))
#define PROBE_BIT(name) (UINT32_C(1) << (name))

/* An edge back to the same state (a turn at a wall, say) is reported but keeps the timer. */
struct edge {
    uint32_t from; /* a set of STATE_BITs */
    int32_t cause;
    int32_t to;
};

struct cause {
    const char *name;   /* short enough to label an arrow: "fell-far" */
    const char *reason; /* completes "because": "it had fallen far enough to need its umbrella" */

    /* The rest are optional, and only for explaining. */
    uint32_t on_hit, on_miss; /* the PROBE_BITs of those that decide it, by what they must find */
    const char *probe_says;   /* why not, when one of those finds the opposite */
    const char *unmet;        /* why not, when no rule has said: "nothing has thrown it" */
    bool routine;             /* it is no turning point in a story */
};

struct machine {
    const char *const *states; /* ends with NULL; state 0 is the first state */
    const struct cause *causes;
    const struct edge *edges;
    size_t edge_count;
};

/* NULL if the cause does nothing in that state. */
const struct edge *machine_edge(const struct machine *machine, int32_t state, int32_t cause);

#endif
