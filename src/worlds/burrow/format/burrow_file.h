/* Reads a burrow level. weasels-burrow(5) gives the format. */
#ifndef WEASELS_WORLDS_BURROW_FORMAT_BURROW_FILE_H
#define WEASELS_WORLDS_BURROW_FORMAT_BURROW_FILE_H

#include "worlds/common/level_reader.h"

extern const struct level_reader burrow_reader;

#endif
