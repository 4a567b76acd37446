#include "ui/play/run/travel.h"

#include <stdlib.h>

#include "base/must.h"
#include "ui/play/run/play.h"

enum { LAST_CHANCE_SECONDS = 3 };

void abandoned_run_forget(struct abandoned_run *run)
{
    free(run->inputs);
    *run = (struct abandoned_run){0};
}

void travel_arrive(struct play *play, frame_count from)
{
    struct input_span inputs = timeline_inputs(play->timeline);
    frame_count last_input = inputs_last_frame(inputs);
    if (last_input > timeline_now(play->timeline))
        play->replay_until = max32(play->replay_until, max32(from, last_input));
    else if (!play->from_replay)
        play->replay_until = 0;
    play->pace.paused = true;
    play->viewport.unsettled = true;
    if (play->mode->after_jump)
        play->mode->after_jump(play->controls);
}

void travel_to(struct play *play, frame_count frame)
{
    frame_count from = timeline_now(play->timeline);
    timeline_seek(play->timeline, frame);
    play->acted_here = false;
    travel_arrive(play, from);
}

void travel_by(struct play *play, int32_t tics)
{
    frame_count now = timeline_now(play->timeline);
    play->pace.paused = true;
    if (tics > 0)
        play_run(play, (now / FRAMES_PER_TIC + tics) * FRAMES_PER_TIC - now, false);
    else if (now == 0)
        play_say(play, TONE_PLAIN,
                 play->saving.hook.save ? "This is the start of the visit."
                                        : "This is the start of the level.");
    else
        travel_to(play, (clock_tic(now) + tics) * FRAMES_PER_TIC);
}

/* Keeps the first `count` inputs, and makes the run the player's own from `frame` on. */
static void branch(struct play *play, size_t count, frame_count frame)
{
    timeline_seek(play->timeline, frame);
    timeline_cut(play->timeline, frame + 1);
    while (timeline_inputs(play->timeline).count > count)
        timeline_remove(play->timeline, timeline_inputs(play->timeline).count - 1);
    play->from_replay = false;
    play->acted_here = true;
    travel_arrive(play, frame);
    play->replay_until = 0;
}

static void restore_abandoned(struct play *play)
{
    for (size_t i = 0; i < play->abandoned.count; i++)
        timeline_insert(play->timeline, play->abandoned.inputs[i]);
    timeline_seek(play->timeline, play->abandoned.frame);
    play->acted_here = play->abandoned.acted_here;
    play->solution = play->abandoned.was_solution;
    play->contest.is_helped |= play->abandoned.was_helped;
    travel_arrive(play, play->abandoned.frame);
    abandoned_run_forget(&play->abandoned);
    play->introduced = true;
    play_say(play, TONE_PLAIN, "Undid the restart.");
}

static bool follows_on(const struct play *play, const struct input *input)
{
    const struct play_mode *mode = play->mode;
    return mode->is_minor && mode->is_minor(&input->command) &&
           !(mode->undo_passes_over && mode->undo_passes_over(&input[-1].command)) &&
           input->frame - input[-1].frame < play_frames_per_second(play);
}

void travel_undo(struct play *play)
{
    struct input_span all = timeline_inputs(play->timeline);
    struct input_span done = inputs_between(all, 0, timeline_now(play->timeline) + 1);
    if (all.count == 0 && play->abandoned.inputs) {
        restore_abandoned(play);
        return;
    }
    while (done.count > 0 && play->mode->undo_passes_over &&
           play->mode->undo_passes_over(&done.items[done.count - 1].command))
        done.count--;
    if (done.count == 0) {
        play_say(play, TONE_PLAIN, "There is nothing to undo.");
        return;
    }
    size_t first = done.count - 1;
    while (first > 0 && follows_on(play, &done.items[first]))
        first--;
    struct input undone = done.items[first];
    branch(play, first, undone.frame - 1);
    struct short_text words;
    if (play->mode->describe_undone &&
        play->mode->describe_undone(play->controls, &undone.command, &words))
        play_say(play, TONE_PLAIN, "Undid %s.", words.text);
    else
        play_say(play, TONE_PLAIN, "Undid \"%s\".", command_format(&undone.command).text);
}

/* What a hook has saved outlasts the run, so the new run begins with it. */
static void restart_from_save(struct play *play)
{
    if (!saving_reload_level(play)) {
        play_say(play, TONE_BAD, "Not restarted, since that would lose what is not saved.");
        return;
    }
    play_replace_level(play, play->level, (struct input_span){0}, 0);
    play->pace.paused = true;
    saving_keep_time(play, true);
    play_say(play, TONE_PLAIN, "Started again from your save. Nothing in it is lost.");
}

void travel_restart(struct play *play)
{
    if (play->saving.hook.save) {
        restart_from_save(play);
        return;
    }
    struct input_span inputs = timeline_inputs(play->timeline);
    if (inputs.count > 0 && !play->from_replay) {
        abandoned_run_forget(&play->abandoned);
        play->abandoned = (struct abandoned_run){must_allocate(inputs.count, sizeof *inputs.items),
                                                 inputs.count,
                                                 timeline_now(play->timeline),
                                                 play->acted_here,
                                                 play->solution,
                                                 play->contest.is_helped};
        for (size_t i = 0; i < inputs.count; i++)
            play->abandoned.inputs[i] = inputs.items[i];
    }
    branch(play, 0, 0);
    play->solution = false;
    contest_restart(play);
    play->skipping = (struct skipping){.restarted = true};
    play->introduced = false;
}

void travel_to_last_chance(struct play *play)
{
    frame_count frame =
        play_sim(play)->state->ended_at - LAST_CHANCE_SECONDS * play_frames_per_second(play);
    if (play->mode->last_chance)
        frame = play->mode->last_chance(play->controls);
    /* At speed, the last chance would be gone again before the player could take it. */
    play->pace.speed = min32(play->pace.speed, 0);
    frame = max32(0, frame) / FRAMES_PER_TIC * FRAMES_PER_TIC;
    branch(play, inputs_between(timeline_inputs(play->timeline), 0, frame).count, frame);
}
