/* What every level has. Each world's own level begins with this, and none changes once loaded. */
#ifndef WEASELS_SIM_LEVEL_H
#define WEASELS_SIM_LEVEL_H

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"
#include "sim/command.h"

enum { MOST_ACTORS = 10000, MOST_OBJECTS = 1000, HARDEST = 5 };

/* Each gives away more than the one before. */
enum hint_step { HINT_NUDGE, HINT_IDEA, HINT_FIRST_MOVE, HINT_STEP_COUNT };

struct level {
    const struct world *world;
    char *title, *hint;           /* never NULL, and safe to print */
    char *steps[HINT_STEP_COUNT]; /* safe to print; NULL where it has none */
    int32_t difficulty;           /* from 1 to HARDEST; 0 if it does not say */
    int32_t width, height;        /* in pixels or cells */
    int32_t seconds;              /* 0 if untimed */
    int32_t par;     /* a result worth a mark: tools used, or a burrow's seconds; 0 if none */
    bool sandbox;    /* it can be neither won nor lost */
    uint64_t digest; /* of all that bears on play, however the file is spelt */
    uint64_t sources_digest; /* of the text files that it names, such as scenes; 0 if none */
    struct input *solution;  /* the winning inputs that its own file carries, or NULL */
    size_t solution_count;
};

static inline struct box level_bounds(const struct level *level)
{
    return (struct box){0, 0, level->width, level->height};
}

void level_free(struct level *level);

#endif
