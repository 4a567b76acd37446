#include "ui/play/screen/play_screen.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "ui/play/screen/hud.h"
#include "ui/play/screen/play_input.h"
#include "ui/play/screen/prompts.h"

static bool is_running(const struct play *play)
{
    return !play->pace.paused && !play->waiting;
}

static void take_picture_time(struct play *play)
{
    struct app *app = play->screen.app;
    if (is_running(play)) {
        saving_keep_time(play, false);
        play_run(play, pace_take(&play->pace, app->now, play->level->world->tics_per_second), true);
        skipping_note_run(play);
        if (app->now >= play->message.until)
            play->message.text[0] = '\0';
    }
    bool panned = viewport_pan(play);
    if (panned && !is_running(play))
        pace_restart(&play->pace, app->now);
    app->changed |= panned;
    play->viewport.unsettled = panned;
}

static int64_t update(struct screen *screen)
{
    struct play *play = (struct play *)screen;
    viewport_fit(play);
    if (screen->app->now >= pace_next_picture(&play->pace))
        take_picture_time(play);
    int64_t wake_at = play_poll(play);
    if (play->mode->keep_up && screen->app->top == screen)
        wake_at = sooner(wake_at, play->mode->keep_up(play->controls));

    bool over = sim_is_over(play_sim(play));
    if (over && !play->verdict_given)
        prompt_verdict(play);
    play->verdict_given = over;
    bool animated = is_running(play) || play->viewport.unsettled;
    return animated ? sooner(wake_at, pace_next_picture(&play->pace)) : wake_at;
}

static void handle(struct screen *screen, const struct input_event *event)
{
    struct play *play = (struct play *)screen;
    if (event->kind == INPUT_PASTE)
        return;
    if (play->waiting)
        pace_restart(&play->pace, screen->app->now - PICTURE_TIME);
    play->waiting = false;
    viewport_fit(play);
    saving_keep_time(play, false);
    play_input_handle(play, event);
}

/* No time passes in a level while another screen covers it. */
static void resume(struct screen *screen)
{
    pace_restart(&((struct play *)screen)->pace, screen->app->now);
}

static void paint(struct screen *screen, struct cells *cells)
{
    struct play *play = (struct play *)screen;
    viewport_fit(play);
    play->skipping.words = (struct box){0};
    viewport_paint(play, cells);
    hud_paint(play, cells);
}

static void free_play(struct screen *screen)
{
    struct play *play = (struct play *)screen;
    saving_close(play);
    file_watch_close(&play->watch);
    play_end_run(play);
    canvas_free(&play->viewport.canvas);
    free(play->contest.pending_path);
    free(play->name);
    free(play);
}

static const struct screen_type play_type = {
    .handle = handle, .update = update, .paint = paint, .resume = resume, .free = free_play};

/* A trial may begin part of the way through the level's solution. */
static bool begins_with_help(const struct play_request *request)
{
    const struct replay *replay = request->replay;
    return request->start == START_SOLUTION ||
           (replay && (replay->is_helped || (request->trial.note_win && replay->input_count > 0)));
}

static struct play *begin(struct play *play, const struct play_request *request)
{
    struct app *app = play->screen.app;
    const struct replay *replay = request->replay;
    bool resumed = replay && request->start == START_RESUMED;
    play->name = request->name ? must(strdup(request->name)) : NULL;
    play->trial = request->trial;
    play->solution = request->start == START_SOLUTION;
    play->contest.is_helped = app->visitor && begins_with_help(request);
    play->from_replay = replay && !resumed;
    play->pace = (struct pace){.paused = !play->solution, .counted = app->now};
    play->viewport.zoom = app->zoom;
    const struct play_mode *mode = play_mode_of(app, request->level->world);
    struct save_hook hook =
        mode->open_save_hook ? mode->open_save_hook(app, request) : (struct save_hook){0};
    /* Inputs after the next frame show that the run was left rewound. */
    play->acted_here = resumed && inputs_last_frame(replay_inputs(replay)) == replay->end + 1;
    play_begin_run(play, request->level, replay_inputs(replay), resumed ? replay->end : 0);
    if (play->from_replay)
        play->replay_until = LAST_FRAME;
    saving_open(play, request, hook);
    saving_keep_time(play, true);
    if (request->watch)
        file_watch_open(&play->watch, play->name);
    return play;
}

struct play *play_open(struct app *app, const struct play_request *request)
{
    return begin(app_open(app, &play_type, sizeof(struct play)), request);
}

struct play *play_open_within(struct app *app, const struct play_request *request)
{
    struct play *play = must_allocate(1, sizeof *play);
    play->screen = (struct screen){&play_type, .app = app};
    return begin(play, request);
}

const struct play *screen_as_play(const struct screen *screen)
{
    return screen->type == &play_type ? (const struct play *)screen : NULL;
}
