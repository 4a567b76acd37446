#include "ui/play/play.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "ui/play/debugging.h"
#include "ui/play/hud.h"
#include "ui/play/prompts.h"
#include "ui/play/steering.h"

enum { MESSAGE_TIME = 3 * SECOND };

void play_say(struct play *play, enum tone tone, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(play->message.text, sizeof play->message.text, format, arguments);
    va_end(arguments);
    play->message.tone = tone;
    play->message.until = play->screen.app->now + MESSAGE_TIME;
    play->screen.app->changed = true;
}

static void take_over(struct play *play)
{
    play->borrowed = false;
    play->replay_until = 0;
    play->introduced = true;
    play->screen.app->changed = true;
}

void play_give(struct play *play, struct command command)
{
    if (timeline_give(play->timeline, command))
        take_over(play);
    else
        play_say(play, TONE_BAD, "A run can hold no more than %d actions.", MOST_INPUTS);
}

void play_go_on(struct play *play)
{
    if (play_is_replaying(play))
        timeline_cut(play->timeline, timeline_now(play->timeline));
    take_over(play);
    if (play->pace.paused)
        pace_restart(&play->pace, play->screen.app->now - PICTURE_TIME);
    play->pace.paused = false;
}

void play_pause(struct play *play)
{
    play->pace.paused = true;
    saving_flush(play);
}

void play_run(struct play *play, frame_count frames, bool heeds_mode)
{
    for (; frames > 0 && !sim_is_over(play_sim(play)); frames--) {
        bool asks =
            play->mode->before_frame && !play_is_replaying(play) && !sim_has_ended(play_sim(play));
        if (asks && !play->mode->before_frame(play->controls) && heeds_mode) {
            play->waiting = true;
            break;
        }
        timeline_advance(play->timeline, NULL);
        play->introduced = true;
        play->screen.app->changed = true;
    }
}

int64_t play_tend(struct play *play)
{
    int64_t next_look = watch_tend(play);
    return sooner(next_look, saving_tend(play));
}

static bool is_running(const struct play *play)
{
    return !play->pace.paused && !play->waiting;
}

static void take_picture_time(struct play *play)
{
    struct app *app = play->screen.app;
    if (is_running(play)) {
        play_run(play, pace_take(&play->pace, app->now, play->level->world->tics_per_second), true);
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
    viewport_frame(play);
    if (screen->app->now >= pace_next_picture(&play->pace))
        take_picture_time(play);
    int64_t wake_at = play_tend(play);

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
    if (play->waiting)
        pace_restart(&play->pace, screen->app->now - PICTURE_TIME);
    play->waiting = false;
    viewport_frame(play);
    steering_handle(play, event);
}

/* No time passes in a level while another screen covers it. */
static void resume(struct screen *screen)
{
    pace_restart(&((struct play *)screen)->pace, screen->app->now);
}

static void paint(struct screen *screen, struct cells *cells)
{
    struct play *play = (struct play *)screen;
    viewport_frame(play);
    viewport_paint(play, cells);
    hud_paint(play, cells);
}

static void begin_run(struct play *play, struct level *level, struct input_span inputs,
                      frame_count frame)
{
    play->level = level;
    play->timeline = must(timeline_new(level, inputs, HISTORY_BUDGET));
    timeline_seek(play->timeline, frame);
    play->replay_until = inputs_last_frame(inputs);
    play->introduced = frame > 0;
    play->mode = play_mode_of(level->world);
    play->controls = play->mode->start(play);
    viewport_frame(play);
}

static void end_run(struct play *play)
{
    debugging_forget(play);
    abandoned_run_forget(&play->abandoned);
    play->mode->free(play->controls);
    timeline_free(play->timeline);
    level_free(play->level);
}

void play_replace_level(struct play *play, struct level *level, struct input_span inputs,
                        frame_count frame)
{
    /* The inputs may belong to the run that ends. */
    struct play old = *play;
    play->debugger = NULL;
    play->abandoned = (struct abandoned_run){0};
    begin_run(play, level, inputs, frame);
    end_run(&old);
    play->saving.stale = true;
    play->screen.app->changed = true;
}

static void free_play(struct screen *screen)
{
    struct play *play = (struct play *)screen;
    saving_close(play);
    watch_close(&play->watch);
    end_run(play);
    canvas_free(&play->viewport.canvas);
    free(play->name);
    free(play);
}

static const struct screen_type play_screen = {
    .handle = handle, .update = update, .paint = paint, .resume = resume, .free = free_play};

struct play *play_open(struct app *app, const struct play_request *request)
{
    struct play *play = app_open(app, &play_screen, sizeof *play);
    const struct replay *replay = request->replay;
    bool resumed = replay && request->start == START_RESUMED;
    play->name = request->name ? must(strdup(request->name)) : NULL;
    play->solution = request->start == START_SOLUTION;
    play->borrowed = replay && !resumed;
    play->pace = (struct pace){.paused = !play->solution, .counted = app->now};
    play->viewport.zoom = app->zoom;
    const struct play_mode *mode = play_mode_of(request->level->world);
    struct play_keeper keeper = mode->keeper ? mode->keeper(app, request) : (struct play_keeper){0};
    begin_run(play, request->level, replay_inputs(replay), resumed ? replay->end : 0);
    if (play->borrowed)
        play->replay_until = LAST_FRAME;
    saving_open(play, request, keeper);
    if (request->watch)
        watch_open(&play->watch, play->name);
    return play;
}
