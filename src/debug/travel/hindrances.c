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
    hindrances->transitions = hindrances->visit = 0;
    hindrances->visit_at = until.frame <= frames ? 0 : -1;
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
    test.causes = event->hindrance.causes;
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

/* What held that cause back has been overcome, and so no longer holds back any other. */
static void forget_if_overcome(struct cause_test *test, int32_t taken)
{
    if (test->causes & CAUSE_BIT(taken))
        test->kind = FOUND_NOTHING;
}

static void note_transition(struct hindrances *hindrances, struct cause_test test,
                            const struct machine *machine, struct transition transition)
{
    int32_t taken = transition.edge->cause;
    for (int32_t cause = 0; cause < MOST_CAUSES; cause++) {
        forget_if_overcome(&hindrances->causes[cause].last, taken);
        forget_if_overcome(&hindrances->causes[cause].telling, taken);
    }
    test.kind = FOUND_TAKEN;
    test.state = transition.from;
    hindrances->causes[taken].last = test;
    hindrances->causes[taken].telling =
        machine->causes[taken].routine ? (struct cause_test){FOUND_NOTHING} : test;
    hindrances->transitions++;
    if (transition.edge->to != transition.from) {
        hindrances->visit++;
        hindrances->visit_at = test.at;
    }
}

static void notice(void *context, const struct moment *moment, const struct event *event)
{
    struct hindrances *hindrances = context;
    if (!subject_is(hindrances->subject, moment->sim, event->entity) ||
        position_precedes(hindrances->until, moment->at))
        return;
    struct cause_test test = {.at = moment->at.frame,
                              .state = event->entity->state,
                              .transitions = hindrances->transitions,
                              .visit = hindrances->visit};
    if (event->kind == EVENT_PROBE) {
        struct recorded_event recorded = recorded_event_of(moment, event);
        note_probe(hindrances, test, &recorded);
    } else if (event->kind == EVENT_HINDRANCE && !position_same(hindrances->until, moment->at)) {
        note_hindrance(hindrances, test, event);
    } else if (event->kind == EVENT_TRANSITION) {
        note_transition(hindrances, test, sim_type(moment->sim, event->entity)->machine,
                        event->transition);
    } else if (event->kind == EVENT_CREATED) {
        hindrances->visit_at = test.at;
    }
}

bool hindrances_gather(struct hindrances *hindrances)
{
    return scan_advance(&hindrances->scan, &(struct scanner){NULL, notice, hindrances});
}

static void add_clause(struct obstacle *obstacle, const char *words)
{
    text_append(obstacle->text, sizeof obstacle->text, "%s%s", *obstacle->text ? "; " : "", words);
}

static void describe(const struct hindrances *hindrances, const struct cause_test *test,
                     const struct cause *cause, struct obstacle *obstacle)
{
    char *text = obstacle->text;
    const size_t size = sizeof obstacle->text;
    struct clock_text time = clock_format(test->at);
    if (test->kind == FOUND_TAKEN) {
        add_clause(obstacle, *text ? "last taken at" : "not since");
        text_append(text, size, " %s, when %s", time.text, cause->reason);
        return;
    }
    add_clause(obstacle, "");
    frame_count age = hindrances->until.frame - test->at;
    if (age >= FRAMES_PER_TIC || (age > 0 && test->transitions < hindrances->transitions))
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

/* NULL unless it was made in one of those states. */
static const struct cause_test *if_made_in(const struct cause_test *test, uint32_t states)
{
    return test->kind != FOUND_NOTHING && states & STATE_BIT(test->state) ? test : NULL;
}

/* Either test may be NULL. */
static void describe_tests(const struct hindrances *hindrances, const struct cause_test *last,
                           const struct cause_test *telling, const struct cause *cause,
                           struct obstacle *obstacle)
{
    if (last && last->kind != FOUND_TAKEN)
        obstacle->rank =
            telling && telling->kind != FOUND_TAKEN ? OBSTACLE_TELLING : OBSTACLE_ROUTINE;
    if (last || telling)
        obstacle->at = (last ? last : telling)->at;
    /* "No key is held" is true, but what is wanted is what happened when one last was. */
    if (last && (!telling || last->at - telling->at >= FRAMES_PER_TIC))
        describe(hindrances, last, cause, obstacle);
    if (telling)
        describe(hindrances, telling, cause, obstacle);
    text_disarm(obstacle->text);
}

struct obstacle hindrances_past_obstacle(const struct hindrances *hindrances,
                                         const struct machine *machine, const struct edge *edge)
{
    struct obstacle obstacle = {edge, OBSTACLE_UNTESTED, 0, ""};
    describe_tests(hindrances, if_made_in(&hindrances->causes[edge->cause].last, edge->from),
                   if_made_in(&hindrances->causes[edge->cause].telling, edge->from),
                   &machine->causes[edge->cause], &obstacle);
    return obstacle;
}

static struct obstacle present_obstacle(const struct hindrances *hindrances,
                                        const struct machine *machine, const struct edge *edge,
                                        int32_t state)
{
    const struct cause *cause = &machine->causes[edge->cause];
    const struct cause_test *last =
        if_made_in(&hindrances->causes[edge->cause].last, STATE_BIT(state));
    const struct cause_test *telling =
        if_made_in(&hindrances->causes[edge->cause].telling, STATE_BIT(state));
    /* What was found on an earlier visit to the state may no longer be so. */
    if (last && last->visit < hindrances->visit)
        last = NULL;

    /* Until the rules have had a whole tic, their silence means nothing. */
    struct obstacle obstacle = {edge, OBSTACLE_UNTESTED, 0, ""};
    frame_count entered = hindrances->visit_at;
    frame_count finished = hindrances->until.frame - (hindrances->until.event != WHOLE_FRAME);
    if (!last && entered >= 0 && finished - entered < FRAMES_PER_TIC)
        add_clause(&obstacle, "not yet tested in this state");
    else if (!last && !telling)
        add_clause(&obstacle, cause->unmet ? cause->unmet : "it has not looked yet");
    describe_tests(hindrances, last, telling, cause, &obstacle);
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
        struct obstacle obstacle = present_obstacle(hindrances, machine, &machine->edges[i], state);
        obstacles_add(obstacles, &obstacle);
    }
}
