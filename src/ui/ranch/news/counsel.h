/* The best next thing to do at home, worked out from how things stand. */
#ifndef WEASELS_UI_RANCH_NEWS_COUNSEL_H
#define WEASELS_UI_RANCH_NEWS_COUNSEL_H

#include "ui/ranch/news/news_words.h"

/* What the player is about, which the field does not know. */
struct outset {
    const struct triceratops *chosen; /* or NULL */
    bool is_pairing, is_paused;
    bool has_seen_book, has_seen_board, has_seen_shop; /* in this visit */
};

/* A newcomer's next step, to the first hatching and then round the pages. Empty for an old hand. */
struct tidings counsel_lesson(const struct field *field, const struct outset *outset);

/* Never empty. */
struct tidings counsel_advice(const struct field *field, const struct outset *outset);

#endif
