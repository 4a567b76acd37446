/* Finds levels by name. Strings that are returned are the caller's to free. */
#ifndef WEASELS_PROFILE_CATALOGUE_H
#define WEASELS_PROFILE_CATALOGUE_H

#include "text/paths.h"

/* The levels beside the program, as in a build tree, or else the installed ones. */
char *catalogue_folder(void);

/* $XDG_DATA_HOME/weasels, or NULL without a home. The player's own levels are in its `levels`. */
char *catalogue_player_folder(void);

/* The file of a level given by path or by name: "fields/01-first-steps", or "own/NAME" for one of
 * the player's. What cannot be found comes back as given, for the loader to report. */
char *catalogue_find(const char *name_or_path);

/* The names of the installed levels in order, and then the player's own. */
bool catalogue_list(struct path_list *names);

#endif
