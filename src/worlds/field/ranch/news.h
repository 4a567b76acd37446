/* What has lately happened at home, kept for the player to be told. */
#ifndef WEASELS_WORLDS_FIELD_RANCH_NEWS_H
#define WEASELS_WORLDS_FIELD_RANCH_NEWS_H

#include "worlds/field/state/field.h"

/* Away from home these do nothing. */
void news_add(struct field *field, enum news_kind kind, int32_t number);
void news_add_about(struct field *field, enum news_kind kind, struct kin who, int32_t number);

/* For news that is about a variant, and no animal. */
static inline struct kin kin_of_variant(int32_t variant)
{
    return (struct kin){.name = NO_PET_NAME, .variant = variant};
}

/* How many of a kind are still kept, from the one numbered `first` on. */
int32_t news_count_since(const struct homestead *home, int32_t first, enum news_kind kind);

/* By its number, from 0; NULL if it has yet to happen, or is no longer kept. */
const struct news_item *news_find(const struct homestead *home, int32_t number);

#endif
