#include "debug/moment.h"

#include <inttypes.h>
#include <stdio.h>

const char *moment_phase_name(const struct moment *moment)
{
    return moment->phase ? moment->phase->name : "start";
}

const struct phase *phase_ending(const struct world *world, frame_count frame)
{
    const struct phase *last = NULL;
    for (const struct phase *phase = world->phases; frame > 0 && phase->name; phase++)
        if (phase_runs_on(phase, clock_part(frame)))
            last = phase;
    return last;
}

struct subject subject_of(const struct sim *sim, const struct entity *entity)
{
    return entity ? (struct subject){sim_type(sim, entity)->family, entity->id} : NO_SUBJECT;
}

bool subject_is(struct subject subject, const struct sim *sim, const struct entity *entity)
{
    return entity && entity->id == subject.id && sim_type(sim, entity)->family == subject.family;
}

const struct entity *subject_find(struct subject subject, const struct sim *sim)
{
    return sim_find(sim, subject.family, subject.id);
}

struct subject subject_parse(struct words *words)
{
    enum family family = (enum family)max32(FAMILY_ACTOR, words_optional(words, family_names));
    return (struct subject){family, words_number(words, "ID", 0, INT32_MAX)};
}

struct subject_text subject_format(struct subject subject, const struct entity_type *type)
{
    struct subject_text name;
    const char *family = family_names[subject.family];
    if (!type || subject.family == FAMILY_ACTOR)
        snprintf(name.text, sizeof name.text, "%s %" PRId32, type ? type->name : family,
                 subject.id);
    else
        snprintf(name.text, sizeof name.text, "%s (%s %" PRId32 ")", type->name, family,
                 subject.id);
    return name;
}

bool state_is_final(const struct machine *machine, int32_t state)
{
    for (size_t i = 0; i < machine->edge_count; i++)
        if (machine->edges[i].from & STATE_BIT(state) && machine->edges[i].to != state)
            return false;
    return true;
}

bool event_is_ending(const struct sim *sim, const struct event *event)
{
    if (event->kind != EVENT_TRANSITION && event->kind != EVENT_REMOVED)
        return false;
    const struct entity_type *type = sim_type(sim, event->entity);
    if (type->family != FAMILY_ACTOR)
        return false;
    bool final = state_is_final(type->machine, event->entity->state);
    if (event->kind == EVENT_REMOVED)
        return !final;
    return final && event->transition.from != event->entity->state;
}
