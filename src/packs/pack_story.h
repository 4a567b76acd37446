/* The pages of a pack's story that go with a level. Those of levels that cannot be played are not
 * lost: they go with the next that can, or with the ending. */
#ifndef WEASELS_PACKS_PACK_STORY_H
#define WEASELS_PACKS_PACK_STORY_H

#include "packs/pack.h"

struct page_span {
    const struct c2g_page *items;
    size_t count;
};

/* With the count of levels as the index, the ending. */
struct page_span pack_story_before(const struct pack *pack, size_t index);

/* Its text with the score filled in, and no blank line at either end. To be freed. */
char *pack_story_text(const struct c2g_page *page, int64_t score);

#endif
