/* Reads a level in the original game's own form. */
#ifndef WEASELS_WORLDS_CC2_FORMAT_C2M_READ_H
#define WEASELS_WORLDS_CC2_FORMAT_C2M_READ_H

#include "sim/level.h"
#include "text/problems.h"

bool c2m_recognises(const char *bytes, size_t size);

/* NULL, and a problem, if it cannot be read. */
struct level *c2m_read(const char *path, const char *bytes, size_t size, struct problems *problems);

#endif
