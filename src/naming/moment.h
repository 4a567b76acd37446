/* Places in a run that are finer than a frame. */
#ifndef WEASELS_NAMING_MOMENT_H
#define WEASELS_NAMING_MOMENT_H

#include "sim/sim.h"

enum { WHOLE_FRAME = INT32_MAX };

/* Just after that many events of the frame. After the last, `event` is always WHOLE_FRAME. */
struct position {
    frame_count frame;
    int32_t event;
};

static inline struct position position_after(frame_count frame)
{
    return (struct position){frame, WHOLE_FRAME};
}

static inline bool position_same(struct position a, struct position b)
{
    return a.frame == b.frame && a.event == b.event;
}

static inline bool position_precedes(struct position a, struct position b)
{
    return a.frame != b.frame ? a.frame < b.frame : a.event < b.event;
}

/* The simulation as it stands at a position. */
struct moment {
    const struct sim *sim;
    struct position at;
    const struct phase *phase; /* running or just run; NULL at the start */
};

const char *moment_phase_name(const struct moment *moment);

/* The phase that ends this frame, or NULL for the start. */
const struct phase *phase_ending(const struct world *world, frame_count frame);

#endif
