/* Loads a level of any world. The file's content chooses its reader; its name does not. */
#ifndef WEASELS_FORMATS_LEVEL_FILE_H
#define WEASELS_FORMATS_LEVEL_FILE_H

#include "sim/level.h"
#include "text/file_scope.h"

/* NULL if there is any problem. Free it with level_free. */
struct level *level_load(const char *path, struct problems *problems);

/* `path` names it in messages, and is where images and scenes are looked for. */
struct level *level_parse(const char *path, const char *bytes, size_t size,
                          struct problems *problems);

/* The same two, with a scope for the files that the level names. It may be NULL. */
struct level *level_load_within(const struct file_scope *scope, const char *path,
                                struct problems *problems);
struct level *level_parse_within(const struct file_scope *scope, const char *path,
                                 const char *bytes, size_t size, struct problems *problems);

/* Whether a regular file is there whose content is meant as a level, sound or not. */
bool level_is_in_file(const char *path);

struct level_reader;

/* level_parse, with these readers in place of the game's own. The list ends with NULL. */
struct level *level_parse_with(const struct level_reader *const *readers, const char *path,
                               const char *bytes, size_t size, struct problems *problems);

#endif
