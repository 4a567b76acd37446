/* The worlds that there are. */
#ifndef WEASELS_FORMATS_WORLDS_H
#define WEASELS_FORMATS_WORLDS_H

#include "worlds/common/level_reader.h"

enum { MOST_WORLDS = 8 };

/* Ends with NULL. The first reads a level that names no kind. */
extern const struct level_reader *const level_readers[];

#endif
