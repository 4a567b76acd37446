/* Takes the files out of a stranger's zip. */
#ifndef WEASELS_PACKS_UNPACKING_H
#define WEASELS_PACKS_UNPACKING_H

#include "packs/pack_files.h"

/* As pack_files_open, but it refuses a zip that breaks any rule of pack_limits.h, or holds a link.
 * Nothing is unpacked to tell. */
bool unpacking_open(struct pack_files *files, const char *zip_path, struct problems *problems);

/* Writes what was opened so into a new folder: if there is a pack.ini, just what lies beside and
 * under that. Only plain files and folders are made. */
bool unpacking_write(const struct pack_files *files, const char *folder, struct problems *problems);

/* In every message, and in the warnings, puts the zip's path for the folder's. */
void unpacking_name_zip(struct problems *problems, const char *folder, const char *zip_path);

#endif
