/* What a pack's zip may hold. `weasels pack` and `weasels install` go by the same rules. */
#ifndef WEASELS_PACKS_PACK_LIMITS_H
#define WEASELS_PACKS_PACK_LIMITS_H

#include "packs/pack_files.h"

enum {
    MOST_ZIP_ENTRIES = 5000,
    MOST_ENTRY_MIB = 16,
    MOST_CONTENTS_MIB = 64,
    MOST_ZIP_MIB = 70, /* which contents that cannot be squeezed stay under */
    LONGEST_ENTRY_NAME = 200,
};

/* These add a problem, about `place`, when they give false. */
bool pack_entry_count_is_sound(const char *place, uint64_t count, struct problems *problems);
bool pack_entry_name_is_sound(const char *place, const char *name, struct problems *problems);

/* The same for their sizes, and for two of one name. */
bool pack_files_are_sound(const struct pack_files *files, struct problems *problems);

#endif
