/* File names and folders. Strings that are returned are the caller's to free,
 * and NULL if memory runs out. */
#ifndef WEASELS_TEXT_PATHS_H
#define WEASELS_TEXT_PATHS_H

#include "base/text.h"
#include "text/whole_file.h"

PRINTF_LIKE(1) char *path_format(const char *format, ...);

/* `name` in the folder of `path`, unless it is absolute. */
char *path_beside(const char *path, const char *name);

/* "a/b.level" and ".replay" give "a/b.replay". */
char *path_with_ending(const char *path, const char *ending);

/* The first of PATH.old, PATH.old2 and so on that names no file. */
char *path_unused_old(const char *path);

/* The part after the last slash; not a copy. */
const char *path_file_name(const char *path);

/* What follows the folder of `path`, as that is spelt, in `text`; NULL if it does not begin so. */
const char *path_past_folder_of(const char *path, const char *text);

/* Whether both exist, and are one file under any names. */
bool path_is_same_file(const char *one, const char *other);

/* It changes whenever the file does, and is 0 if there is none. */
uint64_t path_stamp(const char *path);

/* False for NULL. */
bool path_is_folder(const char *path);

/* Start it zeroed. */
struct path_list {
    char **items;
    size_t count, capacity;
};

/* Takes the string over, even on false. A NULL one, from a failed allocation, gives false. */
bool path_list_add(struct path_list *list, char *path);

/* Adds, in order of name, the files under a folder whose names end so; or the path itself if it is
 * not a folder. On false, errno says why. */
bool path_list_gather(struct path_list *list, const char *path, const char *ending);
void path_list_free(struct path_list *list);

#endif
