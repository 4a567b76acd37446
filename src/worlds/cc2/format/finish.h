/* The last step in loading a level, whichever form it came in. */
#ifndef WEASELS_WORLDS_CC2_FORMAT_FINISH_H
#define WEASELS_WORLDS_CC2_FORMAT_FINISH_H

#include "text/problems.h"
#include "worlds/cc2/state/cc2_level.h"

/* Gives it its digest and its survey. Any problem or warning is about that line of the file. */
bool cc2_finish_level(struct cc2_level *level, const char *path, int32_t line,
                      struct problems *problems);

#endif
