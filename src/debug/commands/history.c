/* history. It replays the past, so that nothing has to be stored about it. */
#include "debug/commands/actions.h"
#include "debug/commands/biography.h"
#include "debug/commands/json.h"

struct history_task {
    struct task task;
    struct scan scan;
    struct biography biography; /* its events are passed on after each slice */
    bool any;
};

static bool advance(struct task *task, struct debugger *debugger, struct reply *reply)
{
    struct history_task *history = (struct history_task *)task;
    struct journal *events = &history->biography.events;
    bool done = biography_gather(&history->biography, &history->scan);
    task->reached = scan_sim(&history->scan)->state->frame;
    for (size_t i = 0; i < events->count; i++) {
        if (events->items[i].kind == EVENT_TRANSITION)
            json_array_append_new(json_object_get(reply->fields, "transitions"),
                                  transition_to_json(&events->items[i]));
        biography_say_event(reply, &events->items[i], debugger_world(debugger));
        history->any = true;
    }
    journal_clear(events);
    if (!done || history->any)
        return done;
    struct subject subject = history->biography.subject;
    if (subject_find(subject, debugger->cursor.now.sim))
        reply_say(reply, "  no transitions yet");
    else
        biography_fail_unknown(debugger, subject, reply);
    return true;
}

/* The news goes first, since the list may be longer than a screen. */
static void interrupt(struct task *task, struct debugger *debugger, struct reply *reply)
{
    (void)debugger;
    struct reply whole = *reply;
    *reply = (struct reply){.fields = json_incref(whole.fields)};
    task_say_interrupted(reply, "Interrupted, so this goes only as far as %s.",
                         clock_format(task->reached).text);
    reply_say_lines(reply, "", reply_text(&whole));
    reply_clear(&whole);
}

static void close_history(struct task *task)
{
    struct history_task *history = (struct history_task *)task;
    scan_close(&history->scan);
    journal_free(&history->biography.events);
}

void act_history(struct debugger *debugger, struct words *words, struct reply *reply)
{
    static const struct task_type type = {"Listing", advance, interrupt, close_history};
    struct subject subject = biography_parse_subject(debugger, words);
    if (words_failed(words))
        return;
    struct position now = debugger->cursor.now.at;
    struct history_task *history = debugger_start_task(debugger, &type, sizeof *history);
    history->biography = (struct biography){.subject = subject, .until = now, .only_changes = true};
    history->scan = scan_aside(debugger->cursor.timeline);
    scan_aim(&history->scan, 1, now.frame);
    reply_set(reply, "transitions", json_array());
    reply_say(reply, "The history of %s:", subject_format(subject, NULL).text);
}
