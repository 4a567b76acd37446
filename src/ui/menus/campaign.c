#include "ui/menus/campaign.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "profile/catalogue.h"
#include "ui/ranch/home.h"

struct campaign campaign_open(const char *prefix)
{
    struct path_list names = {0};
    catalogue_list(&names);
    struct campaign campaign = {must_allocate(names.count, sizeof *campaign.levels), 0};
    for (size_t i = 0; i < names.count; i++)
        if (strncmp(names.items[i], prefix, strlen(prefix)) == 0 &&
            strcmp(names.items[i], HOME_RANCH_LEVEL) != 0)
            campaign.levels[campaign.count++].name = must(strdup(names.items[i]));
    path_list_free(&names);
    return campaign;
}

void campaign_close(struct campaign *campaign)
{
    for (int32_t i = 0; i < campaign->count; i++) {
        free(campaign->levels[i].name);
        free(campaign->levels[i].summary.title);
    }
    free(campaign->levels);
    *campaign = (struct campaign){0};
}

struct campaign_level *campaign_describe(const struct campaign *campaign, int32_t index)
{
    struct campaign_level *level = &campaign->levels[index];
    if (!level->summary.title)
        level->summary = level_summary_of(level->name);
    return level;
}

static enum standing find_standing(struct campaign_level *listed, const struct result *best)
{
    struct problems problems = {0};
    struct level *level = catalogue_load(listed->name, &problems);
    enum standing standing = STANDING_WON;
    if (!level)
        listed->summary.broken = true;
    else if (result_is_outdated(best, level->digest, level->sources_digest))
        standing = STANDING_WON_EARLIER;
    else if (result_makes_par(best, level->par))
        standing = STANDING_PAR;
    level_free(level);
    problems_clear(&problems);
    return standing;
}

enum standing campaign_standing(const struct campaign *campaign, int32_t index,
                                const struct progress *progress)
{
    struct campaign_level *level = campaign_describe(campaign, index);
    const struct result *best = progress_best(progress, level->name);
    if (best && level->standing == STANDING_NOT_WON)
        level->standing = find_standing(level, best);
    return level->standing;
}

void campaign_forget(struct campaign *campaign)
{
    for (int32_t i = 0; i < campaign->count; i++) {
        struct campaign_level *level = &campaign->levels[i];
        free(level->summary.title);
        *level = (struct campaign_level){.name = level->name};
    }
}

int32_t campaign_count_won(const struct campaign *campaign, const struct progress *progress)
{
    int32_t won = 0;
    for (int32_t i = 0; i < campaign->count; i++)
        if (progress_best(progress, campaign->levels[i].name))
            won++;
    return won;
}
