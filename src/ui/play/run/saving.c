#include "ui/play/run/saving.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/must.h"
#include "profile/catalogue.h"
#include "ui/play/run/play.h"

/* The least time between saves, when the player has acted and when time has only passed. */
enum { ACTION_GAP = SECOND / 2, RUNNING_GAP = 2 * SECOND };

/* Checkpoints take a rerun, and after a hangup there is under a second: actors times frames. */
enum { LONGEST_RERUN = 5000000, FRAME_OVERHEAD = 10 /* counted as so many actors */ };

void saving_open(struct play *play, const struct play_request *request, struct save_hook hook)
{
    play->saving = (struct saving){
        .record_path = request->record_path ? must(strdup(request->record_path)) : NULL,
        .hook = hook,
        .resumed = request->start == START_RESUMED,
        .earlier = runs_list(&play->screen.app->store),
        .frame = timeline_now(play->timeline),
        .saved_at = play->screen.app->now - ACTION_GAP,
    };
}

static bool is_own(const struct play *play)
{
    return play->name && !play->from_replay && !play->solution && !play->saving.hook.save;
}

bool saving_counts(const struct play *play)
{
    return is_own(play) && catalogue_name_is_listed(play->name);
}

static int32_t points_of(const struct play *play)
{
    const struct sim *sim = play_sim(play);
    int32_t number = play->name && sim->world->points ? catalogue_number_of(play->name) : -1;
    int64_t points = number >= 0 ? sim->world->points(sim, number) : 0;
    return points < INT32_MAX ? (int32_t)points : INT32_MAX;
}

struct result saving_result(const struct play *play)
{
    const struct sim *sim = play_sim(play);
    return (struct result){max32(0, sim->world->score(sim)), clock_tic(sim->state->ended_at),
                           play->level->digest, play->level->sources_digest, points_of(play)};
}

static bool is_won(const struct play *play)
{
    return play_sim(play)->state->outcome == OUTCOME_WON;
}

/* A run that was resumed on an earlier edition must not replace a win on the present one. */
static bool is_outranked(const struct play *play)
{
    struct progress progress = {0};
    progress_load(&progress, &play->screen.app->store);
    const struct result *best = progress_best(&progress, play->name);
    struct problems ignored = {0};
    struct level *present = NULL;
    if (best && result_is_outdated(best, play->level->digest, play->level->sources_digest))
        present = catalogue_load(play->name, &ignored);
    bool outranked = present && !result_is_outdated(best, present->digest, present->sources_digest);
    level_free(present);
    problems_clear(&ignored);
    progress_free(&progress);
    return outranked;
}

static void note_win(struct play *play)
{
    struct saving *saving = &play->saving;
    const struct sim *sim = play_sim(play);
    /* An edit in the debugger can turn one win into another with no loss between. */
    bool is_new =
        is_won(play) && (!saving->win_noted || saving->noted_score != sim->world->score(sim) ||
                         saving->noted_end != sim->state->ended_at);
    if (is_new) {
        saving->noted_score = sim->world->score(sim);
        saving->noted_end = sim->state->ended_at;
        saving->win_lost = !contest_note_win(play);
        if (saving_counts(play) && !is_outranked(play))
            saving->win_lost |= !progress_record(&play->screen.app->store, play->name, sim,
                                                 saving_result(play), &saving->to_beat);
        if (play->trial.note_win)
            play->trial.note_win(play->trial.context, sim);
    }
    saving->win_noted = is_won(play);
}

static bool save_record(struct play *play, bool quick)
{
    const char *path = play->saving.record_path;
    bool saved =
        recording_save(&(struct recording){play_sim(play), play->name, .quick = quick}, path);
    if (!saved)
        notices_add_unsaved(&play->screen.app->notices, path);
    return saved;
}

/* A pipe or a device gets the recording once, at the end. */
static bool can_be_rewritten(const char *path)
{
    struct stat status;
    return stat(path, &status) != 0 || S_ISREG(status.st_mode);
}

static bool is_finished(const struct play *play)
{
    return is_won(play) && !play->saving.win_lost;
}

static bool save_for_resuming(struct play *play)
{
    const struct sim *sim = play_sim(play);
    if (is_finished(play) || (sim->state->frame == 0 && sim->inputs.count == 0)) {
        run_discard(&play->saving.slot);
        return true;
    }
    return run_save(
        &play->saving.slot, &play->screen.app->store,
        &(struct recording){sim, play->name, .quick = true, .is_helped = play->contest.is_helped});
}

static bool is_edited(const struct play *play)
{
    return play->saving.stale || play->saving.edition != timeline_edition(play->timeline);
}

static bool has_changed(const struct play *play)
{
    return is_edited(play) || play->saving.frame != timeline_now(play->timeline);
}

void saving_flush(struct play *play)
{
    struct saving *saving = &play->saving;
    note_win(play);
    if (!has_changed(play))
        return;
    if (saving->hook.save)
        saving->failed = !saving->hook.save(saving->hook.context, play);
    else
        saving->failed = is_own(play) && !save_for_resuming(play);
    if (play->mode->save_discoveries && !play->from_replay && !play->solution &&
        !play->trial.note_win)
        play->mode->save_discoveries(play);
    if (saving->record_path && can_be_rewritten(saving->record_path))
        save_record(play, true);
    saving->edition = timeline_edition(play->timeline);
    saving->frame = timeline_now(play->timeline);
    saving->stale = false;
    saving->saved_at = play->screen.app->now;
    saving->due_at = 0;
}

bool saving_reload_level(struct play *play)
{
    struct saving *saving = &play->saving;
    saving->stale = true;
    saving_flush(play);
    return !saving->failed && saving->hook.reload(saving->hook.context);
}

void saving_keep_time(struct play *play, bool arrival)
{
    const struct save_hook *hook = &play->saving.hook;
    if (hook->keep_time)
        hook->keep_time(hook->context, play, arrival);
}

int64_t saving_poll(struct play *play)
{
    struct saving *saving = &play->saving;
    int64_t now = play->screen.app->now;
    note_win(play);
    if (!has_changed(play))
        return CLIENT_NEVER;
    /* Never at once: the picture of what the player did comes before the wait for the disk. */
    int64_t due_at = saving->saved_at + (is_edited(play) ? ACTION_GAP : RUNNING_GAP);
    due_at = due_at > now ? due_at : now + PICTURE_TIME;
    saving->due_at = saving->due_at ? sooner(saving->due_at, due_at) : due_at;
    if (now < saving->due_at)
        return saving->due_at;
    saving_flush(play);
    return CLIENT_NEVER;
}

void saving_close(struct play *play)
{
    struct saving *saving = &play->saving;
    const struct sim *sim = play_sim(play);
    saving->win_noted &= !saving->win_lost;
    saving->stale |= saving->failed || is_won(play);
    saving_flush(play);
    if (saving->record_path) {
        int64_t actors = (int64_t)sim->world->roster(sim, FAMILY_ACTOR).count;
        bool quick = (actors + FRAME_OVERHEAD) * sim->state->frame > LONGEST_RERUN;
        if (!save_record(play, quick))
            play->screen.app->failed = true;
    }
    if (is_own(play) && !saving->failed && (is_finished(play) || saving->slot.path)) {
        bool replaces = is_finished(play) || (sim->inputs.count > 0 && !saving->resumed);
        runs_supersede(&saving->earlier, play->name, replaces ? SUPERSEDE_ALL : SUPERSEDE_IDLE);
    }
    runs_free(&saving->earlier);
    run_release(&saving->slot);
    if (saving->hook.free)
        saving->hook.free(saving->hook.context);
    free(saving->record_path);
}
