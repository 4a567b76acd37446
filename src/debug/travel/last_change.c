#include "debug/travel/last_change.h"

#include <stdio.h>

#include "debug/query/ending.h"

/* How far the cache looks back, in actors times tics: after a single step, and after a leap. */
enum { STEP_EFFORT = 2000, LEAP_EFFORT = 20000, WORLD_EFFORT = 4 };

static bool is_change(const struct sim *sim, const struct event *event)
{
    if (event->kind == EVENT_REMOVED)
        return !state_is_final(sim_type(sim, event->entity)->machine, event->entity->state);
    return event->kind == EVENT_TRANSITION || event->kind == EVENT_CREATED;
}

static int32_t match_change(void *context, const struct moment *moment, const struct event *event)
{
    const struct subject *subject = context;
    bool wanted = is_change(moment->sim, event) && subject_is(*subject, moment->sim, event->entity);
    return wanted ? MATCHED : NO_MATCH;
}

struct matcher last_change_matcher(struct subject *subject)
{
    return (struct matcher){NULL, match_change, subject};
}

static int32_t match_ending(void *context, const struct moment *moment, const struct event *event)
{
    (void)context;
    return event_is_ending(moment->sim, event) ? MATCHED : NO_MATCH;
}

struct match last_ending_find(struct timeline *timeline, struct position at, frame_count limit)
{
    return search_lately(timeline, (struct matcher){NULL, match_ending, NULL}, at, limit);
}

const struct recorded_event *last_change_recall(struct last_change_cache *cache,
                                                struct subject subject, const struct cursor *cursor,
                                                int32_t run)
{
    struct position now = cursor->now.at;
    const struct sim *sim = cursor->now.sim;
    bool current = cache->run == run && cache->edition == cursor->edition &&
                   subject_same(cache->subject, subject);
    bool stepped_off = current && abs32(cache->from.frame - now.frame) <= FRAMES_PER_TIC;
    int32_t actors = (int32_t)sim->world->roster(sim, FAMILY_ACTOR).count;
    frame_count reach =
        FRAMES_PER_TIC * (1 + (stepped_off ? STEP_EFFORT : LEAP_EFFORT) / (actors + WORLD_EFFORT));
    if (!current || position_precedes(now, cache->from) || now.frame - cache->until.frame > reach) {
        struct position earliest = position_after(max32(0, now.frame - reach));
        *cache = (struct last_change_cache){run, cursor->edition, subject, {0}, earliest, earliest};
    }
    if (subject.id != NOBODY && position_precedes(cache->until, now)) {
        struct match found = search_lately(cursor->timeline, last_change_matcher(&subject), now,
                                           now.frame - cache->until.frame + 1);
        cache->until = now;
        if (found.tag) {
            cache->found = found;
            cache->from = found.event.at;
        }
    }
    return cache->found.tag ? &cache->found.event : NULL;
}

struct recorded_event_text last_change_sentence(const struct recorded_event *recorded,
                                                bool names_phase)
{
    const struct machine *machine = recorded->type->machine;
    const char *state = machine->states[recorded->state];
    struct clock_text time = clock_format(recorded->at.frame);
    struct recorded_event_text sentence;
    char *text = sentence.text;
    snprintf(text, sizeof sentence, "%s ", subject_format(recorded->who, recorded->type).text);
    if (recorded->kind == EVENT_REMOVED) {
        text_append(text, sizeof sentence, "was removed at %s, while %s.", time.text, state);
    } else if (recorded->kind == EVENT_CREATED) {
        text_append(text, sizeof sentence, "has been %s since it appeared at %s.", state,
                    time.text);
    } else {
        const struct transition *transition = &recorded->transition;
        if (transition->from == recorded->state)
            text_append(text, sizeof sentence, "stayed %s", state);
        else
            text_append(text, sizeof sentence, "went from %s to %s",
                        machine->states[transition->from], state);
        text_append(text, sizeof sentence, " at %s", time.text);
        if (names_phase)
            text_append(text, sizeof sentence, ", in the %s phase", recorded->phase->name);
        text_append(text, sizeof sentence, ", because %s.",
                    machine->causes[transition->edge->cause].reason);
    }
    return sentence;
}
