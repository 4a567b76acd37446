/* A scene's first animation and its actions, in the order of their playing. */
#ifndef WEASELS_WORLDS_FIELD_SCENE_SCENE_LISTING_H
#define WEASELS_WORLDS_FIELD_SCENE_SCENE_LISTING_H

#include "sim/sim.h"

void scene_list(const struct sim *sim, const struct entity *entity,
                const struct listing_sink *sink);

#endif
