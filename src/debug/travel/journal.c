#include "debug/travel/journal.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"

struct party party_of(const struct sim *sim, const struct entity *entity)
{
    return (struct party){subject_of(sim, entity), entity ? sim_type(sim, entity) : NULL};
}

static void record_probe(struct recorded_event *recorded, const struct sim *sim, struct probe probe)
{
    recorded->other = party_of(sim, probe.other);
    recorded->probe = probe;
    recorded->probe.other = NULL;
    recorded->hit = probe.solid && sim->world->point_hit
                        ? sim->world->point_hit(sim, probe)
                        : (struct point){probe.box.left, probe.box.top};
}

static void record_fact(struct recorded_event *recorded, const struct sim *sim, struct fact fact)
{
    recorded->other = party_of(sim, fact.other);
    recorded->since = fact.since;
}

struct recorded_event recorded_event_of(const struct moment *moment, const struct event *event)
{
    struct recorded_event recorded = {.at = moment->at,
                                      .phase = moment->phase,
                                      .kind = event->kind,
                                      .who = subject_of(moment->sim, event->entity)};
    if (event->entity) {
        recorded.type = sim_type(moment->sim, event->entity);
        recorded.state = event->entity->state;
    }
    if (event->entity && event->kind != EVENT_PROBE)
        recorded.body = moment->sim->world->body(moment->sim, event->entity);
    if (event->kind == EVENT_PROBE)
        record_probe(&recorded, moment->sim, event->probe);
    else if (event->kind == EVENT_FACT)
        record_fact(&recorded, moment->sim, event->fact);
    else if (event->kind == EVENT_TRANSITION)
        recorded.transition = event->transition;
    else if (event->kind == EVENT_EDIT)
        recorded.edited = event->edited;
    return recorded;
}

static void format_probe(struct recorded_event_text *line, const struct recorded_event *recorded,
                         const struct world *world)
{
    struct probe probe = recorded->probe;
    char box[64];
    snprintf(box, sizeof box, "%" PRId32 ",%" PRId32 " %" PRId32 "x%" PRId32, probe.box.left,
             probe.box.top, probe.box.width, probe.box.height);
    snprintf(line->text, sizeof line->text, "%-8s %-12s %s", world->probe_names[probe.name], box,
             probe.solid ? "solid" : "empty");
    if (probe.solid && !world->tiled)
        text_append(line->text, sizeof line->text, " at %" PRId32 ",%" PRId32, recorded->hit.x,
                    recorded->hit.y);
    if (probe.met)
        text_append(line->text, sizeof line->text, " (%s)", probe.met);
}

static void format_transition(struct recorded_event_text *line,
                              const struct recorded_event *recorded)
{
    const struct machine *machine = recorded->type->machine;
    const struct edge *edge = recorded->transition.edge;
    snprintf(line->text, sizeof line->text, "%s → %s (%s)",
             machine->states[recorded->transition.from], machine->states[edge->to],
             machine->causes[edge->cause].name);
}

static void format_edit(struct recorded_event_text *line, const struct recorded_event *recorded)
{
    if (recorded->text)
        snprintf(line->text, sizeof line->text, "changed %" PRId32 ",%" PRId32 " by %s",
                 recorded->edited.left, recorded->edited.top, recorded->text);
    else
        snprintf(line->text, sizeof line->text, "changed the terrain");
}

struct recorded_event_text recorded_event_format(const struct recorded_event *recorded,
                                                 const struct world *world)
{
    struct recorded_event_text line;
    const char *opening = "";
    switch (recorded->kind) {
    case EVENT_PROBE:
        format_probe(&line, recorded, world);
        return line;
    case EVENT_TRANSITION:
        format_transition(&line, recorded);
        return line;
    case EVENT_INPUT:
        opening = "input: ";
        break;
    case EVENT_REFUSAL:
        opening = "refused: ";
        break;
    case EVENT_ACTION:
        opening = "action: ";
        break;
    case EVENT_EDIT:
        format_edit(&line, recorded);
        return line;
    case EVENT_CREATED:
        opening = "was created";
        break;
    case EVENT_REMOVED:
        opening = "was removed";
        break;
    case EVENT_FACT:
    case EVENT_HINDRANCE:
    case EVENT_PHASE_BEGUN:
    case EVENT_PHASE_ENDED:
        break;
    }
    snprintf(line.text, sizeof line.text, "%s%s", opening, recorded->text ? recorded->text : "");
    return line;
}

void journal_add(struct journal *journal, const struct moment *moment, const struct event *event)
{
    struct recorded_event recorded = recorded_event_of(moment, event);
    if (event->text)
        recorded.text = must(strdup(event->text));
    else if (event->kind == EVENT_INPUT)
        recorded.text = must(strdup(command_format(&event->input->command).text));
    if (recorded.text)
        text_disarm(recorded.text);
    journal->items = must(
        array_reserve(journal->items, &journal->capacity, journal->count + 1, sizeof recorded));
    journal->items[journal->count++] = recorded;
}

void journal_clear(struct journal *journal)
{
    while (journal->count > 0)
        free(journal->items[--journal->count].text);
}

void journal_free(struct journal *journal)
{
    journal_clear(journal);
    free(journal->items);
}
