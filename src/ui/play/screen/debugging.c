#include "ui/play/screen/debugging.h"

#include <stdlib.h>

#include "profile/catalogue.h"
#include "ui/debugger/debugger_screen.h"

struct debugging {
    struct screen screen;
    struct play *play;
    struct client debugger;
    frame_count entered_at;
    frame_count frame; /* these two are the run's, when it was last looked at */
    uint64_t edition;
};

static void note_changes(struct debugging *debugging)
{
    struct play *play = debugging->play;
    frame_count frame = timeline_now(play->timeline);
    uint64_t edition = timeline_edition(play->timeline);
    if (frame != debugging->frame)
        play->acted_here = false;
    if (edition != debugging->edition) {
        play->from_replay = false;
        play->acted_here = inputs_last_frame(timeline_inputs(play->timeline)) == frame + 1;
    }
    debugging->frame = frame;
    debugging->edition = edition;
}

/* The debugger has loaded another level, which the play screen goes on with. */
static void adopt(struct play *play, struct debugger_leaving leaving)
{
    struct problems problems = {0};
    struct level *level = catalogue_load(leaving.loaded_level, &problems);
    if (level) {
        saving_flush(play);
        run_release(&play->saving.slot);
        /* A hook saves its own level, and no other. */
        play->saving.hook.save = NULL;
        char *old_name = play->name;
        play->name = catalogue_name_of(leaving.loaded_level);
        struct input_span inputs = timeline_inputs(leaving.loaded_run);
        frame_count frame = timeline_now(leaving.loaded_run);
        play->acted_here = inputs_last_frame(inputs) == frame + 1;
        play_replace_level(play, level, inputs, frame);
        free(old_name);
        if (play->watch.path) {
            file_watch_close(&play->watch);
            file_watch_open(&play->watch, play->name);
        }
    } else {
        play_say(play, TONE_BAD, "%s", problems_first(&problems));
    }
    problems_clear(&problems);
}

static void leave(struct debugging *debugging)
{
    struct play *play = debugging->play;
    struct debugger_leaving leaving = debugger_screen_leaving(play->debugger);
    screen_close(&debugging->screen);
    play->introduced = true;
    play->verdict_given = false;
    if (leaving.quit)
        screen_close(&play->screen);
    else if (leaving.loaded_level)
        adopt(play, leaving);
    else
        travel_arrive(play, debugging->entered_at);
}

static void handle(struct screen *screen, const struct input_event *event)
{
    struct debugging *debugging = (struct debugging *)screen;
    const struct client *debugger = &debugging->debugger;
    debugger->handle(debugger->context, event, screen->app->now);
    /* Keys that follow in the same batch are for whichever screen is then on top. */
    bool finished =
        event->kind == INPUT_KEY && debugger->update(debugger->context, screen->app->now).finished;
    note_changes(debugging);
    if (finished)
        leave(debugging);
}

static int64_t update(struct screen *screen)
{
    struct debugging *debugging = (struct debugging *)screen;
    struct play *play = debugging->play;
    struct client_status status =
        debugging->debugger.update(debugging->debugger.context, screen->app->now);
    screen->app->changed |= status.changed;
    note_changes(debugging);
    int64_t next_look = CLIENT_NEVER;
    if (status.finished) {
        leave(debugging);
    } else if (debugger_screen_is_idle(play->debugger)) {
        next_look = file_watch_poll(play, true);
        debugging->edition = timeline_edition(play->timeline);
    }
    return sooner(sooner(status.wake_at, next_look), saving_poll(play));
}

static void paint(struct screen *screen, struct cells *cells)
{
    const struct client *debugger = &((struct debugging *)screen)->debugger;
    debugger->paint(debugger->context, cells);
}

static const struct screen_type debugging_type = {
    .handle = handle, .update = update, .paint = paint, .free = screen_free};

static void expand_speech(const void *bindings, const char *text, char *out, size_t size)
{
    bindings_expand(bindings, text, out, size);
}

void debugging_open(struct play *play)
{
    struct app *app = play->screen.app;
    play_pause(play);
    if (!play->debugger)
        play->debugger = debugger_screen_new(
            &(struct debugger_setup){play->timeline, play->name, app->art, app->kiosk,
                                     expand_speech, &app->settings.bindings});
    struct debugging *debugging = app_open(app, &debugging_type, sizeof *debugging);
    debugging->play = play;
    debugging->entered_at = debugging->frame = timeline_now(play->timeline);
    debugging->edition = timeline_edition(play->timeline);
    debugging->debugger = debugger_screen_enter(
        play->debugger,
        play->mode->chosen_actor ? play->mode->chosen_actor(play->controls) : NOBODY);
    if (play->acted_here)
        debugger_screen_keep_pending(play->debugger);
}
