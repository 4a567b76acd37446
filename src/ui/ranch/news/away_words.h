/* The account of an absence: what happened, like with like, and then how things stand. */
#ifndef WEASELS_UI_RANCH_NEWS_AWAY_WORDS_H
#define WEASELS_UI_RANCH_NEWS_AWAY_WORDS_H

#include "ui/ranch/news/news_words.h"

enum { MOST_ACCOUNT_LINES = 28 };

struct away_account {
    const char *title;
    struct short_text heading;
    struct tidings lines[MOST_ACCOUNT_LINES];
    int32_t count;
};

/* Of the home's last absence. */
void account_of_absence(struct away_account *account, const struct field *field);

/* For a herd that came from an older save, and outnumbers the paddock. False for any other. */
bool account_of_moving_in(struct away_account *account, const struct field *field);

#endif
