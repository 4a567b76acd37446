/* An object looks for weasels only within its reach, and so says nothing to one that it misses. */
#ifndef WEASELS_WORLDS_FIELD_WEASEL_NEAR_MISSES_H
#define WEASELS_WORLDS_FIELD_WEASEL_NEAR_MISSES_H

#include "worlds/field/state/field.h"

/* If a weasel is asked about, tells it how near it is to the water and to each kind of object. */
void field_note_near_misses(const struct field *field);

#endif
