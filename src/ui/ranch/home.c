#include "ui/ranch/home.h"

#include <string.h>

#include "profile/ranch/herd_store.h"

static bool save(void *herd_store, struct play *play)
{
    size_t absent_before = herd_store_count_absent(herd_store);
    if (!herd_store_save(herd_store, field_of(play_sim(play))))
        return false;
    size_t absent = herd_store_count_absent(herd_store);
    if (absent > absent_before)
        play_say(play, TONE_PLAIN, "Your herd keeps the %s that you rewound, for your next visit.",
                 amount_format((int32_t)absent, "birth").text);
    return true;
}

static bool reload(void *herd_store)
{
    return herd_store_reload(herd_store);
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
    return herd_store ? (struct save_hook){herd_store, save, reload, release}
                      : (struct save_hook){0};
}
