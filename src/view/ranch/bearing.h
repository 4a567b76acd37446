/* How a temper shows in the way that a contented triceratops holds itself. */
#ifndef WEASELS_VIEW_RANCH_BEARING_H
#define WEASELS_VIEW_RANCH_BEARING_H

#include "view/mesh/gait.h"

/* What it keeps up even as it walks. A calm one adds nothing. */
void posture_add_bearing(struct posture *posture, enum temper temper);

/* What it does now and then as it stands, `tic` being any clock. */
void posture_add_habit(struct posture *posture, enum temper temper, int32_t tic);

#endif
