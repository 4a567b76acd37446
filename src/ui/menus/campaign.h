/* The levels of one campaign. A level's file is read only when it is shown. */
#ifndef WEASELS_UI_MENUS_CAMPAIGN_H
#define WEASELS_UI_MENUS_CAMPAIGN_H

#include "profile/level_summary.h"
#include "profile/pack_levels.h"
#include "profile/progress.h"

enum standing {
    STANDING_NOT_WON,
    STANDING_WON_EARLIER,
    STANDING_WON,
    STANDING_PAR,
    STANDING_COUNT
};

struct campaign_level {
    char *name;
    char *lasting_name;           /* as catalogue_lasting_name */
    struct level_summary summary; /* with no title until it has been looked at */
    enum standing standing;       /* as far as is known yet */
    const char *heading;          /* of the chapter that begins with it, or NULL */
};

/* At most one of `pack` and `arranged` has anything in it. */
struct campaign {
    struct campaign_level *levels;
    int32_t count;
    struct pack *pack; /* of Chip's Challenge 2 */
    struct pack_levels arranged;
    const char *title, *author, *description; /* the last two may be empty */
    int32_t place;
    char *fault; /* the first problem in opening it, or NULL */
};

/* All of the player's own levels, in a pack or not. */
struct campaign campaign_of_own_levels(void);

/* One that cannot be opened has a title, a fault and no level. */
struct campaign campaign_of_shelved(const struct shelved_pack *shelved);

/* Of a folder, a zip or a script. It has no level if it is refused. */
struct campaign campaign_at(const char *path, struct problems *problems);

/* The same one, read afresh. */
struct campaign campaign_reopen(const struct campaign *campaign);

/* Its folder or zip, as an absolute path unless it is shelved; NULL for the player's own levels. */
const char *campaign_path(const struct campaign *campaign);

/* For qsort: by place, and then by title. */
int campaign_compare(const void *a, const void *b);

void campaign_close(struct campaign *campaign);

/* As the list shows it. */
int32_t campaign_number(const struct campaign *campaign, int32_t index);

/* False for a level that a pack names but does not hold. */
bool campaign_holds(const struct campaign *campaign, int32_t index);
int32_t campaign_count_held(const struct campaign *campaign);

/* As catalogue_load. */
struct level *campaign_load(const struct campaign *campaign, int32_t index,
                            struct problems *problems);

/* The level, with its summary. */
struct campaign_level *campaign_describe(const struct campaign *campaign, int32_t index);

/* A level that has been won is loaded, once, to see whether it has changed since. */
enum standing campaign_standing(const struct campaign *campaign, int32_t index,
                                const struct progress *progress);

/* The levels' files, or the progress, may have changed. */
void campaign_forget(struct campaign *campaign);

/* On any version. */
int32_t campaign_count_won(const struct campaign *campaign, const struct progress *progress);

#endif
