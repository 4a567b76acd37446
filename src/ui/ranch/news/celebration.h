/* A moment with a new variant's portrait, or with all of them when the book is finished. */
#ifndef WEASELS_UI_RANCH_NEWS_CELEBRATION_H
#define WEASELS_UI_RANCH_NEWS_CELEBRATION_H

#include "ui/app/app.h"
#include "worlds/field/state/field.h"

static inline bool news_is_celebrated(const struct news_item *news)
{
    return news->kind == NEWS_DISCOVERED || news->kind == NEWS_BOOK_FINISHED;
}

/* The field's level must last as long as the screen. */
void celebration_open(struct app *app, const struct field *field, const struct news_item *news);

#endif
