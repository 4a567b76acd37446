/* A field's [home] and [shop]. */
#include "base/array.h"
#include "base/table.h"
#include "worlds/field/format/field_words.h"
#include "worlds/field/format/sections.h"
#include "worlds/field/home/raids.h"

enum { NARROWEST_PADDOCK = 64, DEAREST = 9999 };

static void read_corner(struct words *words, struct field_level *level)
{
    level->home.corner.x = words_number(words, "X", 0, level->level.width - 1);
    level->home.corner.y = words_number(words, "Y", 0, level->level.height - 1);
}

static void read_plot(struct words *words, struct field_level *level)
{
    struct home_plan *plan = &level->home;
    struct plot least = plan->plot_count > 0 ? plan->plots[plan->plot_count - 1]
                                             : (struct plot){.capacity = 2, .nests = 1};
    struct plot plot = {.stray = NO_VARIANT};
    plot.right = words_number(words, "its right edge", least.right, level->level.width - 1);
    plot.capacity = words_number(words, "the capacity", least.capacity, MOST_CAPACITY);
    plot.nests = words_number(words, "the number of nests", least.nests, MOST_CAPACITY);
    if (plan->plot_count > 0)
        plot.price = words_number(words, "the price", 1, DEAREST);
    if (plan->plot_count > 0 && words_remain(words))
        plot.stray = words_variant(words, &level->variants);
    if (plan->plot_count == MOST_PLOTS)
        words_fail(words, "too many plots: the limit is %d", MOST_PLOTS);
    else
        plan->plots[plan->plot_count++] = plot;
}

static void read_orchard(struct words *words, struct field_level *level)
{
    struct home_plan *plan = &level->home;
    do {
        int32_t x = words_number(words, "X", 0, level->level.width - 1);
        if (plan->tree_spot_count == MOST_TREE_SPOTS)
            words_fail(words, "too many spots for trees: the limit is %d", MOST_TREE_SPOTS);
        else
            plan->tree_spots[plan->tree_spot_count++] = x;
    } while (words_remain(words));
}

static void read_coins(struct words *words, struct field_level *level)
{
    level->home.homestead.coins = words_number(words, "the number of coins", 0, MOST_COINS);
}

void field_read_home(void *context, const struct entry *entry)
{
    static const struct {
        const char *name;
        void (*read)(struct words *words, struct field_level *level);
    } keys[] = {{"corner", read_corner},
                {"plot", read_plot},
                {"orchard", read_orchard},
                {"coins", read_coins}};
    int32_t key = entry_key(entry, ROW_NAMES(keys));
    if (key < 0)
        return;
    struct words words;
    words_start(&words, entry->value);
    keys[key].read(&words, ((struct field_reading *)context)->level);
    words_finish(&words, entry);
}

void field_read_price(void *context, const struct entry *entry)
{
    struct field_level *level = ((struct field_reading *)context)->level;
    int32_t ware = entry_key(entry, ware_names);
    if (ware == WARE_LAND)
        entry_fail(entry, "the price of land is in each 'plot' line of [home]");
    if (ware <= WARE_LAND)
        return;
    struct words words;
    words_start(&words, entry->value);
    level->home.prices[ware] = words_number(&words, "the price", 1, DEAREST);
    words_finish(&words, entry);
}

static void finish_home(struct field_level *level, const struct entry *heading)
{
    struct home_plan *plan = &level->home;
    if (plan->plot_count == 0 || !document_find(heading->document, "home", "corner"))
        entry_fail(heading, "[home] needs 'corner = X Y' and 'plot = RIGHT CAPACITY NESTS'");
    else if (plan->plots[0].right - plan->corner.x < NARROWEST_PADDOCK)
        entry_fail(heading, "the first plot must end at least %d pixels right of the corner",
                   NARROWEST_PADDOCK);
    else if (!level->tended)
        entry_fail(heading, "a home's herd is tended; add 'tended = yes' to [level]");
    plan->homestead.plots = 1;
    plan->homestead.raid.time_left = FIRST_RAID_AFTER;
}

void field_finish_ranch(struct field_level *level, const struct document *document)
{
    const struct entry *home = document_find(document, "home", NULL);
    const struct entry *shop = document_find(document, "shop", NULL);
    if (home)
        finish_home(level, home);
    else if (shop)
        entry_fail(shop, "only a home has a shop; add a [home] section");
    if (level->only_pairs_court && !level->tended)
        entry_fail(document_find(document, "level", "courting"),
                   "only a tended herd can be paired; add 'tended = yes' to [level]");
}
