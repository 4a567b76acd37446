/* Loads all of a pack that has a pack.ini, to learn what is wrong with it and what it consists of.
 */
#ifndef WEASELS_PACKS_PACK_CONTENTS_H
#define WEASELS_PACKS_PACK_CONTENTS_H

#include "lookup/pack_folder.h"
#include "packs/pack_files.h"

/* Gathers its pack.ini, levels and replays, the files that they name, and any README or LICENSE.
 * False, with problems, unless all of it loads, within the folder and within every limit. Start
 * `files` zeroed, and close it either way. */
bool pack_contents_gather(const struct pack_folder *pack, struct pack_files *files,
                          struct problems *problems);

/* Writes them as a zip, whose bytes depend only on their names and bytes. On false there is a
 * problem, and whatever was at the path is as it was. */
bool pack_contents_write(const struct pack_files *files, const char *zip_path,
                         struct problems *problems);

#endif
