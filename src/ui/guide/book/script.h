/* What a demo claims to show, in order, and what it says of each. */
#ifndef WEASELS_UI_GUIDE_BOOK_SCRIPT_H
#define WEASELS_UI_GUIDE_BOOK_SCRIPT_H

#include "ui/guide/book/cue.h"

enum { MOST_BEATS = 10 };

struct guide_beat {
    struct guide_cue cue;
    const char *caption;        /* or "", to leave the last one up */
    struct guide_cue forbidden; /* from this beat to the next; only if `forbids` */
    bool forbids;
};

struct guide_script {
    int32_t speed; /* a power of two, as in a `struct pace` */
    struct guide_beat beats[MOST_BEATS];
    int32_t beat_count;
};

/* Takes in a page's `speed`, `then` or `never`, and no other entry. The entry must outlive it. */
void guide_script_read(struct guide_script *script, const struct entry *entry);

#endif
