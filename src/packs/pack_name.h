/* The name of a level in a pack: PACK:12, or PACK:12.2 for the second that has that number. Strings
 * that are returned are to be freed. */
#ifndef WEASELS_PACKS_PACK_NAME_H
#define WEASELS_PACKS_PACK_NAME_H

#include "packs/pack.h"

/* By the path that the pack was opened with, and by its absolute one. */
char *pack_name_of(const struct pack *pack, size_t index);
char *pack_absolute_name_of(const struct pack *pack, size_t index);

/* Whether it has that form, and is no file's name, and there is a pack at its path or installed
 * under that name. */
bool pack_name_is_one(const char *name);

/* The one spelling that holds from any folder; NULL if it is no such name. */
char *pack_name_absolute(const char *name);

/* The pack, and where in it the level is. NULL if it is no such name, and a problem too if the pack
 * is refused or has no such number. `problems` may be NULL. */
struct pack *pack_name_open(const char *name, size_t *index, struct problems *problems);

/* What progress is kept under. It stays the same when levels are added or renumbered and, if the
 * script has a title, when the pack is moved or unzipped. */
char *pack_lasting_name(const struct pack *pack, size_t index);

#endif
