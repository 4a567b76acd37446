#include "ui/menus/campaign_set.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"
#include "profile/recent_packs.h"

/* Takes it over. */
static void add_if(struct campaign_set *set, struct campaign campaign, bool is_wanted)
{
    if (!is_wanted) {
        campaign_close(&campaign);
        return;
    }
    set->items =
        must(array_reserve(set->items, &set->capacity, (size_t)set->count + 1, sizeof campaign));
    set->items[set->count++] = campaign;
}

static struct campaign_set read_shelf(bool shipped)
{
    struct campaign_set set = {0};
    struct shelf shelf = shelf_read();
    for (size_t i = 0; i < shelf.count; i++) {
        if ((shelf.items[i].origin == ORIGIN_SHIPPED) != shipped)
            continue;
        struct campaign campaign = campaign_of_shelved(&shelf.items[i]);
        add_if(&set, campaign, campaign.count > 0 || campaign.fault);
    }
    shelf_free(&shelf);
    set.shelved = set.count;
    if (set.count > 0)
        qsort(set.items, (size_t)set.count, sizeof *set.items, campaign_compare);
    return set;
}

struct campaign_set campaign_set_shipped(void)
{
    return read_shelf(true);
}

struct campaign_set campaign_set_added(void)
{
    return read_shelf(false);
}

/* A zip that has since been installed would only be listed twice. */
static bool is_installed(const struct campaign_set *set, const char *path)
{
    for (int32_t i = 0; i < set->shelved; i++) {
        const struct pack *pack = set->items[i].pack;
        if (pack && pack->origin && strcmp(pack->origin, path) == 0)
            return true;
    }
    return false;
}

void campaign_set_add_recent(struct campaign_set *set, struct store *store)
{
    struct path_list paths = recent_packs_load(store);
    struct problems ignored = {0};
    for (size_t i = 0; i < paths.count; i++) {
        struct campaign campaign = campaign_at(paths.items[i], &ignored);
        add_if(set, campaign, campaign.count > 0 && !is_installed(set, paths.items[i]));
    }
    problems_clear(&ignored);
    path_list_free(&paths);
}

void campaign_set_close(struct campaign_set *set)
{
    for (int32_t i = 0; i < set->count; i++)
        campaign_close(&set->items[i]);
    free(set->items);
    *set = (struct campaign_set){0};
}
