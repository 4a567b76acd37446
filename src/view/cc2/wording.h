/* What each thing is called, and what it does. */
#ifndef WEASELS_VIEW_CC2_WORDING_H
#define WEASELS_VIEW_CC2_WORDING_H

#include "worlds/cc2/state/terrain.h"

/* Together they fit one row of 80 columns. Forms of one thing share a name. */
struct cc2_words {
    const char *name, *note;
};

extern const struct cc2_words cc2_terrain_words[CC2_TERRAIN_COUNT];
extern const struct cc2_words cc2_item_words[CC2_ITEM_COUNT];
extern const struct cc2_words cc2_actor_words[CC2_KIND_COUNT];
extern const struct cc2_words cc2_canopy_words, cc2_thin_wall_words, cc2_no_sign_words;

#endif
