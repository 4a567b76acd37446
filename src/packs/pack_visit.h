/* Opens a pack that has a pack.ini, whether it is a folder or a zip. A zip is unpacked in $TMPDIR
 * for as long as the visit lasts, which should be brief: see staging.h. */
#ifndef WEASELS_PACKS_PACK_VISIT_H
#define WEASELS_PACKS_PACK_VISIT_H

#include "lookup/pack_folder.h"
#include "packs/staging.h"

struct pack_visit {
    const char *zip_path;     /* or NULL */
    struct pack_folder *pack; /* NULL if the zip is refused */
    struct staging staging;
    char *unpacked;
};

/* Whether there is a pack.ini there, or a folder or a zip that has one. */
bool pack_has_ini(const char *path);

/* The path must outlast it. Close it before showing any problem, since that puts them in the zip's
 * terms. */
struct pack_visit pack_visit_open(const char *path, struct problems *problems);
void pack_visit_close(struct pack_visit *visit, struct problems *problems);

/* Reports every problem in such a pack. */
void pack_visit_check(const char *path, struct problems *problems);

#endif
