/* why and history. Each replays the past, so that nothing has to be stored about it. */
#include "debug/commands/why.h"

#include <assert.h>

#include "debug/commands/actions.h"
#include "debug/commands/json.h"
#include "debug/query/ending.h"
#include "debug/travel/last_change.h"
#include "debug/travel/scan.h"

/* An ending comes with the transitions that led up to it, from this far back. */
enum { LEAD_UP_COUNT = 4, LEAD_UP_FRAMES = 1500 * FRAMES_PER_TIC };

/* The events of one subject, as a scan collects them. */
struct event_collector {
    struct subject subject;
    struct position until;
    bool only_changes;
    struct journal journal;
};

static void collect_event(void *context, const struct moment *moment, const struct event *event)
{
    struct event_collector *collector = context;
    bool changes = event->kind == EVENT_TRANSITION || event->kind == EVENT_CREATED ||
                   event->kind == EVENT_REMOVED;
    if ((changes || !collector->only_changes) &&
        subject_is(collector->subject, moment->sim, event->entity) &&
        !position_precedes(collector->until, moment->at))
        journal_add(&collector->journal, moment, event);
}

static struct journal gather(struct timeline *timeline, frame_count first,
                             struct event_collector collector)
{
    scan_frames(timeline, first, collector.until.frame,
                &(struct scanner){NULL, collect_event, &collector});
    return collector.journal;
}

static json_t *transition_to_json(const struct recorded_event *recorded)
{
    const struct machine *machine = recorded->type->machine;
    const struct edge *edge = recorded->transition.edge;
    return json_pack("{ss ss ss so}", "from", machine->states[recorded->transition.from], "to",
                     machine->states[edge->to], "cause", machine->causes[edge->cause].name, "at",
                     time_to_json(recorded->at.frame));
}

static void say_dated(struct reply *reply, const struct recorded_event *recorded,
                      const struct world *world)
{
    reply_say(reply, "  %8s  %s", clock_format(recorded->at.frame).text,
              recorded_event_format(recorded, world).text);
}

static struct subject parse_subject_or_selection(const struct debugger *debugger,
                                                 struct words *words)
{
    bool given = words_remain(words) || debugger->selection.id == NOBODY;
    struct subject subject = given ? subject_parse(words) : debugger->selection;
    words_end(words);
    return subject;
}

static void fail_unknown_subject(const struct debugger *debugger, struct subject subject,
                                 struct reply *reply)
{
    reply_fail(reply, "there has been no %s up to %s", subject_format(subject, NULL).text,
               clock_format(debugger->cursor.now.at.frame).text);
}

/* All that the entity saw and did in that frame before it changed, in order. */
static void cite_evidence(struct debugger *debugger, const struct recorded_event *change,
                          struct reply *reply)
{
    const struct world *world = debugger_world(debugger);
    struct journal evidence =
        gather(debugger->cursor.timeline, change->at.frame,
               (struct event_collector){.subject = change->who, .until = change->at});
    for (size_t i = 0; i + 1 < evidence.count; i++) {
        const struct recorded_event *item = &evidence.items[i];
        const char *label = "then";
        if (item->kind == EVENT_PROBE) {
            label = "probe";
            json_array_append_new(json_object_get(reply->fields, "probes"),
                                  probe_to_json(item, world));
        } else if (item->kind == EVENT_FACT) {
            label = "fact";
            json_array_append_new(json_object_get(reply->fields, "facts"), json_string(item->text));
        }
        reply_say(reply, "  %-5s %s", label, recorded_event_format(item, world).text);
    }
    journal_free(&evidence);
}

static void say_lead_up(struct debugger *debugger, const struct recorded_event *ending,
                        struct reply *reply)
{
    frame_count frame = ending->at.frame;
    struct journal past = gather(debugger->cursor.timeline, max32(1, frame - LEAD_UP_FRAMES),
                                 (struct event_collector){.subject = ending->who,
                                                          .until = position_after(frame - 1),
                                                          .only_changes = true});
    if (past.count > 0)
        reply_say(reply, "  Leading up to it:");
    for (size_t i = past.count > LEAD_UP_COUNT ? past.count - LEAD_UP_COUNT : 0; i < past.count;
         i++)
        say_dated(reply, &past.items[i], debugger_world(debugger));
    journal_free(&past);
}

static json_t *change_to_json(const struct recorded_event *change)
{
    const char *state = change->type->machine->states[change->state];
    if (change->kind == EVENT_TRANSITION)
        return transition_to_json(change);
    if (change->kind == EVENT_REMOVED)
        return json_pack("{ss ss ss so}", "from", state, "to", "gone", "cause", "removed", "at",
                         time_to_json(change->at.frame));
    return json_pack("{sn ss ss so}", "from", "to", state, "cause", "created", "at",
                     time_to_json(change->at.frame));
}

bool explain(struct debugger *debugger, struct subject subject, struct reply *reply)
{
    assert(!reply->fields);
    const struct moment *now = &debugger->cursor.now;
    const struct entity *entity = subject_find(subject, now->sim);
    struct match match = last_change_find(debugger->cursor.timeline, subject, now->at, LAST_FRAME);
    struct recorded_event change = match.event;
    if (!match.tag && !entity)
        return false;
    if (!match.tag)
        change = recorded_event_of(&(struct moment){now->sim, position_after(0), NULL},
                                   &(struct event){.kind = EVENT_CREATED, .entity = entity});

    struct recorded_event_text sentence = last_change_sentence(&change);
    reply->fields = change_to_json(&change);
    reply_set(reply, "probes", json_array());
    reply_set(reply, "facts", json_array());
    reply_set(reply, "text", json_string(sentence.text));
    reply_say(reply, "%s", sentence.text);
    cite_evidence(debugger, &change, reply);
    if (!entity || state_is_final(change.type->machine, change.state))
        say_lead_up(debugger, &change, reply);
    return true;
}

void act_why(struct debugger *debugger, struct words *words, struct reply *reply)
{
    struct subject subject = parse_subject_or_selection(debugger, words);
    if (words_failed(words))
        return;
    if (explain(debugger, subject, reply))
        debugger->selection = subject;
    else
        fail_unknown_subject(debugger, subject, reply);
}

void act_history(struct debugger *debugger, struct words *words, struct reply *reply)
{
    struct subject subject = parse_subject_or_selection(debugger, words);
    if (words_failed(words))
        return;
    const struct moment *now = &debugger->cursor.now;
    struct journal past = gather(
        debugger->cursor.timeline, 1,
        (struct event_collector){.subject = subject, .until = now->at, .only_changes = true});
    json_t *transitions = json_array();
    reply_say(reply, "The history of %s:", subject_format(subject, NULL).text);
    for (size_t i = 0; i < past.count; i++) {
        if (past.items[i].kind == EVENT_TRANSITION)
            json_array_append_new(transitions, transition_to_json(&past.items[i]));
        say_dated(reply, &past.items[i], now->sim->world);
    }
    reply_set(reply, "transitions", transitions);
    if (past.count == 0 && subject_find(subject, now->sim))
        reply_say(reply, "  no transitions yet");
    else if (past.count == 0)
        fail_unknown_subject(debugger, subject, reply);
    journal_free(&past);
}
