/* A pack that has a pack.ini, with what the game calls its levels. Strings that are returned are to
 * be freed. */
#ifndef WEASELS_PROFILE_PACK_LEVELS_H
#define WEASELS_PROFILE_PACK_LEVELS_H

#include "lookup/pack_folder.h"
#include "lookup/shelf.h"

struct pack_levels {
    struct pack_folder *folder;
    char *prefix;    /* its name on the shelf, or else its absolute path */
    bool is_shelved; /* and then: */
    enum pack_origin origin;
};

/* As pack_folder_open. */
struct pack_levels pack_levels_open(const char *path, struct problems *problems);
struct pack_levels pack_levels_open_shelved(const struct shelved_pack *shelved,
                                            struct problems *problems);

/* The pack that holds a level, by the name that catalogue_name_of gives, and where in it that is.
 * False, with nothing to close, if there is none. */
bool pack_levels_open_round(struct pack_levels *pack, const char *name, size_t *index);
void pack_levels_close(struct pack_levels *pack);

/* As catalogue_name_of. */
char *pack_levels_name(const struct pack_levels *pack, size_t index);

/* As catalogue_lasting_name. But for the game's levels and the player's own, it comes from the
 * pack's title and author, so it is the same wherever the pack is, and no other's. */
char *pack_levels_lasting_name(const struct pack_levels *pack, size_t index);

#endif
