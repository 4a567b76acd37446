/* Reads a burrow level. weasels-burrow(5) gives the format. */
#ifndef WEASELS_WORLDS_BURROW_FORMAT_BURROW_FILE_H
#define WEASELS_WORLDS_BURROW_FORMAT_BURROW_FILE_H

#include "text/document.h"
#include "sim/level.h"

void burrow_file_read(const struct document *document, struct level *level);

#endif
