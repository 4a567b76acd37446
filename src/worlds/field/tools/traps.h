/* The tools that do not explode. */
#ifndef WEASELS_WORLDS_FIELD_TOOLS_TRAPS_H
#define WEASELS_WORLDS_FIELD_TOOLS_TRAPS_H

#include "worlds/field/state/field.h"

enum { FLAME_HEIGHT = 6, FLAME_HALF_HEIGHT = 8 };

static inline struct point flame_middle(const struct object *thrower)
{
    return (struct point){thrower->at.x + NOZZLE_REACH * thrower->dir,
                          thrower->at.y - FLAME_HEIGHT};
}

void balloons_work(struct field *field, struct object *stand);
void fan_work(struct field *field, struct object *fan);
void flamethrower_work(struct field *field, struct object *thrower);
void cannon_work(struct field *field, struct object *cannon);
void weight_work(struct field *field, struct object *weight);

/* After each pixel that a weight falls. */
void weight_crush(struct field *field, const struct object *weight);

/* The shotgun, on the tic given. */
void shotgun_fire(struct field *field, struct point aim, int32_t tic);

#endif
