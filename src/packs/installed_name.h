/* The name that an installed pack goes by, which is also its folder's. */
#ifndef WEASELS_PACKS_INSTALLED_NAME_H
#define WEASELS_PACKS_INSTALLED_NAME_H

enum { LONGEST_PACK_NAME = 40 };

/* "Ann's Caves" gives "anns-caves". It is never empty or reserved, and a name gives itself. To be
 * freed. */
char *installed_name_from(const char *title);

#endif
