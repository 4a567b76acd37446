/* Finds levels by name. Strings that are returned are the caller's to free. */
#ifndef WEASELS_PROFILE_CATALOGUE_H
#define WEASELS_PROFILE_CATALOGUE_H

#include "text/paths.h"

struct level;
struct replay;

/* The levels beside the program, as in a build tree, or else the installed ones. */
char *catalogue_folder(void);

/* The file of a level given by path or by name: "fields/01-first-steps", or "own/NAME" for one of
 * the player's. What cannot be found comes back as given, for the loader to report. */
char *catalogue_find(const char *name_or_path);

/* The names of the installed levels in order, and then the player's own. */
bool catalogue_list(struct path_list *names);

/* The name under which the level list shows a file, or else its absolute path. */
char *catalogue_name_of(const char *path);

static inline bool catalogue_name_is_listed(const char *name)
{
    return name[0] != '/';
}

/* The one after it in its campaign, or NULL. */
char *catalogue_name_after(const char *name);

/* NULL, and a problem, if it cannot be loaded. */
struct level *catalogue_load(const char *name, struct problems *problems);

/* As formats/solution.h, for a level that was loaded by that name. */
bool catalogue_has_solution(const char *name, const struct level *level);
struct replay *catalogue_load_solution(const char *name, const struct level *level,
                                       struct problems *problems);

#endif
