/* What is legal in a level but plainly cannot work. It can be played in spite of it. */
#ifndef WEASELS_WORLDS_CC2_FORMAT_SLIPS_H
#define WEASELS_WORLDS_CC2_FORMAT_SLIPS_H

#include "text/problems.h"
#include "worlds/cc2/state/cc2_level.h"

/* The level has its survey. Each warning is about that line of the file. */
void cc2_warn_of_slips(const struct cc2_level *level, const char *path, int32_t line,
                       struct problems *problems);

#endif
