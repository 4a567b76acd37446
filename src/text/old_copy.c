/* Keeps a copy of a file that is about to be lost. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "text/paths.h"

enum { MOST_MIB = 256 };

char *file_keep_old(const char *path, struct problems *problems)
{
    size_t size = 0;
    char *bytes = file_read(path, MOST_MIB, &size, problems);
    if (!bytes)
        return NULL;
    char *name = path_unused_old(path);
    if (!name || !file_replace(name, bytes, size)) {
        problems_add(problems, path, 0, "no copy of it can be kept: %s", strerror(errno));
        free(name);
        name = NULL;
    }
    free(bytes);
    return name;
}
