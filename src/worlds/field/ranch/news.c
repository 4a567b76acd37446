#include "worlds/field/ranch/news.h"

void news_add_about(struct field *field, enum news_kind kind, struct kin who, int32_t number)
{
    struct homestead *home = field->home;
    if (home)
        home->news[home->news_count++ % NEWS_KEPT] = (struct news_item){(int32_t)kind, who, number};
}

void news_add(struct field *field, enum news_kind kind, int32_t number)
{
    news_add_about(field, kind, kin_of_variant(NO_VARIANT), number);
}

const struct news_item *news_find(const struct homestead *home, int32_t number)
{
    bool is_kept = number >= max32(0, home->news_count - NEWS_KEPT) && number < home->news_count;
    return is_kept ? &home->news[number % NEWS_KEPT] : NULL;
}

int32_t news_count_since(const struct homestead *home, int32_t first, enum news_kind kind)
{
    int32_t count = 0;
    for (int32_t number = first; number < home->news_count; number++) {
        const struct news_item *news = news_find(home, number);
        count += news && news->kind == (int32_t)kind;
    }
    return count;
}
