#include "ui/edit/state/trial.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "edit/text/source.h"
#include "formats/recording.h"
#include "ui/app/question.h"
#include "ui/play/screen/debugging.h"
#include "ui/play/screen/play_screen.h"

void trial_note_win(struct editor *editor, const struct level *level, struct input_span inputs,
                    int32_t score, frame_count ended_at)
{
    /* The debugger may have loaded another level, or the file have changed. */
    if (inputs.count == 0 || !editor_level(editor) || level->digest != editor_level(editor)->digest)
        return;
    free(editor->win.replay);
    editor->win = (struct won_run){
        must(recording_of_inputs(inputs)), level->digest, score,
        clock_tic(ended_at) / level->world->tics_per_second,
        inputs_parting(inputs, live_inputs(&editor->live, RUN_SOLUTION)) <= ended_at};
}

static void note_win(void *editor, const struct sim *sim)
{
    frame_count ended_at = sim->state->ended_at;
    trial_note_win(editor, sim->level, inputs_between(sim->inputs, 0, ended_at),
                   sim->world->score(sim), ended_at);
}

static void say_unplayable(struct editor *editor)
{
    editor_say(editor, NEWS_BAD,
               "It cannot be played until its mistakes are mended. ! shows where.");
}

struct level *trial_level(struct editor *editor)
{
    editor->mode->stop(editor, true);
    editor_catch_up(editor);
    struct level *level = reading_new_level(editor->draft);
    if (!level || !editor_level(editor)) {
        level_free(level);
        say_unplayable(editor);
        return NULL;
    }
    rescue_keep(&editor->rescue, &editor->screen.app->store, editor->draft);
    return level;
}

static struct play *open_trial(struct editor *editor, frame_count last_input)
{
    struct level *level = trial_level(editor);
    if (!level)
        return NULL;
    const struct live *live = &editor->live;
    struct replay start = {.end = live->moment};
    if (live->shown_run == RUN_SOLUTION && live->reading.solution) {
        start.inputs = live->reading.solution->inputs;
        start.input_count = inputs_between(live_inputs(live, RUN_SOLUTION), 0, last_input).count;
    }
    return play_open(editor->screen.app,
                     &(struct play_request){level, .replay = &start, .start = START_RESUMED,
                                            .trial = {editor, note_win}});
}

void trial_play(struct editor *editor)
{
    open_trial(editor, editor->live.moment);
}

void trial_debug(struct editor *editor)
{
    struct play *play = open_trial(editor, LAST_FRAME);
    if (play)
        debugging_open(play);
}

static void ignore_win(void *context, const struct sim *sim)
{
    (void)context;
    (void)sim;
}

void trial_watch(struct editor *editor, struct input_span inputs)
{
    struct level *level = trial_level(editor);
    struct replay replay = {.inputs = (struct input *)inputs.items, .input_count = inputs.count};
    if (level)
        play_open(editor->screen.app,
                  &(struct play_request){level, .replay = &replay, .start = START_SOLUTION,
                                         .trial = {editor, ignore_win}});
}

void trial_play_text(struct editor *editor, char *text)
{
    char *own = *editor_text(editor);
    *editor_text(editor) = text;
    struct level *level = reading_new_level(editor->draft);
    *editor_text(editor) = own;
    if (!level) {
        say_unplayable(editor);
        return;
    }
    rescue_keep(&editor->rescue, &editor->screen.app->store, editor->draft);
    play_open(editor->screen.app,
              &(struct play_request){level, .replay = &(struct replay){0}, .start = START_RESUMED,
                                     .trial = {editor, ignore_win}});
}

static void keep_win(struct editor *editor, bool sets_par)
{
    char par[16];
    snprintf(par, sizeof par, "%d", editor->offered.score);
    if (editor->offered.is_new)
        draft_set_text(editor->draft, DRAFT_REPLAY, editor->offered.replay);
    if (sets_par)
        source_set(editor_text(editor), "level", "par", par);
    editor_commit(editor, "keep the win");
    free(editor->offered.replay);
    editor->offered.replay = NULL;
    editor_after_jump(editor);
    editor_say(editor, NEWS_GOOD, "That is now the level's solution. Ctrl-S saves it.");
}

static void keep_with_par(void *editor)
{
    keep_win(editor, true);
}

static void keep_alone(void *editor)
{
    keep_win(editor, false);
}

/* A .c2m has no par. */
static bool would_change_par(const struct editor *editor)
{
    return editor->offered.score > 0 && editor->offered.score != editor_level(editor)->par &&
           !editor->draft->own_form;
}

bool trial_has_win_to_offer(const struct editor *editor)
{
    const struct won_run *win = &editor->offered;
    return win->replay && editor_level(editor) && win->digest == editor_level(editor)->digest &&
           (win->is_new || would_change_par(editor)) && !editor->mode->is_busy(editor);
}

void trial_offer_win(struct editor *editor)
{
    const struct won_run *win = &editor->offered;
    const struct level *level = editor_level(editor);
    bool changes_par = would_change_par(editor);
    editor_say(editor, NEWS_PLAIN, "The win is not kept. Y offers it again.");
    const struct play_mode *mode = play_mode_of(editor->screen.app, level->world);
    struct question question = {"Keep this win?", .context = editor};
    text_append(question.text, sizeof question.text, "It was won %s %s",
                mode->scores_time ? "in" : "with",
                amount_format(win->score, mode->score_unit).text);
    if (!mode->scores_time)
        text_append(question.text, sizeof question.text, " in %s",
                    duration_format(win->seconds).text);
    text_append(
        question.text, sizeof question.text,
        ". A level's replay proves that it can be won, and a player can watch it as the solution.");
    const struct rehearsal_result *old = live_result(&editor->live, RUN_SOLUTION);
    if (win->is_new && old && old->outcome == OUTCOME_WON)
        text_append(question.text, sizeof question.text, " The one that it has now wins with %s.",
                    amount_format(old->score, mode->score_unit).text);
    if (changes_par)
        question_offer(&question, 'y', keep_with_par, "Keep it as the replay, and make par %d",
                       win->score);
    if (win->is_new)
        question_offer(&question, changes_par ? 'r' : 'y', keep_alone, "Keep it as the replay%s",
                       changes_par ? ", and leave par" : "");
    question_offer(&question, 'n', NULL, "Do not keep it");
    question_open(editor->screen.app, &question);
}

void trial_return(struct editor *editor)
{
    if (!editor->win.replay)
        return;
    free(editor->offered.replay);
    editor->offered = editor->win;
    editor->win.replay = NULL;
    if (trial_has_win_to_offer(editor))
        trial_offer_win(editor);
}
