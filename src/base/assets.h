/* Files from assets/, compiled in by scripts/embed. */
#ifndef WEASELS_BASE_ASSETS_H
#define WEASELS_BASE_ASSETS_H

#include <stddef.h>

struct asset {
    const char *name;  /* its path under assets/; NULL ends a table */
    const char *bytes; /* followed by a NUL that `size` does not count */
    size_t size;
};

extern const struct asset rule_assets[]; /* scenes and variants, in the library */
extern const struct asset art_assets[];  /* sprites, themes, meshes and templates, in the game */

const struct asset *asset_find(const struct asset *table, const char *name);

#endif
