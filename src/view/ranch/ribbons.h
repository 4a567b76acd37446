/* The two of a pair wear ribbons of one colour. */
#ifndef WEASELS_VIEW_RANCH_RIBBONS_H
#define WEASELS_VIEW_RANCH_RIBBONS_H

#include "worlds/field/state/field.h"

enum { NO_RIBBON = 0, RIBBON_COLOURS = 9 };

/* No other pair has it, unless there are more pairs than colours. */
uint8_t ribbon_colour(const struct field *field, const struct triceratops *triceratops);

#endif
