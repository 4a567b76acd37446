/* The levels of one campaign. A level's file is read only when it is shown. */
#ifndef WEASELS_UI_MENUS_CAMPAIGN_H
#define WEASELS_UI_MENUS_CAMPAIGN_H

#include "profile/progress.h"

struct campaign_level {
    char *name;
    char *title; /* NULL until it has been looked at */
    int32_t par;
    bool broken;
};

struct campaign {
    struct campaign_level *levels;
    int32_t count;
};

/* The levels whose names begin so: "fields/". */
struct campaign campaign_open(const char *prefix);
void campaign_close(struct campaign *campaign);

/* Reads the level's title and par, which is much quicker than loading it. */
struct campaign_level *campaign_describe(const struct campaign *campaign, int32_t index);

int32_t campaign_count_won(const struct campaign *campaign, const struct progress *progress);

/* The title of any level, or else its file's name. To be freed. */
char *level_title_of(const char *name);

#endif
