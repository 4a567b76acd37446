/* Writes a level in the original game's own form. */
#ifndef WEASELS_WORLDS_CC2_FORMAT_C2M_C2M_WRITE_H
#define WEASELS_WORLDS_CC2_FORMAT_C2M_C2M_WRITE_H

#include "worlds/common/level_writer.h"

/* As struct level_writer describes it. A level that came from a .c2m keeps its other chunks. */
bool c2m_write(FILE *stream, const struct level *level, const struct take *solution,
               const char *path, struct problems *problems);

#endif
