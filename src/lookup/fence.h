/* Keeps a pack's files to their pack, by whatever name or path they are reached. */
#ifndef WEASELS_LOOKUP_FENCE_H
#define WEASELS_LOOKUP_FENCE_H

#include <limits.h>

#include "sim/level.h"
#include "text/file_scope.h"

struct fence {
    char folder[PATH_MAX]; /* with no link in it */
};

/* Finds the installed pack that a file lies in, or else the nearest folder above it that has a
 * pack.ini. The game's own levels have no fence, since some systems install files as links. */
bool fence_find(struct fence *fence, const char *path);

/* Whether the file is under the folder, and is no link. With a NULL folder, that of its own fence
 * if it has one. On false there is a problem. */
bool fence_admits(const char *folder, const char *path, struct problems *problems);

/* As level_load_within, but the level's own file and its replay must be in the scope's folder. */
struct level *fence_load_within(const struct file_scope *scope, const char *path,
                                struct problems *problems);

/* As level_load, within the file's fence if it has one. Every level that a user names is loaded
 * so. */
struct level *fence_load_level(const char *path, struct problems *problems);

#endif
