#include "naming/moment.h"

const char *moment_phase_name(const struct moment *moment)
{
    return moment->phase ? moment->phase->name : "start";
}

const struct phase *phase_ending(const struct world *world, frame_count frame)
{
    const struct phase *last = NULL;
    for (const struct phase *phase = world->phases; frame > 0 && phase->name; phase++)
        if (phase_runs_on(phase, clock_part(frame)))
            last = phase;
    return last;
}
