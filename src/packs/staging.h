/* A hidden folder in which a pack is unpacked or thrown away. While it is open, signals that would
 * end the program wait, so that it is always cleared first. */
#ifndef WEASELS_PACKS_STAGING_H
#define WEASELS_PACKS_STAGING_H

#include <signal.h>

#include "text/problems.h"

#define STAGING_PREFIX ".weasels-"

struct staging {
    char *parent;
    char *folder;
    int32_t folders_made; /* of the parent and those above it */
    int lock;
    sigset_t signals_before;
};

enum staging_kind { STAGING_SHARED, STAGING_ALONE /* it waits for any other in that parent */ };

/* Makes the parent too, if need be. On false there is a problem. Close it either way. */
bool staging_open(struct staging *staging, const char *parent, enum staging_kind kind,
                  struct problems *problems);

/* These need STAGING_ALONE, and happen whole or not at all. The first moves a folder out of the
 * staging into the parent, in place of any that has that name. On false, errno says why. */
bool staging_put_in_place(const struct staging *staging, const char *unpacked, const char *name);
bool staging_take_away(const struct staging *staging, const char *name);
void staging_put_back(const struct staging *staging, const char *name);

/* Removes it, with any folders above that were made for it and are empty. Then a signal that has
 * waited takes effect. */
void staging_close(struct staging *staging);

/* Whether a signal waits, so that work may as well stop. */
bool staging_is_interrupted(void);

/* Neither follows a link. On false, errno says why. */
bool tree_remove(const char *path);
bool tree_flush_to_disk(const char *path);

#endif
