/* Puts packs in the player's `packs` folder, and takes them out. Each happens whole or not at all,
 * and neither touches the player's progress. */
#ifndef WEASELS_PACKS_INSTALL_H
#define WEASELS_PACKS_INSTALL_H

#include "text/problems.h"

struct installed_pack {
    char *name;
    char *title, *author; /* the second may be empty */
    char *identity;       /* the same for every version of one pack */
    size_t level_count;
};

enum install_result { INSTALL_REFUSED, INSTALL_ADDED, INSTALL_REPLACED };

/* With a NULL name, it has that of its earlier version, or else one from its title or, for a Chip's
 * Challenge 2 pack, its zip. Start `pack` zeroed, and free it either way. */
enum install_result pack_install(const char *zip_path, const char *name,
                                 struct installed_pack *pack, struct problems *problems);

/* By its name or its title. */
bool pack_uninstall(const char *name, struct installed_pack *pack, struct problems *problems);

void installed_pack_free(struct installed_pack *pack);

#endif
