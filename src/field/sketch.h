/* A field's unseen geometry, for the debugger's overlays. */
#ifndef WEASELS_FIELD_SKETCH_H
#define WEASELS_FIELD_SKETCH_H

#include "sim/world.h"

void field_sketch(const struct sim *sim, const struct sketcher *sketcher);

#endif
