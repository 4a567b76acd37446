/* The part of the level catalogue that opens no pack, and so can be in the library. Strings that
 * are returned are the caller's to free, and NULL if memory runs out. */
#ifndef WEASELS_LOOKUP_CATALOGUE_FILES_H
#define WEASELS_LOOKUP_CATALOGUE_FILES_H

#include "text/paths.h"

/* $WEASELS_LEVELS; or the levels beside the program, as in a build tree; or the installed ones. */
char *catalogue_folder(void);

/* The file of a level given by path or by name: "fields/01-first-steps", "own/NAME" for one of the
 * player's, or "PACK/NAME" or "PACK:12" for an installed one. What cannot be found comes back as
 * given. */
char *catalogue_find_file(const char *name_or_path);

/* The names of the game's levels in order, the player's own, and those of the installed packs that
 * have a pack.ini. False if the game's cannot be found. */
bool catalogue_list(struct path_list *names);

/* Whether it is "own/NAME". */
bool catalogue_name_is_own(const char *name);

/* What a level's file is called in the catalogue, after the last slash. */
char *catalogue_bare_name(const char *path);

/* Whether there is a level or a pack in that file, which no replay or picture may replace. */
bool catalogue_file_holds_levels(const char *path);

/* The same, or its name is one that only a level has, whatever is there. */
bool catalogue_path_is_for_levels(const char *path);

#endif
