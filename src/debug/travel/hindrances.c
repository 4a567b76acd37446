#include "debug/travel/hindrances.h"

#include <inttypes.h>
#include <stdio.h>

void hindrances_open(struct hindrances *hindrances, struct timeline *timeline)
{
    hindrances->scan = scan_aside(timeline);
    hindrances->scan.asked_about = &hindrances->subject;
}

void hindrances_ask(struct hindrances *hindrances, struct subject subject, struct position until,
                    frame_count frames)
{
    hindrances->subject = subject;
    hindrances->until = until;
    for (int32_t cause = 0; cause < MOST_CAUSES; cause++)
        hindrances->causes[cause].last.kind = hindrances->causes[cause].telling.kind =
            FOUND_NOTHING;
    scan_aim(&hindrances->scan, max32(1, until.frame - frames + 1), until.frame);
}

void hindrances_close(struct hindrances *hindrances)
{
    scan_close(&hindrances->scan);
}

static void note_hindrance(struct hindrances *hindrances, struct cause_test test,
                           const struct event *event)
{
    test.kind = FOUND_HINDRANCE;
    snprintf(test.text, sizeof test.text, "%s", event->text);
    for (int32_t cause = 0; cause < MOST_CAUSES; cause++) {
        if (!(event->hindrance.causes & CAUSE_BIT(cause)))
            continue;
        hindrances->causes[cause].last = test;
        if (event->hindrance.weight != HINDRANCE_ROUTINE)
            hindrances->causes[cause].telling = test;
    }
}

/* A probe stands for the condition of each cause that needs it to find the opposite. */
static void note_probe(struct hindrances *hindrances, struct cause_test test,
                       const struct recorded_event *recorded)
{
    const struct machine *machine = recorded->type->machine;
    test.kind = FOUND_PROBE;
    test.probe = recorded->probe;
    test.hit = recorded->hit;
    for (const struct edge *edge = machine->edges; edge < machine->edges + machine->edge_count;
         edge++) {
        const struct cause *cause = &machine->causes[edge->cause];
        uint32_t denied_by = test.probe.solid ? cause->on_miss : cause->on_hit;
        if (cause->probe_says && edge->from & STATE_BIT(test.state) &&
            denied_by & PROBE_BIT(test.probe.name))
            hindrances->causes[edge->cause].last = test;
    }
}

static void notice(void *context, const struct moment *moment, const struct event *event)
{
    struct hindrances *hindrances = context;
    if (!subject_is(hindrances->subject, moment->sim, event->entity) ||
        position_precedes(hindrances->until, moment->at))
        return;
    struct cause_test test = {.at = moment->at.frame, .state = event->entity->state};
    if (event->kind == EVENT_PROBE) {
        struct recorded_event recorded = recorded_event_of(moment, event);
        note_probe(hindrances, test, &recorded);
    } else if (event->kind == EVENT_HINDRANCE && !position_same(hindrances->until, moment->at)) {
        note_hindrance(hindrances, test, event);
    } else if (event->kind == EVENT_TRANSITION) {
        test.kind = FOUND_TAKEN;
        hindrances->causes[event->transition.edge->cause].last = test;
        hindrances->causes[event->transition.edge->cause].telling.kind = FOUND_NOTHING;
    }
}

bool hindrances_gather(struct hindrances *hindrances)
{
    return scan_advance(&hindrances->scan, &(struct scanner){NULL, notice, hindrances});
}

static void describe(const struct hindrances *hindrances, const struct cause_test *test,
                     const struct cause *cause, struct obstacle *obstacle)
{
    char *text = obstacle->text;
    const size_t size = sizeof obstacle->text;
    struct clock_text time = clock_format(test->at);
    if (test->kind == FOUND_TAKEN) {
        text_append(text, size, "not since %s, when %s", time.text, cause->reason);
        return;
    }
    if (hindrances->until.frame - test->at >= FRAMES_PER_TIC)
        text_append(text, size, "at %s, ", time.text);
    if (test->kind == FOUND_HINDRANCE) {
        text_append(text, size, "%s", test->text);
    } else {
        text_append(text, size, "%s (%s probe ", cause->probe_says,
                    scan_sim(&hindrances->scan)->world->probe_names[test->probe.name]);
        text_append(text, size, "%s %" PRId32 ",%" PRId32 ")",
                    test->probe.solid ? "hit" : "empty at", test->hit.x, test->hit.y);
    }
}

static bool was_made_in(const struct cause_test *test, uint32_t states)
{
    return test->kind != FOUND_NOTHING && states & STATE_BIT(test->state);
}

struct obstacle hindrances_obstacle(const struct hindrances *hindrances,
                                    const struct machine *machine, const struct edge *edge,
                                    uint32_t states)
{
    const struct cause *cause = &machine->causes[edge->cause];
    const struct cause_test *last = &hindrances->causes[edge->cause].last;
    const struct cause_test *telling = &hindrances->causes[edge->cause].telling;
    struct obstacle obstacle = {edge, OBSTACLE_UNTESTED, 0, ""};
    if (!was_made_in(last, states)) {
        text_append(obstacle.text, sizeof obstacle.text, "%s",
                    cause->unmet ? cause->unmet : "it has not looked yet");
        return obstacle;
    }
    bool is_telling = was_made_in(telling, states);
    if (last->kind != FOUND_TAKEN)
        obstacle.rank = is_telling ? OBSTACLE_TELLING : OBSTACLE_ROUTINE;
    obstacle.at = last->at;
    /* "No key is held" is true, but what is wanted is what happened when one last was. */
    if (!is_telling || last->at - telling->at >= FRAMES_PER_TIC) {
        describe(hindrances, last, cause, &obstacle);
        text_append(obstacle.text, sizeof obstacle.text, "%s", is_telling ? "; " : "");
    }
    if (is_telling)
        describe(hindrances, telling, cause, &obstacle);
    text_disarm(obstacle.text);
    return obstacle;
}

void obstacles_add(struct obstacles *obstacles, const struct obstacle *obstacle)
{
    size_t at = obstacles->count++;
    for (; at > 0 && obstacles->items[at - 1].rank > obstacle->rank; at--)
        obstacles->items[at] = obstacles->items[at - 1];
    obstacles->items[at] = *obstacle;
}

void hindrances_list(const struct hindrances *hindrances, const struct entity_type *type,
                     int32_t state, struct obstacles *obstacles)
{
    const struct machine *machine = type->machine;
    obstacles->count = 0;
    for (size_t i = 0; i < machine->edge_count; i++) {
        if (!(machine->edges[i].from & STATE_BIT(state)))
            continue;
        struct obstacle obstacle =
            hindrances_obstacle(hindrances, machine, &machine->edges[i], STATE_BIT(state));
        obstacles_add(obstacles, &obstacle);
    }
}
