#include "profile/ranch/herd_store.h"

#include <stdlib.h>

#include "base/must.h"
#include "profile/ranch/herd_file.h"

struct herd_store {
    struct store *store;
    const struct field_level *level;
    struct herd_list base;    /* this copy's herd when it last loaded or saved */
    struct herd_list mine;    /* and now, during a save */
    struct herd_list on_disk; /* during a load or a save */
};

static void read_herd(void *context, const struct document *document)
{
    struct herd_store *herd_store = context;
    herd_store->on_disk = herd_file_read(document, herd_store->level);
}

static void write_herd(void *context, FILE *out)
{
    const struct herd_store *herd_store = context;
    struct herd_list merged =
        herd_list_merge(&herd_store->base, &herd_store->mine, &herd_store->on_disk);
    herd_file_write(&merged, &herd_store->level->variants, out);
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

struct herd_store *herd_store_open(struct store *store, struct field_level *level)
{
    struct herd_store *herd_store = must_allocate(1, sizeof *herd_store);
    *herd_store = (struct herd_store){.store = store, .level = level};
    store_load(store, &ranch_file, herd_store);
    const struct herd_list *saved = &herd_store->on_disk;
    bool fits = saved->count == 0 || herd_replace(level, saved->members, saved->count);
    herd_list_free(&herd_store->on_disk);
    if (!fits) {
        notices_add(store->notices, "The herd in ranch.ini is too large for the home ranch.");
        herd_store_free(herd_store);
        return NULL;
    }
    /* Founders get their names when the level starts. */
    struct sim *start = must(sim_start(&level->level));
    herd_store->base = herd_within_level(field_of(start));
    sim_free(start);
    return herd_store;
}

void herd_store_free(struct herd_store *herd_store)
{
    herd_list_free(&herd_store->base);
    free(herd_store);
}

bool herd_store_save(struct herd_store *herd_store, const struct field *field)
{
    herd_store->mine = herd_within_level(field);
    bool saved = store_save(herd_store->store, &ranch_file, herd_store);
    herd_list_free(&herd_store->on_disk);
    if (saved) {
        herd_list_free(&herd_store->base);
        herd_store->base = herd_store->mine;
    } else {
        herd_list_free(&herd_store->mine);
    }
    return saved;
}
