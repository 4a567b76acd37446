/* The things that the player can see, each on its own, to be named and shown in the side panel. */
#ifndef WEASELS_UI_CC2_THINGS_H
#define WEASELS_UI_CC2_THINGS_H

#include "view/cc2/sight.h"
#include "view/cc2/wording.h"

struct cc2_thing {
    struct cc2_words words; /* with no name, there is no thing */
    struct cc2_seen sample; /* a cell that holds nothing else */
    int32_t rank;           /* in a list, from the top layer down */
};

enum { CC2_MOST_THINGS = CC2_TERRAIN_COUNT + CC2_ITEM_COUNT + CC2_KIND_COUNT };

/* By rank, with no name twice. */
struct cc2_things {
    struct cc2_thing items[CC2_MOST_THINGS];
    int32_t count;
};

struct cc2_thing cc2_item_thing(enum cc2_item item);

/* Every layer of a cell; nothing if it is out of view. Plain floor counts only when it is bare. */
void cc2_things_at(const struct cc2 *cc2, struct point cell, struct cc2_things *things);

/* All but the active player, floor and walls, which need no telling. */
void cc2_things_in_view(const struct cc2 *cc2, struct cc2_things *things);

/* The place in the list of the thing with that name, or -1. The name may be NULL. */
int32_t cc2_things_find(const struct cc2_things *things, const char *name);

#endif
