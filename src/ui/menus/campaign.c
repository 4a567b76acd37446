#include "ui/menus/campaign.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "profile/catalogue.h"
#include "text/words.h"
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
        free(campaign->levels[i].title);
    }
    free(campaign->levels);
    *campaign = (struct campaign){0};
}

static const char *value_of(const struct document *document, const char *key)
{
    const struct entry *entry = document ? document_find(document, "level", key) : NULL;
    return entry ? entry->value : "";
}

static struct campaign_level look_up(const char *name)
{
    struct problems problems = {0};
    char *path = must(catalogue_find(name));
    struct document *document = document_load(path, USUAL_FILE_MIB, &problems);
    const char *title = value_of(document, "title");
    struct words par;
    words_start(&par, value_of(document, "par"));
    struct campaign_level level = {.title = must(strdup(*title ? title : path_file_name(name))),
                                   .par = words_number(&par, "par", 0, INT32_MAX),
                                   .broken = problems.count > 0};
    document_free(document);
    problems_clear(&problems);
    free(path);
    return level;
}

struct campaign_level *campaign_describe(const struct campaign *campaign, int32_t index)
{
    struct campaign_level *level = &campaign->levels[index];
    if (!level->title) {
        char *name = level->name;
        *level = look_up(name);
        level->name = name;
    }
    return level;
}

int32_t campaign_count_won(const struct campaign *campaign, const struct progress *progress)
{
    int32_t won = 0;
    for (int32_t i = 0; i < campaign->count; i++)
        if (progress_best(progress, campaign->levels[i].name))
            won++;
    return won;
}

char *level_title_of(const char *name)
{
    return look_up(name).title;
}
