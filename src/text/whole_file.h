/* Reads and writes files in one piece. */
#ifndef WEASELS_TEXT_WHOLE_FILE_H
#define WEASELS_TEXT_WHOLE_FILE_H

#include <stdio.h>

#include "text/problems.h"

/* The bytes, with a NUL after them, to be freed. NULL, and a problem, if it cannot be read. */
char *file_read(const char *path, size_t most_mib, size_t *size, struct problems *problems);

/* The one way in which files are written. Readers see the old file or the new, whatever happens
 * meanwhile, and it keeps its permissions and its links. A device or a pipe is simply written to.
 * It keeps to text/quota.h. On false, errno says why, and the old file is as it was.
 *
 * A file that has other hard links, or whose folder takes no new file, has to be overwritten where
 * it is. That survives a full disk, but not a kill. */
bool file_replace(const char *path, const void *bytes, size_t size);

/* The same, for contents that are made as they are written. `write` gives false, with errno set, if
 * it fails for a reason other than the stream's. */
bool file_replace_with(const char *path, bool (*write)(void *context, FILE *stream), void *context);

/* Copies a file to its path_unused_old, and gives that. NULL, and a problem, on failure. */
char *file_keep_old(const char *path, struct problems *problems);

#endif
