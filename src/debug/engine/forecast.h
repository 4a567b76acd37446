/* How a run comes out, found by running on to its end a slice at a time. */
#ifndef WEASELS_DEBUG_ENGINE_FORECAST_H
#define WEASELS_DEBUG_ENGINE_FORECAST_H

#include <jansson.h>

#include "sim/sim.h"

/* How far past its last input, or its time limit, a run that has not ended is followed. */
enum { FORECAST_SECONDS = 600 };

struct forecast {
    struct sim *sim;
    frame_count horizon;
};

/* Goes on from a copy of that state. The inputs are borrowed. */
struct forecast forecast_open(const struct sim *from, struct input_span inputs);
void forecast_close(struct forecast *forecast);

/* Does one slice, and says whether that was the last. */
bool forecast_advance(struct forecast *forecast);

/* Both tell what it has found so far: "won at 104.2", or "still playing at 900.2". */
struct short_text forecast_format(const struct forecast *forecast);
json_t *forecast_to_json(const struct forecast *forecast);

#endif
