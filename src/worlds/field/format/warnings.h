/* What is legal in a field but plainly cannot work. The level can be played in spite of it. */
#ifndef WEASELS_WORLDS_FIELD_FORMAT_WARNINGS_H
#define WEASELS_WORLDS_FIELD_FORMAT_WARNINGS_H

#include "text/document.h"
#include "worlds/field/level/field_level.h"

void field_warn_of_slips(const struct field_level *level, const struct document *document);

#endif
