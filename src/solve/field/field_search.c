#include "solve/field/field_search.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/must.h"
#include "sim/random.h"
#include "solve/field/archive.h"
#include "solve/field/variation.h"

/* A study costs a whole run, and its variations only what follows their change. */
enum { VARIATIONS = 20 };

struct field_search {
    struct search_status search;
    const struct quest *quest;
    struct sim *start; /* at the end of a tic */
    uint32_t dice;
    struct archive archive;
    bool has_best;
    struct plan_result best;
    struct move_plan best_plan;
};

struct field_worker {
    const struct field_search *search;
    uint32_t dice;
    struct field *field, *rehearsal;
    struct study study;
    int32_t focus;
    struct move_plan other;

    int32_t variations_left; /* before it is given another plan to study */
    struct attempt attempt;
    struct input_list inputs;
};

static struct search_status *begin(const struct quest *quest, const struct sim *start)
{
    struct field_search *search = must_allocate(1, sizeof *search);
    search->quest = quest;
    search->dice = random_scramble(quest->seed);
    search->start = must(sim_clone(start));
    sim_run_until(search->start, clock_frame(sim_tic(start), FRAME_THIRD));
    search->start->inputs = (struct input_span){0};
    if (sim_has_ended(search->start))
        search->search.state = SEARCH_EXHAUSTED;
    archive_start(&search->archive, quest->memory / 2);
    return &search->search;
}

static void end(struct search_status *common)
{
    struct field_search *search = (struct field_search *)common;
    sim_free(search->start);
    archive_free(&search->archive);
    free(search);
}

static void *hire(struct search_status *common, int32_t number)
{
    const struct field_search *search = (struct field_search *)common;
    const struct quest *quest = search->quest;
    struct field_worker *worker = must_allocate(1, sizeof *worker);
    worker->search = search;
    worker->dice = random_scramble(random_scramble(quest->seed) + (uint32_t)number + 1);
    worker->field = must(sim_start(quest->level));
    worker->rehearsal = must(sim_start(quest->level));
    study_start(&worker->study, search->start, quest->memory / 8 / (size_t)quest->jobs);
    worker->variations_left = -1;
    return worker;
}

static void dismiss(void *context)
{
    struct field_worker *worker = context;
    sim_free(&worker->field->sim);
    sim_free(&worker->rehearsal->sim);
    study_free(&worker->study);
    free(worker->inputs.items);
    free(worker);
}

static bool hand_out(struct search_status *common, void *context)
{
    struct field_search *search = (struct field_search *)common;
    struct field_worker *worker = context;
    if (worker->variations_left-- > 0)
        return true;
    worker->variations_left = VARIATIONS;
    if (search->has_best) {
        worker->other = archive_choose(&search->archive, &search->dice)->plan;
        const struct niche *niche = archive_choose(&search->archive, &search->dice);
        worker->study.plan = niche->plan;
        worker->focus = niche->focus;
    }
    return true;
}

static struct plan_result play(struct field_worker *worker, const struct sim *from,
                               struct study *study, const atomic_bool *is_stopping)
{
    sim_copy(&worker->field->sim, from);
    return playout_run(&(struct playout){
        .field = worker->field,
        .rehearsal = worker->rehearsal,
        .plan = &worker->attempt.plan,
        .under = worker->search->quest->under,
        .is_stopping = is_stopping,
        .sights = &worker->attempt.sights,
        .inputs = &worker->inputs,
        .watch = study ? study_watch : NULL,
        .context = study,
    });
}

static void work(void *context, const atomic_bool *is_stopping)
{
    struct field_worker *worker = context;
    struct study *study = &worker->study;
    struct attempt *attempt = &worker->attempt;
    if (worker->variations_left == VARIATIONS) {
        attempt->plan = study->plan;
        attempt->changed_at = worker->focus;
        study_clear(study);
        attempt->result = play(worker, worker->search->start, study, is_stopping);
        study->plan = attempt->plan;
        return;
    }
    vary(&(struct proposer){study, worker->focus, &worker->dice}, &worker->other, &attempt->plan);
    attempt->changed_at = min32(plans_parting(&attempt->plan, &study->plan), study->last_tic);
    attempt->result =
        play(worker, &study_before(study, attempt->changed_at)->sim, NULL, is_stopping);
}

static bool is_better(const struct plan_result *one, const struct plan_result *other)
{
    if (one->wins != other->wins)
        return one->wins;
    if (one->wins || one->progress == other->progress)
        return one->score < other->score;
    return one->progress > other->progress;
}

static void hand_in(struct search_status *common, void *context)
{
    struct field_search *search = (struct field_search *)common;
    const struct attempt *attempt = &((struct field_worker *)context)->attempt;
    common->runs++;
    archive_offer(&search->archive, attempt);
    if (search->has_best && !is_better(&attempt->result, &search->best))
        return;
    search->has_best = true;
    search->best = attempt->result;
    search->best_plan = attempt->plan;
    if (attempt->result.wins && attempt->result.score < search->quest->under)
        common->state = SEARCH_WON;
}

static bool best(const struct search_status *common, struct input_list *inputs)
{
    const struct field_search *search = (const struct field_search *)common;
    struct move_plan plan = search->best_plan;
    struct playout playout = {.field = must(sim_clone(search->start)),
                              .rehearsal = must(sim_clone(search->start)),
                              .plan = &plan,
                              .under = search->quest->under,
                              .inputs = inputs};
    playout_make_moves(&playout);
    sim_free(&playout.field->sim);
    sim_free(&playout.rehearsal->sim);
    return search->best.wins || search->start->state->outcome == OUTCOME_WON;
}

static struct short_text describe(const struct search_status *common)
{
    const struct field_search *search = (const struct field_search *)common;
    const struct plan_result *best = &search->best;
    const struct goal *goal = &field_of(search->start)->level->goal;
    struct short_text words = {""};
    if (best->wins)
        snprintf(words.text, sizeof words.text, "best: a win that scores %d", best->score);
    else if (goal->kind == GOAL_KILL)
        snprintf(words.text, sizeof words.text, "best: %d of %d killed", best->killed, goal->kills);
    else
        snprintf(words.text, sizeof words.text, "best: holds out for %d s",
                 best->last_tic / FIELD_TICS_PER_SECOND);
    return words;
}

const struct strategy field_strategy = {begin, end,     hire, dismiss, hand_out,
                                        work,  hand_in, best, describe};
