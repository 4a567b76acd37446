/* Writes a level as text. */
#ifndef WEASELS_WORLDS_CC2_FORMAT_TEXT_TEXT_WRITE_H
#define WEASELS_WORLDS_CC2_FORMAT_TEXT_TEXT_WRITE_H

#include <stdio.h>

#include "sim/level.h"

/* Keys that have their defaults are left out. False if memory runs out. */
bool cc2_write_text(FILE *stream, const struct level *level);

#endif
