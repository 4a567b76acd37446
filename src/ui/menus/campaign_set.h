/* The campaigns that a menu offers. */
#ifndef WEASELS_UI_MENUS_CAMPAIGN_SET_H
#define WEASELS_UI_MENUS_CAMPAIGN_SET_H

#include "ui/menus/campaign.h"

struct campaign_set {
    struct campaign *items;
    int32_t count;
    int32_t shelved; /* how many, from the first, have a name */
    size_t capacity;
};

/* The game's own; and those that are installed or among the player's levels. Both are in order. */
struct campaign_set campaign_set_shipped(void);
struct campaign_set campaign_set_added(void);

/* Adds those opened lately, latest first, but for any that is gone or is in the set already. */
void campaign_set_add_recent(struct campaign_set *set, struct store *store);

void campaign_set_close(struct campaign_set *set);

#endif
