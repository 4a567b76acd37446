/* Reads and writes a Chip's Challenge 2 level, as text or as a .c2m. See weasels-cc2(5). */
#ifndef WEASELS_WORLDS_CC2_FORMAT_CC2_FILE_H
#define WEASELS_WORLDS_CC2_FORMAT_CC2_FILE_H

#include "worlds/common/level_reader.h"

extern const struct level_reader cc2_reader;

#endif
