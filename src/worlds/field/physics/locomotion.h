/* Walking and falling for the cat, the triceratops, and a cast that is gathering. */
#ifndef WEASELS_WORLDS_FIELD_PHYSICS_LOCOMOTION_H
#define WEASELS_WORLDS_FIELD_PHYSICS_LOCOMOTION_H

#include "worlds/field/state/field.h"

enum stride { STRIDE_TAKEN, STRIDE_WALL, STRIDE_BRINK };

bool locomotion_is_clear(const struct field *field, const struct actor *actor, struct point at);
bool locomotion_has_ground(const struct field *field, const struct actor *actor);

/* Walks the way it faces, over small steps. It stops at the water's edge, and a triceratops at any
 * cliff. */
enum stride locomotion_walk(const struct field *field, struct actor *actor, fixed distance);

/* Flies for some frames, and says whether it has landed. */
bool locomotion_fall(const struct field *field, struct actor *actor, struct flight *flight,
                     int32_t frames);

/* The nearest place to `at` with dry ground somewhere under it, or `at` if none is near. */
struct point locomotion_refuge(const struct field *field, const struct actor *actor,
                               struct point at);

#endif
