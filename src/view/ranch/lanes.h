/* The rules have one line on the ground. The picture gives a tended herd several, so that animals
 * pass in front of and behind each other. */
#ifndef WEASELS_VIEW_RANCH_LANES_H
#define WEASELS_VIEW_RANCH_LANES_H

#include "worlds/field/state/field.h"

/* From the back. The last is for one that is in the hand. */
enum { GROUND_LANES = 4, LANE_COUNT = GROUND_LANES + 1 };

/* The smaller go in front. An animal keeps its lane, but for once when it has grown. */
int32_t triceratops_lane(const struct field *field, const struct triceratops *triceratops);

/* Where its feet are drawn: a pixel lower for each lane, as far as the ground is that deep. */
struct point triceratops_drawn_at(const struct field *field, const struct triceratops *triceratops);

#endif
