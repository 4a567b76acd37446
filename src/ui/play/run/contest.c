#include "ui/play/run/contest.h"

#include <stdlib.h>

#include "arcade/live/visitor.h"
#include "arcade/own_wins.h"
#include "arcade/ranking.h"
#include "text/paths.h"
#include "ui/debugger/debugger_screen.h"
#include "ui/play/run/play.h"

bool contest_is_held(const struct play *play)
{
    return play->screen.app->visitor && arcade_shares_level(play->name) && !play->level->sandbox;
}

static bool is_unaided_player(const struct play *play)
{
    const struct visitor *visitor = play->screen.app->visitor;
    return visitor && visitor_id(visitor) != GUEST && !play->contest.is_helped;
}

bool contest_would_rank(const struct play *play)
{
    return contest_is_held(play) && is_unaided_player(play) && saving_counts(play);
}

/* It is saved at once, so that hanging up and resuming does not undo it. */
void contest_note_help(struct play *play)
{
    if (!play->screen.app->visitor)
        return;
    play->contest.is_helped = play->saving.stale = true;
    saving_flush(play);
}

void contest_restart(struct play *play)
{
    /* Its branches would still hold the old run. */
    if (play->contest.is_helped && play->debugger) {
        debugger_screen_free(play->debugger);
        play->debugger = NULL;
    }
    play->contest.is_helped = false;
}

static bool enter(struct play *play)
{
    struct visitor *visitor = play->screen.app->visitor;
    struct contest *contest = &play->contest;
    free(contest->pending_path);
    contest->pending_path =
        ranking_post(visitor->arcade, visitor_id(visitor), play->name, play_sim(play));
    if (!contest->pending_path) {
        notices_add_unsaved(&play->screen.app->notices, "the win for the scoreboard");
        return false;
    }
    enum ruling ruling = ranking_judge(visitor->arcade, contest->pending_path);
    contest->is_refused = ruling == RULING_REFUSED;
    if (ruling == RULING_LATER)
        visitor->judges_at = time(NULL);
    return true;
}

bool contest_note_win(struct play *play)
{
    struct app *app = play->screen.app;
    if (play->trial.note_win && is_unaided_player(play))
        own_wins_note_trial(&app->store, play_sim(play));
    if (contest_is_held(play) && !play->contest.is_helped)
        visitor_note_unaided_win(app->visitor, play->level);
    return !contest_would_rank(play) || enter(play);
}

const char *contest_excuse(const struct play *play)
{
    const struct contest *contest = &play->contest;
    if (visitor_id(play->screen.app->visitor) == GUEST)
        return "A guest's win is not ranked.";
    if (contest->is_helped)
        return "Not ranked, since this run used a replay or the solver. A fresh one will be.";
    if (!contest->pending_path)
        return "Not ranked yet, since it could not be saved.";
    if (contest->is_refused)
        return "Not ranked: the level has changed, or the run is too long.";
    return path_stamp(contest->pending_path) ? "Saved, and ranked as soon as the records are free."
                                             : NULL;
}
