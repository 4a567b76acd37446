/* Settles which levels a pack has, and in what order, once its files are known. */
#ifndef WEASELS_PACKS_PACK_LISTING_H
#define WEASELS_PACKS_PACK_LISTING_H

#include "packs/pack.h"

/* From its best script, or else from its .c2m files. On false there is a problem. */
bool pack_list_levels(struct pack *pack, struct problems *problems);

/* From that script, which is at the top of the pack's folder. */
bool pack_list_levels_of(struct pack *pack, const char *script_path, struct problems *problems);

#endif
