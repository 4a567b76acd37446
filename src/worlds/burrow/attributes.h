/* The named fields of movers and of the burrow, and each kind of mover's row. */
#ifndef WEASELS_WORLDS_BURROW_ATTRIBUTES_H
#define WEASELS_WORLDS_BURROW_ATTRIBUTES_H

#include "sim/attribute.h"

extern const struct attribute burrow_attributes[], burrow_cell_attributes[];

#endif
