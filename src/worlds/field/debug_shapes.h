/* A field's unseen geometry, for the debugger's overlays. */
#ifndef WEASELS_WORLDS_FIELD_DEBUG_SHAPES_H
#define WEASELS_WORLDS_FIELD_DEBUG_SHAPES_H

#include "sim/world.h"

void field_debug_shapes(const struct sim *sim, const struct shape_sink *sink);

#endif
