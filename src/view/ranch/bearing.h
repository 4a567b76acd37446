/* How a temper shows in the way that a contented triceratops holds itself. */
#ifndef WEASELS_VIEW_RANCH_BEARING_H
#define WEASELS_VIEW_RANCH_BEARING_H

#include "view/mesh/gait.h"

/* All idle movements repeat within so many tics, so that their pictures can be used again. */
enum { IDLE_PERIOD = 120 };

/* What it keeps up even as it walks. A calm one adds nothing. */
void posture_add_bearing(struct posture *posture, enum temper temper);

/* What it does now and then as it stands, `tic` being any clock. */
void posture_add_habit(struct posture *posture, enum temper temper, int32_t tic);

#endif
