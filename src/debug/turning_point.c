#include "debug/turning_point.h"

#include <stdio.h>

/* How far a memo looks back, in actors times tics: after a single step, and after a leap. */
enum { STEP_EFFORT = 2000, LEAP_EFFORT = 20000, WORLD_EFFORT = 4 };

static int32_t match_turning_point(void *context, const struct moment *moment,
                                   const struct event *event)
{
    if (event->kind == EVENT_PROBE ||
        !subject_is(*(const struct subject *)context, moment->sim, event->entity))
        return 0;
    if (event->kind == EVENT_REMOVED)
        return !state_is_final(sim_type(moment->sim, event->entity)->machine, event->entity->state);
    return event->kind == EVENT_TRANSITION || event->kind == EVENT_CREATED;
}

struct match turning_point_find(struct timeline *timeline, struct subject subject,
                                struct position at, frame_count limit)
{
    return search_latest(timeline, (struct matcher){NULL, match_turning_point, &subject}, at,
                         limit);
}

static int32_t match_ending(void *context, const struct moment *moment, const struct event *event)
{
    (void)context;
    return event_is_ending(moment->sim, event);
}

struct match turning_point_last_ending(struct timeline *timeline, struct position at,
                                       frame_count limit)
{
    return search_latest(timeline, (struct matcher){NULL, match_ending, NULL}, at, limit);
}

const struct happening *turning_memo_recall(struct turning_memo *memo, struct subject subject,
                                            const struct cursor *cursor, int32_t run)
{
    struct position now = cursor->now.at;
    const struct sim *sim = cursor->now.sim;
    bool current = memo->run == run && memo->edition == cursor->edition &&
                   subject_same(memo->subject, subject);
    bool stepped_off = current && abs32(memo->from.frame - now.frame) <= FRAMES_PER_TIC;
    int32_t actors = (int32_t)sim->world->roster(sim, FAMILY_ACTOR).count;
    frame_count reach =
        FRAMES_PER_TIC * (1 + (stepped_off ? STEP_EFFORT : LEAP_EFFORT) / (actors + WORLD_EFFORT));
    if (!current || position_precedes(now, memo->from) || now.frame - memo->until.frame > reach) {
        struct position earliest = position_after(max32(0, now.frame - reach));
        *memo = (struct turning_memo){run, cursor->edition, subject, {0}, earliest, earliest};
    }
    if (subject.id != NOBODY && position_precedes(memo->until, now)) {
        struct match found =
            turning_point_find(cursor->timeline, subject, now, now.frame - memo->until.frame + 1);
        cursor_rest(cursor);
        memo->until = now;
        if (found.tag) {
            memo->found = found;
            memo->from = found.happening.at;
        }
    }
    return memo->found.tag ? &memo->found.happening : NULL;
}

struct happening_text turning_point_sentence(const struct happening *happening)
{
    const struct machine *machine = happening->type->machine;
    const char *state = machine->states[happening->state];
    struct clock_text time = clock_format(happening->at.frame);
    struct happening_text sentence;
    char *text = sentence.text;
    snprintf(text, sizeof sentence, "%s ", subject_format(happening->who, happening->type).text);
    if (happening->kind == EVENT_REMOVED) {
        text_append(text, sizeof sentence, "was removed at %s, while %s.", time.text, state);
    } else if (happening->kind == EVENT_CREATED) {
        text_append(text, sizeof sentence, "has been %s since it appeared at %s.", state,
                    time.text);
    } else {
        const struct transition *transition = &happening->transition;
        if (transition->from == happening->state)
            text_append(text, sizeof sentence, "stayed %s", state);
        else
            text_append(text, sizeof sentence, "went from %s to %s",
                        machine->states[transition->from], state);
        text_append(text, sizeof sentence, " at %s, because %s.", time.text,
                    machine->causes[transition->edge->cause].reason);
    }
    return sentence;
}
