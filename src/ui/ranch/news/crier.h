/* Tells a home's news, each thing once: in a note, a celebration, a headline or a passing word. */
#ifndef WEASELS_UI_RANCH_NEWS_CRIER_H
#define WEASELS_UI_RANCH_NEWS_CRIER_H

#include "ui/play/run/play.h"
#include "ui/ranch/news/news_words.h"

struct news_pile {
    struct news_item items[NEWS_KEPT];
    int32_t count;
};

struct crier {
    int32_t next;                       /* the number of the first news that it has not read */
    struct news_item read[NEWS_KEPT];   /* as the homestead keeps them */
    struct news_pile rewound;           /* told, and then taken back; so not to be told again */
    struct news_pile waiting, to_feast; /* for a headline, and for a celebration */
    int32_t told_until;                 /* earlier news needs no headline */
    int32_t oldest;                     /* the greatest age that the home has reached */
    bool has_greeted;
    int64_t feast_at;
    struct tidings headline; /* empty if there is none */
    int64_t headline_until;
};

/* With the field as it is before any time away. */
void crier_begin(struct crier *crier, const struct field *field);

/* The player is in the pages, which tell what is done there, and how things stand. Of the news so
 * far, only what is to be celebrated is still told. */
void crier_pass_over(struct crier *crier, const struct field *field);

/* It may open a screen. Gives when to call it next. */
int64_t crier_keep_up(struct crier *crier, struct play *play, const struct field *field);

#endif
