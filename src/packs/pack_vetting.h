/* Decides whether what has been unpacked from a zip is fit to install. */
#ifndef WEASELS_PACKS_PACK_VETTING_H
#define WEASELS_PACKS_PACK_VETTING_H

#include "lookup/pack_folder.h"
#include "packs/pack_files.h"

/* A pack with a pack.ini must load whole. One of Chip's Challenge 2 must have a level that loads
 * and none outside it, and is given its receipt. On false there is a problem. */
bool pack_vet(const struct pack_files *zip, const char *folder, struct problems *problems);

#endif
