/* What happens at home, in words. None of them names a variant that has yet to be found. */
#ifndef WEASELS_UI_RANCH_NEWS_NEWS_WORDS_H
#define WEASELS_UI_RANCH_NEWS_NEWS_WORDS_H

#include "ui/widgets/pens.h"
#include "worlds/field/state/field.h"

enum mood { MOOD_PLAIN, MOOD_GLAD, MOOD_CLUE, MOOD_NEEDY, MOOD_BAD, MOOD_COUNT };

/* A sentence or two, which may name {CONTROL}s. */
struct tidings {
    enum mood mood;
    char text[240];
};

PRINTF_LIKE(2) struct tidings tidings_of(enum mood mood, const char *format, ...);
PRINTF_LIKE(2) void tidings_add(struct tidings *tidings, const char *format, ...);
struct pen tidings_pen(const struct tidings *tidings);

/* Some news has several wordings, of which any number chooses one. */
struct tidings news_words(const struct field *field, const struct news_item *news, int32_t wording);

/* Whether later events have left it not worth telling. */
bool news_is_stale(const struct field *field, const struct news_item *news);

/* Whether it can be missed without loss. */
bool news_is_slight(const struct news_item *news);

/* "Pickle" */
const char *news_name(const struct field *field, struct kin who);

/* "3 weasels from the left" */
struct short_text news_raiders(const struct raid *raid);

#endif
