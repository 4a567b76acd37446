#include "ui/ranch/home.h"

#include <string.h>

#include "profile/ranch/herd_store.h"

static void save(void *herd_store, const struct sim *sim)
{
    herd_store_save(herd_store, field_of(sim));
}

static void release(void *herd_store)
{
    herd_store_free(herd_store);
}

struct save_hook home_ranch_save_hook(struct app *app, const struct play_request *request)
{
    /* A replay or a reload needs the level as its file has it. */
    bool is_home = request->name && strcmp(request->name, HOME_RANCH_LEVEL) == 0 &&
                   !request->replay && !request->record_path && !request->watch;
    struct herd_store *herd_store =
        is_home ? herd_store_open(&app->store, (struct field_level *)request->level) : NULL;
    return herd_store ? (struct save_hook){herd_store, save, release} : (struct save_hook){0};
}
