/* Named times, which all the branches of a run share. */
#ifndef WEASELS_DEBUG_ENGINE_MARKS_H
#define WEASELS_DEBUG_ENGINE_MARKS_H

#include "debug/engine/label.h"
#include "debug/travel/cursor.h"

enum { MOST_MARKS = 100 };

struct mark {
    struct label name;
    struct position at;
    uint64_t edition; /* a place within a frame means nothing in any other */
};

/* Start it zeroed. They are in the order that they were last set. */
struct marks {
    struct mark items[MOST_MARKS];
    size_t count;
};

/* NULL if there is none of that name. */
const struct mark *marks_find(const struct marks *marks, const char *name);

/* Moves any of that name. False if there is no room for another. */
bool marks_set(struct marks *marks, struct label name, const struct cursor *cursor);

struct position mark_position(const struct mark *mark, const struct cursor *cursor);

#endif
