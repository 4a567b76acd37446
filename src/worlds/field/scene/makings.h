/* What scenes have yet to make, which a goal may be counting on. */
#ifndef WEASELS_WORLDS_FIELD_SCENE_MAKINGS_H
#define WEASELS_WORLDS_FIELD_SCENE_MAKINGS_H

#include "worlds/field/state/field.h"

struct making_sink {
    /* If it `repeats`, there may be any number of it. */
    void (*take)(void *context, const struct placement *made, bool repeats);
    void *context;
};

/* It errs only toward more: while there is any actor, every area is taken to be within reach. */
void makings_foresee(const struct field *field, struct making_sink sink);

enum { ENDLESS_MAKINGS = INT32_MAX };

/* How many of a kind that comes to. */
int32_t makings_to_come(const struct field *field, enum field_kind kind);

#endif
