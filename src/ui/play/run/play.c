#include "ui/play/run/play.h"

#include <stdarg.h>

#include "arcade/live/allowance.h"
#include "arcade/live/visitor.h"
#include "base/must.h"
#include "ui/app/menu.h"
#include "ui/debugger/debugger_screen.h"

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

void play_hint(const struct play *play, struct strip *strip, enum control control,
               const char *label)
{
    menu_hint(play->screen.app, strip, control, label);
}

static void take_over(struct play *play)
{
    play->from_replay = false;
    play->replay_until = 0;
    play->introduced = true;
    play->screen.app->changed = true;
}

static frame_count last_standing_frame(const struct play *play)
{
    return timeline_now(play->timeline) + (play->acted_here ? 1 : 0);
}

struct input_span play_standing_inputs(const struct play *play)
{
    return inputs_between(timeline_inputs(play->timeline), 0, last_standing_frame(play));
}

void play_give(struct play *play, struct command command)
{
    timeline_cut(play->timeline, last_standing_frame(play));
    play->acted_here = true;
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
        play->acted_here = false;
        play->introduced = true;
        play->screen.app->changed = true;
    }
}

int64_t play_poll(struct play *play)
{
    int64_t next_look = file_watch_poll(play, false);
    return sooner(next_look, saving_poll(play));
}

void play_begin_run(struct play *play, struct level *level, struct input_span inputs,
                    frame_count frame)
{
    const struct visitor *visitor = play->screen.app->visitor;
    size_t budget =
        visitor ? allowance_for_history(&visitor->arcade->rules, HISTORY_BUDGET) : HISTORY_BUDGET;
    play->level = level;
    play->timeline = must(timeline_new(level, inputs, budget));
    timeline_seek(play->timeline, frame);
    play->replay_until = inputs_last_frame(inputs);
    play->introduced = frame > 0;
    play->mode = play_mode_of(play->screen.app, level->world);
    play->controls = play->mode->start(play);
    viewport_fit(play);
}

void play_end_run(struct play *play)
{
    if (play->debugger)
        debugger_screen_free(play->debugger);
    abandoned_run_forget(&play->abandoned);
    play->mode->free(play->controls);
    timeline_free(play->timeline);
    level_free(play->level);
}

static void replace(struct play *play, struct level *level, struct input_span inputs,
                    frame_count frame, bool keeps_debugger)
{
    /* The inputs may belong to the run that ends. */
    struct play old = *play;
    if (level == old.level)
        old.level = NULL;
    if (keeps_debugger)
        old.debugger = NULL;
    else
        play->debugger = NULL;
    play->abandoned = (struct abandoned_run){0};
    play_begin_run(play, level, inputs, frame);
    if (play->debugger)
        debugger_screen_reattach(play->debugger, play->timeline, play->name);
    play_end_run(&old);
    play->saving.stale = true;
    play->screen.app->changed = true;
}

void play_replace_level(struct play *play, struct level *level, struct input_span inputs,
                        frame_count frame)
{
    replace(play, level, inputs, frame, false);
}

void play_reload_level(struct play *play, struct level *level, struct input_span inputs,
                       frame_count frame)
{
    replace(play, level, inputs, frame, true);
}
