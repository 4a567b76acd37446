#include "ui/menus/campaign.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "lookup/natural_order.h"
#include "packs/pack_name.h"
#include "profile/catalogue.h"
#include "ui/ranch/home.h"

static struct campaign with_room_for(size_t count, const char *title)
{
    return (struct campaign){must_allocate(count, sizeof(struct campaign_level)), .title = title,
                             .author = "", .description = "", .place = USUAL_PLACE};
}

struct campaign campaign_of_own_levels(void)
{
    struct path_list names = {0};
    catalogue_list(&names);
    struct campaign campaign = with_room_for(names.count, "Your levels");
    for (size_t i = 0; i < names.count; i++)
        if (catalogue_name_is_own(names.items[i]))
            campaign.levels[campaign.count++] = (struct campaign_level){
                .name = must(strdup(names.items[i])), .lasting_name = must(strdup(names.items[i]))};
    path_list_free(&names);
    return campaign;
}

/* These two take the pack over. */
static struct campaign of_cc2_pack(struct pack *pack)
{
    struct campaign campaign = with_room_for(pack ? pack->count : 0, pack ? pack->title : "");
    campaign.pack = pack;
    for (size_t i = 0; pack && i < pack->count; i++)
        campaign.levels[campaign.count++] = (struct campaign_level){
            .name = pack_absolute_name_of(pack, i), .lasting_name = pack_lasting_name(pack, i)};
    return campaign;
}

static struct campaign of_arranged(struct pack_levels pack)
{
    const struct pack_folder *folder = pack.folder;
    struct campaign campaign = with_room_for(folder->count, folder->title);
    campaign.arranged = pack;
    campaign.author = folder->author;
    campaign.description = folder->description;
    campaign.place = folder->place;
    for (size_t i = 0; i < folder->count; i++) {
        char *name = pack_levels_name(&pack, i);
        if (strcmp(name, HOME_RANCH_LEVEL) == 0)
            free(name);
        else
            campaign.levels[campaign.count++] =
                (struct campaign_level){name, pack_levels_lasting_name(&pack, i),
                                        .heading = pack_folder_heading_before(folder, i)};
    }
    return campaign;
}

/* It clears them. */
static void note_fault(struct campaign *campaign, struct problems *problems)
{
    if (problems->count > 0)
        campaign->fault = must(strdup(problems_first(problems)));
    problems_clear(problems);
}

struct campaign campaign_of_shelved(const struct shelved_pack *shelved)
{
    struct problems problems = {0};
    bool has_ini = folder_has_pack_ini(shelved->folder);
    struct pack *pack = shelved->origin == ORIGIN_INSTALLED && !has_ini
                            ? pack_open(shelved->folder, &problems)
                            : NULL;
    struct campaign campaign =
        pack ? of_cc2_pack(pack) : of_arranged(pack_levels_open_shelved(shelved, &problems));
    /* A folder in $WEASELS_LEVELS needs no pack.ini. */
    if (!has_ini && shelved->origin == ORIGIN_SHIPPED)
        problems_clear(&problems);
    note_fault(&campaign, &problems);
    return campaign;
}

struct campaign campaign_at(const char *path, struct problems *problems)
{
    return pack_form_of(path) == PACK_FORM_INI ? of_arranged(pack_levels_open(path, problems))
                                               : of_cc2_pack(pack_open(path, problems));
}

struct campaign campaign_reopen(const struct campaign *campaign)
{
    const struct pack_levels *arranged = &campaign->arranged;
    if (!campaign_path(campaign))
        return campaign_of_own_levels();
    if (arranged->is_shelved)
        return campaign_of_shelved(
            &(struct shelved_pack){arranged->prefix, arranged->folder->path, arranged->origin});
    struct problems problems = {0};
    struct campaign fresh = campaign_at(campaign_path(campaign), &problems);
    note_fault(&fresh, &problems);
    return fresh;
}

const char *campaign_path(const struct campaign *campaign)
{
    const struct pack_levels *arranged = &campaign->arranged;
    if (campaign->pack)
        return campaign->pack->absolute_path;
    return arranged->is_shelved ? arranged->folder->path : arranged->prefix;
}

int campaign_compare(const void *a, const void *b)
{
    const struct campaign *first = a, *second = b;
    int order = sign32(first->place - second->place);
    order = order ? order : natural_compare(first->title, second->title);
    return order ? order : strcmp(campaign_path(first), campaign_path(second));
}

void campaign_close(struct campaign *campaign)
{
    for (int32_t i = 0; i < campaign->count; i++) {
        free(campaign->levels[i].name);
        free(campaign->levels[i].lasting_name);
        level_summary_free(&campaign->levels[i].summary);
    }
    pack_free(campaign->pack);
    pack_levels_close(&campaign->arranged);
    free(campaign->fault);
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
    struct level *level = campaign->pack
                              ? campaign_load(campaign, index, &problems)
                              : catalogue_load_edition(campaign->levels[index].name, best->digest,
                                                       best->sources_digest, &problems);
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
