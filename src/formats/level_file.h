/* Loads a level of any kind. */
#ifndef WEASELS_FORMATS_LEVEL_FILE_H
#define WEASELS_FORMATS_LEVEL_FILE_H

#include "text/problems.h"
#include "sim/level.h"

/* NULL if there is any problem. Free it with level_free. */
struct level *level_load(const char *path, struct problems *problems);

/* `path` names it in messages, and is where images and scenes are looked for. */
struct level *level_parse(const char *path, const char *bytes, size_t size,
                          struct problems *problems);

#endif
