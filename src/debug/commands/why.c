/* why. It replays the past, so that nothing has to be stored about it. */
#include "debug/commands/why.h"

#include "debug/commands/actions.h"
#include "debug/commands/biography.h"
#include "debug/commands/explanation.h"
#include "debug/query/ending.h"
#include "debug/travel/evidence.h"
#include "debug/travel/last_change.h"

/* An ending comes with the transitions that led up to it, from this far back. */
enum { LEAD_UP_COUNT = 4, LEAD_UP_FRAMES = 1500 * FRAMES_PER_TIC };

enum why_stage {
    FINDING_CHANGE,
    FINDING_EVIDENCE,
    FINDING_ORIGIN,
    FINDING_LEAD_UP,
    ANSWERED,
    NOBODY_FOUND,
};

struct why_task {
    struct task task;
    enum why_stage stage;
    struct search search; /* its scan serves the later stages too */
    struct recorded_event change;
    struct journal evidence; /* of the change's own frame */
    struct biography biography;
    struct reply answer;
    answer_taker *take;
};

static void say_lead_up(const struct journal *past, const struct world *world, struct reply *answer)
{
    if (past->count > 0)
        reply_say(answer, "  Leading up to it:");
    for (size_t i = past->count > LEAD_UP_COUNT ? past->count - LEAD_UP_COUNT : 0; i < past->count;
         i++)
        biography_say_event(answer, &past->items[i], world);
}

static void aim_biography(struct why_task *why, frame_count first, struct position until)
{
    journal_clear(&why->biography.events);
    why->biography.until = until;
    scan_aim(&why->search.scan, first, until.frame);
}

/* Each of these does a slice of one stage, and gives the stage that is next. */

static enum why_stage find_change(struct why_task *why, const struct sim *sim)
{
    search_advance(&why->search);
    if (why->search.state == SEARCH_RUNNING)
        return FINDING_CHANGE;
    const struct entity *entity = subject_find(why->biography.subject, sim);
    if (why->search.state == SEARCH_FOUND)
        why->change = why->search.found.event;
    else if (entity)
        why->change = recorded_event_of(&(struct moment){sim, position_after(0), NULL},
                                        &(struct event){.kind = EVENT_CREATED, .entity = entity});
    else
        return NOBODY_FOUND;
    aim_biography(why, why->change.at.frame, why->change.at);
    return FINDING_EVIDENCE;
}

/* With the biography as the evidence of an earlier frame, or empty. */
static void explain(struct why_task *why, struct debugger *debugger)
{
    struct answers *answers = debugger_answers(debugger);
    answers->asked_at = debugger->cursor.now.at;
    answers->deciding = explanation_give(&why->change, &why->evidence, &why->biography.events,
                                         &debugger->cursor.now, &why->answer);
}

static enum why_stage explain_and_go_on(struct why_task *why, struct debugger *debugger)
{
    explain(why, debugger);
    const struct sim *sim = debugger->cursor.now.sim;
    const struct recorded_event *change = &why->change;
    if (subject_find(change->who, sim) && !state_is_final(change->type->machine, change->state))
        return ANSWERED;
    why->biography.only_changes = true;
    aim_biography(why, max32(1, change->at.frame - LEAD_UP_FRAMES),
                  position_after(change->at.frame - 1));
    return FINDING_LEAD_UP;
}

static enum why_stage find_evidence(struct why_task *why, struct debugger *debugger)
{
    if (!biography_gather(&why->biography, &why->search.scan))
        return FINDING_EVIDENCE;
    why->evidence = why->biography.events;
    why->biography.events = (struct journal){0};
    frame_count origin = evidence_origin(&why->evidence, &why->change);
    if (origin == 0)
        return explain_and_go_on(why, debugger);
    aim_biography(why, origin, position_after(origin));
    return FINDING_ORIGIN;
}

static enum why_stage find_origin(struct why_task *why, struct debugger *debugger)
{
    return biography_gather(&why->biography, &why->search.scan) ? explain_and_go_on(why, debugger)
                                                                : FINDING_ORIGIN;
}

static enum why_stage find_lead_up(struct why_task *why, const struct sim *sim)
{
    if (!biography_gather(&why->biography, &why->search.scan))
        return FINDING_LEAD_UP;
    say_lead_up(&why->biography.events, sim->world, &why->answer);
    return ANSWERED;
}

static bool advance(struct task *task, struct debugger *debugger, struct reply *reply)
{
    struct why_task *why = (struct why_task *)task;
    const struct sim *sim = debugger->cursor.now.sim;
    if (why->stage == FINDING_CHANGE)
        why->stage = find_change(why, sim);
    else if (why->stage == FINDING_EVIDENCE)
        why->stage = find_evidence(why, debugger);
    else if (why->stage == FINDING_ORIGIN)
        why->stage = find_origin(why, debugger);
    else
        why->stage = find_lead_up(why, sim);
    task->reached = why->search.reached.frame;
    if (why->stage != ANSWERED && why->stage != NOBODY_FOUND)
        return false;
    why->take(debugger, why->biography.subject, why->stage == ANSWERED ? &why->answer : NULL,
              reply);
    return true;
}

static void interrupt(struct task *task, struct debugger *debugger, struct reply *reply)
{
    struct why_task *why = (struct why_task *)task;
    struct subject subject = why->biography.subject;
    if (why->stage == FINDING_CHANGE) {
        task_say_interrupted(reply, "Interrupted; %s has made no transition since %s.",
                             subject_format(subject, NULL).text, clock_format(task->reached).text);
        return;
    }
    if (why->stage != FINDING_LEAD_UP) {
        journal_clear(&why->biography.events);
        explain(why, debugger);
    }
    why->take(debugger, subject, &why->answer, reply);
    task_say_interrupted(reply, "  interrupted");
}

static void close_why(struct task *task)
{
    struct why_task *why = (struct why_task *)task;
    search_close(&why->search);
    journal_free(&why->evidence);
    journal_free(&why->biography.events);
    reply_clear(&why->answer);
}

void why_start(struct debugger *debugger, struct subject subject, answer_taker *take)
{
    static const struct task_type type = {"Looking back", advance, interrupt, close_why};
    struct why_task *why = debugger_start_task(debugger, &type, sizeof *why);
    why->take = take;
    why->biography.subject = subject;
    why->search =
        search_for_latest(debugger->cursor.timeline, last_change_matcher(&why->biography.subject),
                          debugger->cursor.now.at);
}

static void take_answer(struct debugger *debugger, struct subject subject,
                        const struct reply *answer, struct reply *reply)
{
    if (!answer) {
        biography_fail_unknown(debugger, subject, reply);
        return;
    }
    reply->fields = json_incref(answer->fields);
    reply_say_lines(reply, "", reply_text(answer));
    debugger->selection = subject;
}

void act_why(struct debugger *debugger, struct words *words, struct reply *reply)
{
    (void)reply;
    struct subject subject = biography_parse_subject(debugger, words);
    if (!words_failed(words))
        why_start(debugger, subject, take_answer);
}
