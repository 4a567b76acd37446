/* route. */
#include <stdlib.h>

#include "debug/commands/actions.h"
#include "debug/commands/biography.h"
#include "debug/commands/json.h"
#include "debug/travel/tracer.h"

/* How far past all that is known it follows one that is still about. */
enum { LOOKAHEAD_SECONDS = 60 };

struct route_task {
    struct task task;
    struct tracer tracer;
};

static void report(const struct route *route, struct reply *reply)
{
    json_t *points = json_array();
    json_t *places = json_array();
    reply_say(reply, "The route of %s:", subject_format(route->subject, route->type).text);
    for (size_t i = 0; i < route->point_count; i++) {
        const struct turning_point *point = &route->points[i];
        struct turning_point_text words = turning_point_format(point);
        json_array_append_new(points,
                              json_pack("{so si si ss}", "at", time_to_json(point->at.frame), "x",
                                        point->place.x, "y", point->place.y, "text", words.text));
        reply_say(reply, "  %zu  %7s  %s", i + 1, clock_format(point->at.frame).text, words.text);
    }
    for (size_t i = 0; i < route->place_count; i++)
        json_array_append_new(places, json_pack("[ii]", route->places[i].x, route->places[i].y));
    reply_set(reply, "points", points);
    reply_set(reply, "route", places);
}

static void finish(struct route_task *tracing, struct debugger *debugger, struct reply *reply)
{
    if (!tracing->tracer.route->type) {
        reply_fail(reply, "there is no %s up to %s",
                   subject_format(tracing->tracer.route->subject, NULL).text,
                   clock_format(tracing->task.reached).text);
        return;
    }
    report(tracing->tracer.route, reply);
    debugger->selection = tracing->tracer.route->subject;
    struct answers *answers = debugger_answers(debugger);
    free(answers->route);
    answers->route = tracing->tracer.route;
    tracing->tracer.route = NULL;
}

static bool advance(struct task *task, struct debugger *debugger, struct reply *reply)
{
    struct route_task *tracing = (struct route_task *)task;
    bool is_whole = tracer_advance(&tracing->tracer);
    task->reached = scan_sim(&tracing->tracer.scan)->state->frame;
    if (!is_whole)
        return false;
    finish(tracing, debugger, reply);
    return true;
}

static void interrupt(struct task *task, struct debugger *debugger, struct reply *reply)
{
    task_say_interrupted(reply, "Interrupted, so this goes only as far as %s.",
                         clock_format(task->reached).text);
    if (((struct route_task *)task)->tracer.route->type)
        finish((struct route_task *)task, debugger, reply);
}

static void close_route(struct task *task)
{
    tracer_close(&((struct route_task *)task)->tracer);
}

void act_route(struct debugger *debugger, struct words *words, struct reply *reply)
{
    static const struct task_type type = {"Tracing", advance, interrupt, close_route};
    (void)reply;
    struct subject subject = biography_parse_subject(debugger, words);
    if (words_failed(words))
        return;
    const struct cursor *cursor = &debugger->cursor;
    struct route_task *tracing = debugger_start_task(debugger, &type, sizeof *tracing);
    frame_count known =
        max32(cursor->furthest, inputs_last_frame(timeline_inputs(cursor->timeline)));
    known = min32(known, cursor->furthest + SEARCH_TICS * FRAMES_PER_TIC);
    tracer_open(&tracing->tracer, cursor->timeline, subject,
                known +
                    LOOKAHEAD_SECONDS * debugger_world(debugger)->tics_per_second * FRAMES_PER_TIC);
}
