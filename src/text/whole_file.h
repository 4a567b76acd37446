/* Reads and writes files in one piece. */
#ifndef WEASELS_TEXT_WHOLE_FILE_H
#define WEASELS_TEXT_WHOLE_FILE_H

#include "text/problems.h"

/* The bytes, with a NUL after them, to be freed. NULL, and a problem, if it cannot be read. */
char *file_read(const char *path, size_t most_mib, size_t *size, struct problems *problems);

/* Readers see the old file or the new, whatever happens meanwhile. On false, errno says why. */
bool file_replace(const char *path, const void *bytes, size_t size);

#endif
