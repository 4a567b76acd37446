/* What is legal in a burrow but plainly cannot work. The level can be played in spite of it. */
#ifndef WEASELS_WORLDS_BURROW_FORMAT_WARNINGS_H
#define WEASELS_WORLDS_BURROW_FORMAT_WARNINGS_H

#include "text/document.h"
#include "worlds/burrow/state/burrow_level.h"

void burrow_warn_of_slips(const struct burrow_level *level, const struct document *document);

#endif
