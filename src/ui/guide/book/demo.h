/* A page's tiny level, playing itself. Each caption waits for what it tells of to happen. */
#ifndef WEASELS_UI_GUIDE_BOOK_DEMO_H
#define WEASELS_UI_GUIDE_BOOK_DEMO_H

#include "formats/replay_file.h"
#include "ui/guide/book/book.h"

enum { LONGEST_DEMO_SECONDS = 40 };

struct guide_demo {
    struct level *level;
    struct replay *replay;
    struct sim *sim;
    struct observer observer;
    const struct guide_script *script;

    int32_t beats_met, beats_told;
    bool strayed; /* something forbidden has happened */
    const char *caption;
    frame_count caption_at, last_beat_at;
};

/* NULL if the page has none, or has problems. The page must outlive it. */
struct guide_demo *guide_demo_new(const struct guide_page *page, struct problems *problems);
void guide_demo_free(struct guide_demo *demo);

void guide_demo_restart(struct guide_demo *demo);
void guide_demo_run_frame(struct guide_demo *demo);

/* All has been told and read, so it is time to begin again. */
bool guide_demo_is_over(const struct guide_demo *demo);

#endif
