#include "ui/ranch/home.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "profile/ranch/home_store.h"
#include "ui/play/run/play.h"
#include "ui/ranch/times.h"
#include "worlds/field/commands.h"

/* A pause in which to think is no absence. */
enum { SHORTEST_ABSENCE = 10 * MINUTE };

struct visit {
    struct app *app;
    struct home_store *store;
    /* The run as it was last saved. */
    uint64_t edition;
    frame_count frame;
};

static time_t calendar_now(const struct visit *visit)
{
    return visit->app->read_calendar(NULL);
}

/* The run at a frame that is not past, with the commands that await the next tic carried out. */
static struct sim *run_on_to(const struct play *play, frame_count frame)
{
    struct sim *later = must(sim_clone(play_sim(play)));
    sim_run_until(later, frame);
    struct sim *settled = must(sim_clone(later));
    field_preview((struct field *)settled, later);
    sim_free(later);
    return settled;
}

/* Looking back takes nothing back: what is saved has every input, until the player acts instead. */
static bool save(void *context, struct play *play)
{
    struct visit *visit = context;
    frame_count frame =
        max32(timeline_now(play->timeline), inputs_last_frame(timeline_inputs(play->timeline)) - 1);
    uint64_t edition = timeline_edition(play->timeline);
    if (edition == visit->edition && frame < visit->frame)
        return true;

    struct sim *latest = run_on_to(play, frame);
    bool saved = home_store_save(visit->store, field_of(latest), calendar_now(visit));
    sim_free(latest);
    if (saved) {
        visit->edition = edition;
        visit->frame = frame;
    }
    play->pace.paused |= home_store_is_taken(visit->store);
    return saved;
}

static bool reload(void *context)
{
    struct visit *visit = context;
    visit->frame = 0;
    return home_store_reload(visit->store, calendar_now(visit));
}

static bool awaits_absence(const struct play *play)
{
    struct input_span waiting = inputs_between(
        timeline_inputs(play->timeline), timeline_now(play->timeline) - FRAMES_PER_TIC, LAST_FRAME);
    for (size_t i = 0; i < waiting.count; i++)
        if (waiting.items[i].command.verb == &field_verbs[VERB_AWAY])
            return true;
    return false;
}

static void keep_time(void *context, struct play *play, bool arrival)
{
    const struct visit *visit = context;
    const struct field *field = field_of(play_sim(play));
    int32_t lag = home_store_lag(visit->store, field, calendar_now(visit));
    int32_t set_back = home_store_set_back(visit->store);
    if (arrival && set_back >= MINUTE)
        play_say(play, TONE_PLAIN, "The clock has gone back %s, so no time has passed here.",
                 time_of_seconds(set_back).text);
    if (lag < (arrival ? 1 : SHORTEST_ABSENCE) || play_is_replaying(play) || awaits_absence(play))
        return;
    play_give(play, field_command_away(lag, visit->app->settings.values[SETTING_STARVING] != 0));
}

static void leave(void *context)
{
    struct visit *visit = context;
    home_store_free(visit->store);
    free(visit);
}

struct save_hook home_ranch_save_hook(struct app *app, const struct play_request *request)
{
    struct field_level *level = (struct field_level *)request->level;
    /* A replay or a reload needs the level as its file has it. */
    bool is_home = request->name && strcmp(request->name, HOME_RANCH_LEVEL) == 0 &&
                   field_level_is_home(level) && !request->replay && !request->record_path &&
                   !request->watch;
    struct home_store *store =
        is_home ? home_store_open(&app->store, level, app->read_calendar(NULL)) : NULL;
    if (!store)
        return (struct save_hook){0};
    struct visit *visit = must_allocate(1, sizeof *visit);
    *visit = (struct visit){.app = app, .store = store};
    return (struct save_hook){visit, save, reload, keep_time, leave};
}

bool home_ranch_is_taken(const struct play *play)
{
    const struct visit *visit = play->saving.hook.context;
    return visit && home_store_is_taken(visit->store);
}
