/* Reads a burrow level. weasels-burrow(5) gives the format. */
#ifndef WEASELS_FILES_BURROW_FILE_H
#define WEASELS_FILES_BURROW_FILE_H

#include "files/document.h"
#include "sim/level.h"

void burrow_file_read(const struct document *document, struct level *level);

#endif
