/* Finds levels by name. Strings that are returned are the caller's to free. */
#ifndef WEASELS_PROFILE_CATALOGUE_H
#define WEASELS_PROFILE_CATALOGUE_H

#include "lookup/catalogue_files.h"
#include "lookup/editions.h"

#define HOME_RANCH_LEVEL "ranch/home"

/* As catalogue_find_file, but a level in a pack, "PACK:12", comes back as given, and a pack's name
 * gives its folder. What cannot be found is for catalogue_load to report. */
char *catalogue_find(const char *name_or_path);

/* The same, but for a level in a pack it is the zip or the file that holds it. */
char *catalogue_file_of(const char *name);

/* Of a file or a level in a pack; NULL if the path is neither's. */
char *catalogue_absolute(const char *path);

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

/* For --kiosk: from now on, the player's own levels can name nothing outside their folder. */
void catalogue_fence_own_levels(bool fenced);

/* The folder outside which that level can name no file, or NULL. It need not exist yet. */
char *catalogue_fence_of(const char *path);

/* Whether a file may be read: it is not a link in a folder that is fenced. */
bool catalogue_admits(const char *path, struct problems *problems);

/* A replay's `level`, or NULL. A replay in a pack cannot name one outside. */
char *catalogue_level_named_by(const struct replay *replay);

/* Within its fence, if it has one. NULL, and a problem, if it cannot be loaded. */
struct level *catalogue_load(const char *name, struct problems *problems);

/* As edition_choose, for a level that was loaded by that name. */
void catalogue_choose_edition(const char *name, struct level **level, const struct replay *replay);

/* As catalogue_load, but an earlier edition if that is the one with these digests. */
struct level *catalogue_load_edition(const char *name, uint64_t digest, uint64_t sources_digest,
                                     struct problems *problems);

/* As formats/solution.h, for a level that was loaded by that name. */
bool catalogue_has_solution(const char *name, const struct level *level);
struct replay *catalogue_load_solution(const char *name, const struct level *level,
                                       struct problems *problems);

#endif
