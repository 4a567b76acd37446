#include "ui/ranch/homestead.h"

#include <stdlib.h>

#include "base/must.h"
#include "ui/ranch/herd_file.h"

struct homestead {
    struct store *store;
    const struct field_level *level;
    struct herd_list base;    /* this copy's herd when it last loaded or saved */
    struct herd_list mine;    /* and now, during a save */
    struct herd_list on_disk; /* during a load or a save */
};

static void read_herd(void *context, const struct document *document)
{
    struct homestead *homestead = context;
    homestead->on_disk = herd_file_read(document, homestead->level);
}

static void write_herd(void *context, FILE *out)
{
    const struct homestead *homestead = context;
    struct herd_list merged =
        herd_list_merge(&homestead->base, &homestead->mine, &homestead->on_disk);
    herd_file_write(&merged, &homestead->level->variants, out);
    herd_list_free(&merged);
}

static const struct stored_file ranch_file = {STORE_DATA, "ranch.ini", "ranch", read_herd,
                                              write_herd};

/* One in the hand or in the air may be past the level's edge, where no file may put it. */
static struct herd_list herd_within_level(const struct field *field)
{
    struct herd_list herd = herd_list_of_field(field);
    for (size_t i = 0; i < herd.count; i++) {
        struct point *at = &herd.members[i].at;
        at->x = clamp32(at->x, 0, field->level->level.width - 1);
        at->y = clamp32(at->y, 0, field->level->level.height - 1);
    }
    return herd;
}

struct homestead *homestead_open(struct store *store, struct field_level *level)
{
    struct homestead *homestead = must_allocate(1, sizeof *homestead);
    *homestead = (struct homestead){.store = store, .level = level};
    store_load(store, &ranch_file, homestead);
    const struct herd_list *saved = &homestead->on_disk;
    bool fits = saved->count == 0 || herd_replace(level, saved->members, saved->count);
    herd_list_free(&homestead->on_disk);
    if (!fits) {
        store_tell(store, "The herd in ranch.ini is too large for the home ranch.");
        homestead_free(homestead);
        return NULL;
    }
    /* Founders get their names when the level starts. */
    struct sim *start = must(sim_start(&level->level));
    homestead->base = herd_within_level(field_of(start));
    sim_free(start);
    return homestead;
}

void homestead_free(struct homestead *homestead)
{
    herd_list_free(&homestead->base);
    free(homestead);
}

bool homestead_save(struct homestead *homestead, const struct field *field)
{
    homestead->mine = herd_within_level(field);
    bool saved = store_save(homestead->store, &ranch_file, homestead);
    herd_list_free(&homestead->on_disk);
    herd_list_free(saved ? &homestead->base : &homestead->mine);
    if (saved)
        homestead->base = homestead->mine;
    return saved;
}
