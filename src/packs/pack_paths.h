/* Paths within a pack, which were written for Windows. Returned strings are to be freed. */
#ifndef WEASELS_PACKS_PACK_PATHS_H
#define WEASELS_PACKS_PACK_PATHS_H

#include <stdbool.h>

/* `name` from `folder`, which is "" for the top. The result has only forward slashes and, unless it
 * is absolute, no "." and no ".." but at its start. */
char *pack_path_join(const char *folder, const char *name);

/* Whether a joined path is absolute, or climbs above the top. */
bool pack_path_leaves(const char *path);

/* The same for all paths that differ only in the case of the letters of Windows-1252. */
char *pack_path_fold(const char *path);

/* Whether it is never installed: a hidden file, one that macOS adds, or a debugger's script. */
bool pack_path_is_left_out(const char *path);

/* Its file's name without the ending, safe to print. */
char *pack_path_title(const char *path);

/* UTF-8 from text that is in that, or else in Windows-1252. */
char *pack_text_decode(const char *text);

#endif
