#include "ui/menus/campaign.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "packs/pack_name.h"
#include "profile/catalogue.h"
#include "ui/ranch/home.h"

struct campaign campaign_open(const char *prefix)
{
    struct path_list names = {0};
    catalogue_list(&names);
    struct campaign campaign = {must_allocate(names.count, sizeof *campaign.levels), 0, NULL};
    for (size_t i = 0; i < names.count; i++)
        if (strncmp(names.items[i], prefix, strlen(prefix)) == 0 &&
            strcmp(names.items[i], HOME_RANCH_LEVEL) != 0)
            campaign.levels[campaign.count++] = (struct campaign_level){
                .name = must(strdup(names.items[i])), .lasting_name = must(strdup(names.items[i]))};
    path_list_free(&names);
    return campaign;
}

struct campaign campaign_of_pack(struct pack *pack)
{
    struct campaign campaign = {must_allocate(pack->count, sizeof *campaign.levels),
                                (int32_t)pack->count, pack};
    for (size_t i = 0; i < pack->count; i++) {
        campaign.levels[i].name = pack_absolute_name_of(pack, i);
        campaign.levels[i].lasting_name = pack_lasting_name(pack, i);
    }
    return campaign;
}

void campaign_close(struct campaign *campaign)
{
    for (int32_t i = 0; i < campaign->count; i++) {
        free(campaign->levels[i].name);
        free(campaign->levels[i].lasting_name);
        level_summary_free(&campaign->levels[i].summary);
    }
    pack_free(campaign->pack);
    free(campaign->levels);
    *campaign = (struct campaign){0};
}

int32_t campaign_number(const struct campaign *campaign, int32_t index)
{
    return campaign->pack ? campaign->pack->levels[index].number : index + 1;
}

bool campaign_holds(const struct campaign *campaign, int32_t index)
{
    return !campaign->pack || campaign->pack->levels[index].presence != PACK_MISSING;
}

int32_t campaign_count_held(const struct campaign *campaign)
{
    int32_t held = 0;
    for (int32_t i = 0; i < campaign->count; i++)
        if (campaign_holds(campaign, i))
            held++;
    return held;
}

struct level *campaign_load(const struct campaign *campaign, int32_t index,
                            struct problems *problems)
{
    return campaign->pack ? pack_load_level(campaign->pack, (size_t)index, problems)
                          : catalogue_load(campaign->levels[index].name, problems);
}

struct campaign_level *campaign_describe(const struct campaign *campaign, int32_t index)
{
    struct campaign_level *level = &campaign->levels[index];
    if (!level->summary.title)
        level->summary = campaign->pack ? level_summary_in_pack(campaign->pack, (size_t)index)
                                        : level_summary_of(level->name);
    return level;
}

static enum standing find_standing(const struct campaign *campaign, int32_t index,
                                   const struct result *best)
{
    struct problems problems = {0};
    struct level *level = campaign_load(campaign, index, &problems);
    enum standing standing = STANDING_WON;
    if (!level)
        campaign->levels[index].summary.broken = true;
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
    const struct result *best = progress_best(progress, level->lasting_name);
    if (best && level->standing == STANDING_NOT_WON)
        level->standing = find_standing(campaign, index, best);
    return level->standing;
}

void campaign_forget(struct campaign *campaign)
{
    for (int32_t i = 0; i < campaign->count; i++) {
        level_summary_free(&campaign->levels[i].summary);
        campaign->levels[i].standing = STANDING_NOT_WON;
    }
}

int32_t campaign_count_won(const struct campaign *campaign, const struct progress *progress)
{
    int32_t won = 0;
    for (int32_t i = 0; i < campaign->count; i++)
        if (campaign_holds(campaign, i) &&
            progress_best(progress, campaign->levels[i].lasting_name))
            won++;
    return won;
}
