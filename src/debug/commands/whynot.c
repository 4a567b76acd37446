/* whynot. It replays the recent past, asking the rules about one entity. */
#include <string.h>

#include "debug/commands/actions.h"
#include "debug/commands/json.h"
#include "debug/travel/hindrances.h"

enum { LOOKING_BACK_SECONDS = 20, ANY_STATE = -1 };

struct whynot_task {
    struct task task;
    int32_t wanted; /* a state, or ANY_STATE */
    struct hindrances hindrances;
};

struct refusal_text {
    char text[600];
};

static struct refusal_text sentence_of(const struct machine *machine, int32_t state,
                                       const struct obstacle *obstacle)
{
    const struct edge *edge = obstacle->edge;
    struct refusal_text sentence = {""};
    if (edge->to == state)
        text_append(sentence.text, sizeof sentence.text, "no new '%s'",
                    machine->causes[edge->cause].name);
    else
        text_append(sentence.text, sizeof sentence.text, "not %s", machine->states[edge->to]);
    text_append(sentence.text, sizeof sentence.text, ": %s", obstacle->text);
    return sentence;
}

/* Neighbours with the same sentence share a line. */
static json_t *report_obstacles(const struct machine *machine, int32_t state,
                                const struct obstacles *obstacles, struct reply *reply)
{
    json_t *edges = json_array();
    char causes[200] = "";
    for (size_t i = 0; i < obstacles->count; i++) {
        const struct obstacle *obstacle = &obstacles->items[i];
        struct refusal_text sentence = sentence_of(machine, state, obstacle);
        const char *cause = machine->causes[obstacle->edge->cause].name;
        json_array_append_new(edges,
                              json_pack("{ss ss ss so}", "to", machine->states[obstacle->edge->to],
                                        "cause", cause, "text", sentence.text, "at",
                                        obstacle->at ? time_to_json(obstacle->at) : json_null()));
        if (obstacle->edge->to != state)
            text_append(causes, sizeof causes, "%s%s", *causes ? ", " : " [", cause);
        if (i + 1 < obstacles->count &&
            strcmp(sentence.text, sentence_of(machine, state, obstacle + 1).text) == 0)
            continue;
        reply_say(reply, "  %s%s%s", sentence.text, causes, *causes ? "]" : "");
        causes[0] = '\0';
    }
    return edges;
}

static void keep_those_into(struct obstacles *obstacles, int32_t state)
{
    size_t kept = 0;
    for (size_t i = 0; i < obstacles->count; i++)
        if (obstacles->items[i].edge->to == state)
            obstacles->items[kept++] = obstacles->items[i];
    obstacles->count = kept;
}

/* By the time that the question is asked, the weasel has often walked off the cliff. */
static void report_earlier(const struct whynot_task *whynot, const struct machine *machine,
                           int32_t state, struct reply *reply)
{
    struct obstacles earlier = {0};
    for (const struct edge *edge = machine->edges; edge < machine->edges + machine->edge_count;
         edge++) {
        struct obstacle obstacle = hindrances_past_obstacle(&whynot->hindrances, machine, edge);
        if (edge->to == whynot->wanted && *obstacle.text)
            obstacles_add(&earlier, &obstacle);
    }
    reply_say(reply, "  No edge leads from %s to %s.%s", machine->states[state],
              machine->states[whynot->wanted], earlier.count ? " When one last did:" : "");
    reply_set(reply, "earlier", report_obstacles(machine, state, &earlier, reply));
}

static void report(const struct whynot_task *whynot, struct debugger *debugger, struct reply *reply)
{
    const struct sim *sim = debugger->cursor.now.sim;
    struct subject subject = whynot->hindrances.subject;
    const struct entity *entity = subject_find(subject, sim);
    const struct entity_type *type = sim_type(sim, entity);
    const char *state = type->machine->states[entity->state];
    debugger->selection = subject;
    reply_set(reply, "state", json_string(state));
    reply_say(reply, "%s is %s%s.", subject_format(subject, type).text, state,
              whynot->wanted == entity->state ? " already" : "");

    struct obstacles obstacles;
    hindrances_list(&whynot->hindrances, type, entity->state, &obstacles);
    if (whynot->wanted != ANY_STATE)
        keep_those_into(&obstacles, whynot->wanted);
    reply_set(reply, "edges", report_obstacles(type->machine, entity->state, &obstacles, reply));
    if (obstacles.count == 0 && whynot->wanted == ANY_STATE)
        reply_say(reply, "  No edge leads out of that.");
    else if (obstacles.count == 0 && whynot->wanted != entity->state)
        report_earlier(whynot, type->machine, entity->state, reply);
}

static bool advance(struct task *task, struct debugger *debugger, struct reply *reply)
{
    struct whynot_task *whynot = (struct whynot_task *)task;
    bool is_whole = hindrances_gather(&whynot->hindrances);
    task->reached = scan_sim(&whynot->hindrances.scan)->state->frame;
    if (is_whole)
        report(whynot, debugger, reply);
    return is_whole;
}

static void interrupt(struct task *task, struct debugger *debugger, struct reply *reply)
{
    (void)task, (void)debugger;
    task_say_interrupted(reply, "Interrupted before the present was reached.");
}

static void close_whynot(struct task *task)
{
    hindrances_close(&((struct whynot_task *)task)->hindrances);
}

static bool subject_follows(const struct words *words)
{
    struct words ahead = *words;
    return words_number_follows(words) || words_optional(&ahead, family_names) >= 0;
}

void act_whynot(struct debugger *debugger, struct words *words, struct reply *reply)
{
    static const struct task_type type = {"Looking back", advance, interrupt, close_whynot};
    const struct moment *now = &debugger->cursor.now;
    bool is_named = subject_follows(words) || debugger->selection.id == NOBODY;
    struct subject subject = is_named ? subject_parse(words) : debugger->selection;
    const struct entity *entity = subject_find(subject, now->sim);
    if (!entity) {
        reply_fail(reply, "there is no %s now; 'why' tells what became of one that is gone",
                   subject_format(subject, NULL).text);
        return;
    }
    const char *const *states = sim_type(now->sim, entity)->machine->states;
    int32_t wanted = words_remain(words) ? words_choice(words, "STATE", states) : ANY_STATE;
    if (!words_end(words))
        return;
    struct whynot_task *whynot = debugger_start_task(debugger, &type, sizeof *whynot);
    whynot->wanted = wanted;
    hindrances_open(&whynot->hindrances, debugger->cursor.timeline);
    hindrances_ask(&whynot->hindrances, subject, now->at,
                   LOOKING_BACK_SECONDS * now->sim->world->tics_per_second * FRAMES_PER_TIC);
}
