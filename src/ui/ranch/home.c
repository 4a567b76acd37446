/* Starts the home ranch. */
#include <string.h>

#include "ui/play/launch.h"
#include "ui/ranch/homestead.h"
#include "ui/ranch/ranch_ui.h"

static void save(void *homestead, const struct sim *sim)
{
    homestead_save(homestead, field_of(sim));
}

static void release(void *homestead)
{
    homestead_free(homestead);
}

struct play_keeper home_ranch_keeper(struct app *app, const struct play_request *request)
{
    /* A replay or a reload needs the level as its file has it. */
    bool is_home = request->name && strcmp(request->name, HOME_RANCH_LEVEL) == 0 &&
                   !request->replay && !request->record_path && !request->watch;
    struct homestead *homestead =
        is_home ? homestead_open(&app->store, (struct field_level *)request->level) : NULL;
    return homestead ? (struct play_keeper){homestead, save, release} : (struct play_keeper){0};
}

void home_ranch_open(struct app *app)
{
    launch(app, HOME_RANCH_LEVEL, NULL, START_PAUSED);
}
