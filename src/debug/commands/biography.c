#include "debug/commands/biography.h"

static void collect(void *context, const struct moment *moment, const struct event *event)
{
    struct biography *biography = context;
    bool changes = event->kind == EVENT_TRANSITION || event->kind == EVENT_CREATED ||
                   event->kind == EVENT_REMOVED;
    if ((changes || !biography->only_changes) &&
        subject_is(biography->subject, moment->sim, event->entity) &&
        !position_precedes(biography->until, moment->at))
        journal_add(&biography->events, moment, event);
}

bool biography_gather(struct biography *biography, struct scan *scan)
{
    return scan_advance(scan, &(struct scanner){NULL, collect, biography});
}

struct subject biography_parse_subject(const struct debugger *debugger, struct words *words)
{
    bool given = words_remain(words) || debugger->selection.id == NOBODY;
    struct subject subject = given ? subject_parse(words) : debugger->selection;
    words_end(words);
    return subject;
}

void biography_say_event(struct reply *reply, const struct recorded_event *recorded,
                         const struct world *world)
{
    reply_say(reply, "  %8s  %s", clock_format(recorded->at.frame).text,
              recorded_event_format(recorded, world).text);
}

void biography_fail_unknown(const struct debugger *debugger, struct subject subject,
                            struct reply *reply)
{
    reply_fail(reply, "there has been no %s up to %s", subject_format(subject, NULL).text,
               clock_format(debugger->cursor.now.at.frame).text);
}
