/* When a breakpoint is hit. */
#include <string.h>

#include "debug/engine/breakpoint.h"

static bool concerns(const struct breakpoint *breakpoint, const struct sim *sim,
                     const struct event *event)
{
    return breakpoint->subject.id == NOBODY || subject_is(breakpoint->subject, sim, event->entity);
}

static bool has_edge_into(const struct machine *machine, int32_t state)
{
    for (size_t i = 0; i < machine->edge_count; i++)
        if (machine->edges[i].to == state)
            return true;
    return false;
}

/* Being created counts only for a state that can be entered in no other way. */
static bool enters_state(const struct breakpoint *breakpoint, const struct sim *sim,
                         const struct event *event)
{
    if (event->kind != EVENT_TRANSITION && event->kind != EVENT_CREATED)
        return false;
    const struct entity_type *type = sim_type(sim, event->entity);
    int32_t state = event->entity->state;
    bool entered = event->kind == EVENT_TRANSITION ? event->transition.from != state
                                                   : !has_edge_into(type->machine, state);
    return entered && (type->family == FAMILY_ACTOR || !breakpoint->actors_only) &&
           strcmp(type->machine->states[state], breakpoint->name) == 0;
}

/* With a subject, it waits for the first thing that the subject does in the phase. */
static bool enters_phase(struct breakpoint *breakpoint, const struct moment *moment,
                         const struct event *event)
{
    if (event->kind == EVENT_PHASE_BEGUN)
        breakpoint->held = strcmp(event->phase->name, breakpoint->name) == 0;
    bool due = breakpoint->held && concerns(breakpoint, moment->sim, event);
    if (due)
        breakpoint->held = false;
    return due;
}

static bool values_differ(struct value a, struct value b)
{
    return a.kind != b.kind || a.number != b.number ||
           (a.kind == VALUE_NAME && strcmp(a.name, b.name) != 0);
}

/* Values are sampled between phases: within one they pass through trial positions. */
static bool sample(struct breakpoint *breakpoint, const struct moment *moment)
{
    bool held = breakpoint->held;
    if (breakpoint->trigger == ON_CONDITION) {
        breakpoint->held = condition_holds(&breakpoint->test, moment);
        return breakpoint->held && !held;
    }
    struct value seen = breakpoint->seen;
    breakpoint->held = path_read(&breakpoint->watched, moment, &breakpoint->seen);
    return breakpoint->held != held || (held && values_differ(seen, breakpoint->seen));
}

static bool is_sampled(const struct breakpoint *breakpoint)
{
    return breakpoint->trigger == ON_CONDITION || breakpoint->trigger == ON_CHANGE;
}

static bool makes_probe(const struct breakpoint *breakpoint, const struct sim *sim,
                        const struct event *event)
{
    return event->kind == EVENT_PROBE &&
           strcmp(sim->world->probe_names[event->probe.name], breakpoint->name) == 0;
}

static bool is_hit(struct breakpoint *breakpoint, const struct moment *moment,
                   const struct event *event)
{
    const struct sim *sim = moment->sim;
    bool triggered = false;
    switch (breakpoint->trigger) {
    case ON_CONDITION:
    case ON_CHANGE:
        return event->kind == EVENT_PHASE_ENDED && sample(breakpoint, moment);
    case ON_STATE:
        triggered = enters_state(breakpoint, sim, event) && concerns(breakpoint, sim, event);
        break;
    case ON_PROBE:
        triggered = concerns(breakpoint, sim, event) && makes_probe(breakpoint, sim, event);
        break;
    case ON_PHASE:
        triggered = enters_phase(breakpoint, moment, event);
        break;
    case TRIGGER_COUNT:
        break;
    }
    return triggered && condition_holds(&breakpoint->test, moment);
}

static void prime(void *context, const struct moment *moment)
{
    struct breakpoints *breakpoints = context;
    for (size_t i = 0; i < breakpoints->count; i++)
        if (is_sampled(&breakpoints->items[i]))
            sample(&breakpoints->items[i], moment);
}

static int32_t match(void *context, const struct moment *moment, const struct event *event)
{
    struct breakpoints *breakpoints = context;
    int32_t first = NO_MATCH;
    for (size_t i = 0; i < breakpoints->count; i++) {
        struct breakpoint *breakpoint = &breakpoints->items[i];
        /* Each must see every event, even after another is hit. */
        if (is_hit(breakpoint, moment, event) && first == NO_MATCH)
            first = breakpoint->id;
    }
    return first;
}

struct matcher breakpoints_matcher(struct breakpoints *breakpoints)
{
    return (struct matcher){prime, breakpoints->count > 0 ? match : NULL, breakpoints};
}
