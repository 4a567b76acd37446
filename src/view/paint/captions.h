/* What a picture has to say in words, for a screen that can put text over it. */
#ifndef WEASELS_VIEW_PAINT_CAPTIONS_H
#define WEASELS_VIEW_PAINT_CAPTIONS_H

#include <stddef.h>

#include "base/geometry.h"

enum caption_kind { CAPTION_CROWD, CAPTION_EXIT, CAPTION_EGG };

struct caption {
    enum caption_kind kind;
    struct box subject; /* in world pixels; an exit has its caption even when out of sight */
    int32_t count;      /* of a crowd */
};

enum { MOST_CAPTIONS = 512 };

struct captions {
    struct caption items[MOST_CAPTIONS];
    size_t count;
};

/* One too many is left out. */
static inline void captions_add(struct captions *captions, struct caption caption)
{
    if (captions->count < MOST_CAPTIONS)
        captions->items[captions->count++] = caption;
}

#endif
