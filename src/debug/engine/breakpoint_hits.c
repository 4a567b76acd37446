/* When a breakpoint is hit. */
#include <string.h>

#include "base/hash.h"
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

static bool follows_cause(const struct breakpoint *breakpoint, const struct sim *sim,
                          const struct event *event)
{
    if (event->kind != EVENT_TRANSITION)
        return false;
    const struct entity_type *type = sim_type(sim, event->entity);
    return (type->family == FAMILY_ACTOR || !breakpoint->actors_only) &&
           strcmp(type->machine->causes[event->transition.edge->cause].name, breakpoint->name) == 0;
}

struct digesting {
    const struct moment *moment;
    uint64_t digest;
};

static void digest_value(struct digesting *digesting, struct value value)
{
    digesting->digest = value.kind == VALUE_NAME ? hash_text(digesting->digest, value.name)
                                                 : hash_number(digesting->digest, value.number);
}

static void digest_path(void *context, const struct path *path)
{
    struct digesting *digesting = context;
    const struct sim *sim = digesting->moment->sim;
    const struct attribute *table;
    const void *record;
    struct value value;
    if (path_is_record(path) && path_record(path, sim, &table, &record))
        for (; table->name; table++)
            digest_value(digesting, attribute_value(table, sim, record));
    else if (path_read(path, digesting->moment, &value))
        digest_value(digesting, value);
}

/* Values are sampled between phases: within one they pass through trial positions. */
static bool sample(struct breakpoint *breakpoint, const struct moment *moment)
{
    if (breakpoint->trigger == ON_CONDITION) {
        bool held = breakpoint->held;
        breakpoint->held = condition_holds(&breakpoint->test, moment);
        return breakpoint->held && !held;
    }
    struct digesting digesting = {moment, HASH_START};
    path_visit_each(&breakpoint->watched, moment->sim, digest_path, &digesting);
    bool changed = digesting.digest != breakpoint->seen;
    breakpoint->seen = digesting.digest;
    return changed && condition_holds(&breakpoint->test, moment);
}

static bool is_sampled(const struct breakpoint *breakpoint)
{
    return breakpoint->trigger == ON_CONDITION || breakpoint->trigger == ON_CHANGE;
}

static bool makes_probe(const struct breakpoint *breakpoint, const struct sim *sim,
                        const struct event *event)
{
    return event->kind == EVENT_PROBE &&
           breakpoint->wish != (event->probe.solid ? WISH_EMPTY : WISH_SOLID) &&
           strcmp(sim->world->probe_names[event->probe.name], breakpoint->name) == 0;
}

static bool is_hit(struct breakpoint *breakpoint, const struct moment *moment,
                   const struct event *event)
{
    const struct sim *sim = moment->sim;
    bool triggered = false;
    if (breakpoint->is_disabled)
        return false;
    switch (breakpoint->trigger) {
    case ON_CONDITION:
    case ON_CHANGE:
        return event->kind == EVENT_PHASE_ENDED && sample(breakpoint, moment);
    case ON_STATE:
        triggered = enters_state(breakpoint, sim, event) && concerns(breakpoint, sim, event);
        break;
    case ON_CAUSE:
        triggered = follows_cause(breakpoint, sim, event) && concerns(breakpoint, sim, event);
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

struct hearing {
    struct breakpoints *breakpoints;
    struct position at;
    const struct breakpoint *stopper;
};

static void prime_hearing(void *context, const struct moment *moment)
{
    prime(((struct hearing *)context)->breakpoints, moment);
}

static void hear(void *context, const struct moment *moment, const struct event *event)
{
    struct hearing *hearing = context;
    for (size_t i = 0; i < hearing->breakpoints->count; i++) {
        struct breakpoint *breakpoint = &hearing->breakpoints->items[i];
        if (!is_hit(breakpoint, moment, event) || !position_same(moment->at, hearing->at))
            continue;
        if (breakpoint->to_ignore > 0)
            breakpoint->to_ignore--;
        else if (!hearing->stopper)
            hearing->stopper = breakpoint;
    }
}

/* A search tells only of the first that is hit, so the frame is run again for the rest. */
const struct breakpoint *breakpoints_heed(struct breakpoints *breakpoints,
                                          const struct cursor *cursor)
{
    struct hearing hearing = {breakpoints, cursor->now.at, NULL};
    scan_frames(cursor->timeline, hearing.at.frame, hearing.at.frame,
                &(struct scanner){prime_hearing, hear, &hearing});
    return hearing.stopper;
}
