/* Walking and falling for the cat, the triceratops, and a cast that is gathering. */
#ifndef WEASELS_FIELD_FOOTWORK_H
#define WEASELS_FIELD_FOOTWORK_H

#include "field/field.h"

enum stride { STRIDE_TAKEN, STRIDE_WALL, STRIDE_BRINK };

bool footwork_is_clear(const struct field *field, const struct actor *actor, struct point at);
bool footwork_has_ground(const struct field *field, const struct actor *actor);

/* Walks the way it faces, over small steps. It stops at the water's edge, and a triceratops at any
 * cliff. */
enum stride footwork_walk(const struct field *field, struct actor *actor, fixed distance);

/* Flies for some frames, and says whether it has landed. */
bool footwork_fall(const struct field *field, struct actor *actor, struct flight *flight,
                   int32_t frames);

/* The nearest place to `at` with dry ground somewhere under it, or `at` if none is near. */
struct point footwork_refuge(const struct field *field, const struct actor *actor, struct point at);

#endif
