/* What a level list has besides in an arcade: the chosen level's board, and who made it. */
#ifndef WEASELS_UI_MENUS_LIST_SCORES_H
#define WEASELS_UI_MENUS_LIST_SCORES_H

#include "arcade/records/publications.h"
#include "ui/menus/campaign.h"
#include "ui/play/run/score_table.h"

enum { SCOREBOARD_KEY = 's' };

/* Start it zeroed. */
struct list_scores {
    struct score_table of_level, overall;
    int32_t index; /* of the level, if `is_loaded` */
    bool is_loaded;
    struct publications publications;
};

/* Whether the campaign's levels have boards here. */
bool list_has_scores(const struct app *app, const struct campaign *campaign);

/* Anything may have changed. */
void list_scores_read(struct list_scores *scores, const struct app *app);
void list_scores_close(struct list_scores *scores);

/* Gives a published level its author. */
void list_scores_credit(const struct list_scores *scores, struct campaign_level *level);

/* Takes its rows off the foot of the box. The level is that of the index, loaded. */
void list_scores_paint(struct list_scores *scores, struct app *app, struct cells *cells,
                       struct box *box, const struct campaign *campaign, int32_t index,
                       const struct level *level);

#endif
