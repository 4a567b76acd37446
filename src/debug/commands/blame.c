/* blame. It replays the past, so that nothing has to be stored about it. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "debug/commands/actions.h"
#include "debug/commands/json.h"
#include "debug/query/contents.h"

struct terrain_watch {
    struct point point;
    const char *terrain;
    struct contents contents;
    struct position until;
    struct recorded_event_text means; /* of the last change up to then, such as a wire; or empty */
};

static void read_terrain(void *context, const struct moment *moment)
{
    struct terrain_watch *watch = context;
    watch->terrain = moment->sim->world->terrain_at(moment->sim, watch->point);
    watch->contents = contents_at(moment->sim, watch->point);
}

static int32_t match_change(void *context, const struct moment *moment, const struct event *event)
{
    struct terrain_watch *watch = context;
    if (event->kind != EVENT_EDIT || !box_contains(event->edited, watch->point))
        return NO_MATCH;
    struct contents before = watch->contents;
    read_terrain(watch, moment);
    if (strcmp(before.text, watch->contents.text) == 0 ||
        position_precedes(watch->until, moment->at))
        return NO_MATCH;
    snprintf(watch->means.text, sizeof watch->means.text, "%s", event->text ? event->text : "");
    return MATCHED;
}

static void report(const struct terrain_watch *watch, const struct match *match,
                   struct reply *reply)
{
    const struct recorded_event *edit = &match->event;
    const char *means = watch->means.text;
    if (edit->type)
        reply_set(reply, family_names[edit->who.family], json_integer(edit->who.id));
    reply_set(reply, "at", match->tag ? time_to_json(edit->at.frame) : json_null());
    reply_set(reply, "value", json_string(watch->terrain));
    if (*means)
        reply_set(reply, "by", json_string(means));

    char cause[2 * sizeof watch->means] = "";
    if (!match->tag)
        text_append(cause, sizeof cause, "as it has been from the start");
    else
        text_append(cause, sizeof cause, "changed at %s by ", clock_format(edit->at.frame).text);
    if (*means)
        text_append(cause, sizeof cause, "%s", means);
    else if (edit->type)
        text_append(cause, sizeof cause, "%s, while %s", subject_format(edit->who, edit->type).text,
                    edit->type->machine->states[edit->state]);
    else if (match->tag)
        text_append(cause, sizeof cause, "the level itself");
    reply_say(reply, "%" PRId32 ",%" PRId32 " is %s, %s.", watch->point.x, watch->point.y,
              watch->contents.text, cause);
}

struct blame_task {
    struct task task;
    struct terrain_watch watch;
    struct search search;
};

static bool advance(struct task *task, struct debugger *debugger, struct reply *reply)
{
    struct blame_task *blame = (struct blame_task *)task;
    search_advance(&blame->search);
    task->reached = blame->search.reached.frame;
    if (blame->search.state == SEARCH_RUNNING)
        return false;
    read_terrain(&blame->watch, &debugger->cursor.now);
    report(&blame->watch, &blame->search.found, reply);
    return true;
}

static void interrupt(struct task *task, struct debugger *debugger, struct reply *reply)
{
    struct terrain_watch *watch = &((struct blame_task *)task)->watch;
    read_terrain(watch, &debugger->cursor.now);
    task_say_interrupted(
        reply, "Interrupted; %" PRId32 ",%" PRId32 " has been %s since %s at least.",
        watch->point.x, watch->point.y, watch->contents.text, clock_format(task->reached).text);
}

static void close_blame(struct task *task)
{
    search_close(&((struct blame_task *)task)->search);
}

void act_blame(struct debugger *debugger, struct words *words, struct reply *reply)
{
    static const struct task_type type = {"Looking back", advance, interrupt, close_blame};
    (void)reply;
    const struct moment *now = &debugger->cursor.now;
    struct terrain_watch watch = {.until = now->at};
    watch.point.x = words_number(words, "X", 0, now->sim->level->width - 1);
    watch.point.y = words_number(words, "Y", 0, now->sim->level->height - 1);
    if (!words_end(words))
        return;
    struct blame_task *blame = debugger_start_task(debugger, &type, sizeof *blame);
    blame->watch = watch;
    blame->search =
        search_for_latest(debugger->cursor.timeline,
                          (struct matcher){read_terrain, match_change, &blame->watch}, now->at);
}
