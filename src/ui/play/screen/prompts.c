#include "ui/play/screen/prompts.h"

#include <stdlib.h>
#include <string.h>

#include "profile/catalogue.h"
#include "ui/play/screen/dialog.h"
#include "ui/play/screen/play_input.h"
#include "ui/play/screen/run_list.h"
#include "ui/play/screen/scoreboard_screen.h"
#include "ui/play/screen/story.h"

/* What to call the level after this one; or NULL if there is none. */
static const char *way_on(const struct play *play)
{
    char *next = catalogue_name_after(play->name);
    if (!next)
        return NULL;
    bool is_home = strcmp(next, HOME_RANCH_LEVEL) == 0;
    free(next);
    return is_home ? "Go to your home ranch" : "Next level";
}

static void play_next(struct play *play)
{
    char *next = catalogue_name_after(play->name);
    if (next)
        start_or_offer_to_resume(play->screen.app, next, &play->screen);
    free(next);
}

static void read_ending(struct play *play)
{
    saving_flush(play);
    story_open_ending(play->screen.app, play->name);
    screen_close(&play->screen);
}

static void watch_again(struct play *play)
{
    travel_to(play, 0);
    play_control(play, CONTROL_PAUSE);
}

static void describe_result(const struct play *play, struct dialog *dialog)
{
    struct result result = saving_result(play);
    struct result to_beat = play->saving.to_beat;
    int32_t par = play->level->par;
    text_append(dialog->text, sizeof dialog->text, "%s",
                result_format(play->mode, play->level, result).text);
    if (result.points > 0)
        text_append(dialog->text, sizeof dialog->text, " · %s",
                    amount_format(result.points, "point").text);
    if (par > 0)
        text_append(dialog->text, sizeof dialog->text, " · par %d", par);
    if (!saving_counts(play))
        return;
    if (to_beat.tics > 0 && !result_beats(result, to_beat))
        text_append(dialog->text, sizeof dialog->text, " · best %s",
                    result_format(play->mode, play->level, to_beat).text);
    if (result_makes_par(&result, par))
        text_append(dialog->footnote, sizeof dialog->footnote, "★ %s par! ",
                    result.score < par ? "Under" : "On");
    if (to_beat.tics > 0 && result_beats(result, to_beat))
        text_append(dialog->footnote, sizeof dialog->footnote, "Your best yet!");
}

static void describe_rank(const struct play *play, struct dialog *dialog)
{
    const struct app *app = play->screen.app;
    score_table_load(&dialog->scores, app, play->name, play->level);
    const struct score_row *own = scoreboard_find(&dialog->scores.board, dialog->scores.viewer);
    const char *excuse = contest_excuse(play);
    if (excuse || !own) {
        text_append(dialog->text, sizeof dialog->text, "\n%s", excuse ? excuse : "");
        return;
    }
    text_append(dialog->text, sizeof dialog->text, "\nRanked %s here",
                score_row_place(own, &dialog->scores.board).text);
    struct score_table overall = {0};
    score_table_load_overall(&overall, app);
    own = scoreboard_find(&overall.board, overall.viewer);
    if (own)
        text_append(dialog->text, sizeof dialog->text, ", and %s overall",
                    score_row_place(own, &overall.board).text);
    scoreboard_free(&overall.board);
}

static void open_scoreboard(struct play *play)
{
    play->verdict_given = false;
    scoreboard_screen_open(play->screen.app, play->name);
}

static const char *way_out(const struct play *play)
{
    if (play->trial.note_win)
        return "Back to the editor";
    return play->solution && play_sim(play)->state->outcome == OUTCOME_WON ? "Go back" : "Leave";
}

static void describe_win(const struct play *play, struct dialog *dialog)
{
    dialog->title = play->from_replay ? "The replay won" : "You won!";
    dialog->headline_pen = PEN_GOOD;
    describe_result(play, dialog);
    bool pinned = !play->name || play->saving.record_path || play->watch.path;
    const char *onward = pinned ? NULL : way_on(play);
    if (play->solution || play->trial.note_win)
        dialog_offer(&dialog->choices, way_out(play), CONTROL_LEAVE, NULL);
    else if (onward)
        dialog_offer(&dialog->choices, onward, CONTROL_NONE, play_next);
    else if (!pinned && story_has_ending(play->name))
        dialog_offer(&dialog->choices, "Read the ending", CONTROL_NONE, read_ending);
    dialog_offer(&dialog->choices, "Watch it again", CONTROL_NONE, watch_again);
    if (contest_is_held(play) && !play->from_replay) {
        describe_rank(play, dialog);
        dialog_offer(&dialog->choices, "Scoreboard", CONTROL_SWAP, open_scoreboard);
    }
}

static void describe_loss(const struct play *play, struct dialog *dialog)
{
    dialog->title = play_sim(play)->state->outcome == OUTCOME_STUCK ? "You are stuck" : "You lost";
    dialog->headline_pen = PEN_BAD;
    dialog_offer(&dialog->choices, "Go back to just before it", CONTROL_NONE,
                 travel_to_last_chance);
    dialog_offer(&dialog->choices, "Find out why in the debugger", CONTROL_DEBUG, NULL);
    dialog_offer(&dialog->choices, "Get a hint", CONTROL_HINT, NULL);
}

void prompt_verdict(struct play *play)
{
    const struct sim *sim = play_sim(play);
    struct dialog dialog = {.is_verdict = true};
    bool won = sim->state->outcome == OUTCOME_WON;
    if (!won || !play->mode->state_win ||
        !play->mode->state_win(play->level, dialog.headline, sizeof dialog.headline))
        text_append(dialog.headline, sizeof dialog.headline, "%s", sim->world->verdict(sim));
    if (won)
        describe_win(play, &dialog);
    else
        describe_loss(play, &dialog);
    dialog_offer(&dialog.choices, play->from_replay ? "Try it yourself" : "Start again",
                 CONTROL_RESTART, NULL);
    if (!won || !(play->solution || play->trial.note_win))
        dialog_offer(&dialog.choices, way_out(play), CONTROL_LEAVE, NULL);
    dialog_open(play, &dialog);
}
