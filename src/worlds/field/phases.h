/* The order of a field's tic. */
#ifndef WEASELS_WORLDS_FIELD_PHASES_H
#define WEASELS_WORLDS_FIELD_PHASES_H

#include "sim/world.h"

extern const struct phase field_phases[];

#endif
