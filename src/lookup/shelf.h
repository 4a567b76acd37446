/* The packs that have a name: the game's, the player's own, and those that are installed. */
#ifndef WEASELS_LOOKUP_SHELF_H
#define WEASELS_LOOKUP_SHELF_H

#include "text/paths.h"

#define OWN_NAME "own"

/* An arcade's own campaign, which lies among the installed packs. Installing leaves it alone. */
#define MADE_HERE "made_here"

enum pack_origin { ORIGIN_SHIPPED, ORIGIN_OWN, ORIGIN_INSTALLED };

struct shelved_pack {
    char *name; /* with which its levels' names begin: "fields", "own/caves", "two-rooms" */
    char *folder;
    enum pack_origin origin;
};

struct shelf {
    struct shelved_pack *items;
    size_t count, capacity;
    bool is_out_of_memory; /* and so some are missing */
};

/* By origin, and then by name. */
struct shelf shelf_read(void);
void shelf_free(struct shelf *shelf);

/* These give NULL if there is none. Names ignore letter case. */
const struct shelved_pack *shelf_find(const struct shelf *shelf, const char *name);
const struct shelved_pack *shelf_find_folder(const struct shelf *shelf, const char *folder);
const struct shelved_pack *shelf_owner_of(const struct shelf *shelf, const char *level_name);

/* Whether the game's levels or the player's have that name, so that no installed pack can. */
bool shelf_name_is_reserved(const char *name);

/* The folder of the installed pack that has that name, to be freed; or NULL. */
char *shelf_installed_folder(const char *name);

/* Adds the names of the visible folders in one, which may be NULL, in order. False if memory runs
 * out. */
bool folder_list_folders(const char *folder, struct path_list *names);

#endif
