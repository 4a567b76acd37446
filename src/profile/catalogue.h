/* Finds levels by name. Strings that are returned are the caller's to free. */
#ifndef WEASELS_PROFILE_CATALOGUE_H
#define WEASELS_PROFILE_CATALOGUE_H

#include "text/paths.h"

struct level;
struct replay;

/* The levels beside the program, as in a build tree, or else the installed ones. */
char *catalogue_folder(void);

/* The file of a level given by path or by name: "fields/01-first-steps", or "own/NAME" for one of
 * the player's. A level in a pack, "PACK:12", comes back as given. So does what cannot be found,
 * for catalogue_load to report. */
char *catalogue_find(const char *name_or_path);

/* The same, but for a level in a pack it is the zip or the file that holds it. */
char *catalogue_file_of(const char *name);

/* Whether there is a level or a pack in that file, which no replay or picture may replace. */
bool catalogue_file_holds_levels(const char *path);

/* Of a file or a level in a pack; NULL if the path is neither's. */
char *catalogue_absolute(const char *path);

/* The names of the installed levels in order, and then the player's own. */
bool catalogue_list(struct path_list *names);

/* The name under which the level list shows a file, or else its absolute path. */
char *catalogue_name_of(const char *path);

/* Whether a level list shows it, so that a win counts. */
bool catalogue_name_is_listed(const char *name);

/* What its win and its best replay are kept under. */
char *catalogue_lasting_name(const char *name);

/* Its number in its pack, or -1 if it is in none. */
int32_t catalogue_number_of(const char *name);

/* The one after it in its campaign, or the next in its pack that can be played, or NULL. */
char *catalogue_name_after(const char *name);

/* NULL, and a problem, if it cannot be loaded. */
struct level *catalogue_load(const char *name, struct problems *problems);

/* As formats/solution.h, for a level that was loaded by that name. */
bool catalogue_has_solution(const char *name, const struct level *level);
struct replay *catalogue_load_solution(const char *name, const struct level *level,
                                       struct problems *problems);

#endif
