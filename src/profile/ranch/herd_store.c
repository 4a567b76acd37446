#include "profile/ranch/herd_store.h"

#include <stdlib.h>

#include "base/must.h"
#include "profile/ranch/herd_file.h"
#include "profile/ranch/herd_ledger.h"

struct herd_store {
    struct store *store;
    struct field_level *level;
    struct herd_ledger ledger;
    struct herd_list on_disk; /* during a load or a save */
    struct herd_list merged;  /* during a save */
};

static void read_herd(void *context, const struct document *document)
{
    struct herd_store *herd_store = context;
    herd_store->on_disk = herd_file_read(document, herd_store->level);
}

static void write_herd(void *context, FILE *out)
{
    struct herd_store *herd_store = context;
    herd_store->merged = herd_ledger_merge(&herd_store->ledger, &herd_store->on_disk);
    herd_file_write(&herd_store->merged, &herd_store->level->variants, out);
}

static const struct stored_file ranch_file = {STORE_DATA, "ranch.ini", "ranch", read_herd,
                                              write_herd};

static void note_field(struct herd_store *herd_store, const struct field *field)
{
    struct herd_list herd = herd_list_of_field(field);
    /* One in the hand or in the air may be past the level's edge, where no file may put it. */
    for (size_t i = 0; i < herd.count; i++) {
        struct point *at = &herd.members[i].at;
        at->x = clamp32(at->x, 0, field->level->level.width - 1);
        at->y = clamp32(at->y, 0, field->level->level.height - 1);
    }
    herd_ledger_note(&herd_store->ledger, &herd);
    herd_list_free(&herd);
}

bool herd_store_reload(struct herd_store *herd_store)
{
    store_load(herd_store->store, &ranch_file, herd_store);
    const struct herd_list *saved = &herd_store->on_disk;
    bool fits = saved->count == 0 || herd_replace(herd_store->level, saved->members, saved->count);
    herd_list_free(&herd_store->on_disk);
    if (!fits) {
        notices_add(herd_store->store->notices,
                    "The herd in ranch.ini is too large for the home ranch.");
        return false;
    }
    /* Founders get their names when the level starts. */
    struct sim *start = must(sim_start(&herd_store->level->level));
    herd_ledger_free(&herd_store->ledger);
    note_field(herd_store, field_of(start));
    herd_ledger_settle(&herd_store->ledger, &herd_store->ledger.latest);
    sim_free(start);
    return true;
}

struct herd_store *herd_store_open(struct store *store, struct field_level *level)
{
    struct herd_store *herd_store = must_allocate(1, sizeof *herd_store);
    *herd_store = (struct herd_store){.store = store, .level = level};
    if (herd_store_reload(herd_store))
        return herd_store;
    herd_store_free(herd_store);
    return NULL;
}

void herd_store_free(struct herd_store *herd_store)
{
    herd_ledger_free(&herd_store->ledger);
    free(herd_store);
}

bool herd_store_save(struct herd_store *herd_store, const struct field *field)
{
    note_field(herd_store, field);
    bool saved = store_save(herd_store->store, &ranch_file, herd_store);
    if (saved)
        herd_ledger_settle(&herd_store->ledger, &herd_store->merged);
    herd_list_free(&herd_store->on_disk);
    herd_list_free(&herd_store->merged);
    return saved;
}

size_t herd_store_count_absent(const struct herd_store *herd_store)
{
    return herd_store->ledger.absent;
}
