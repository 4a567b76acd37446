/* What a list shows of a level. One in text is not loaded for it, which is much quicker. */
#ifndef WEASELS_PROFILE_LEVEL_SUMMARY_H
#define WEASELS_PROFILE_LEVEL_SUMMARY_H

#include "packs/pack.h"

struct level_summary {
    char *title;        /* or else its file's name */
    char *author;       /* or NULL */
    char *fault;        /* why a level in a pack cannot be loaded, without its path; or NULL */
    int32_t difficulty; /* or 0 */
    bool broken;
};

/* It has no author and no fault. */
struct level_summary level_summary_of(const char *name);

struct level_summary level_summary_in_pack(const struct pack *pack, size_t index);
void level_summary_free(struct level_summary *summary);

#endif
