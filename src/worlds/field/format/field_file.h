/* Reads a field level. weasels-level(5) gives the format. */
#ifndef WEASELS_WORLDS_FIELD_FORMAT_FIELD_FILE_H
#define WEASELS_WORLDS_FIELD_FORMAT_FIELD_FILE_H

#include "worlds/common/level_reader.h"

extern const struct level_reader field_reader;

#endif
