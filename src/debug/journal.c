#include "debug/journal.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"

struct happening happening_of(const struct moment *moment, const struct event *event)
{
    struct happening happening = {
        .at = moment->at, .kind = event->kind, .who = subject_of(moment->sim, event->entity)};
    if (event->entity) {
        happening.type = sim_type(moment->sim, event->entity);
        happening.state = event->entity->state;
    }
    if (event->kind == EVENT_PROBE)
        happening.probe = event->probe;
    else if (event->kind == EVENT_TRANSITION)
        happening.transition = event->transition;
    return happening;
}

static void format_probe(struct happening_text *line, struct probe probe, const struct world *world)
{
    char box[64];
    snprintf(box, sizeof box, "%" PRId32 ",%" PRId32 " %" PRId32 "x%" PRId32, probe.box.left,
             probe.box.top, probe.box.width, probe.box.height);
    snprintf(line->text, sizeof line->text, "%-8s %-12s %s", world->probe_names[probe.name], box,
             probe.solid ? "solid" : "empty");
}

static void format_transition(struct happening_text *line, const struct happening *happening)
{
    const struct machine *machine = happening->type->machine;
    const struct edge *edge = happening->transition.edge;
    snprintf(line->text, sizeof line->text, "%s → %s (%s)",
             machine->states[happening->transition.from], machine->states[edge->to],
             machine->causes[edge->cause].name);
}

struct happening_text happening_format(const struct happening *happening, const struct world *world)
{
    static const char *const openings[] = {
        [EVENT_INPUT] = "input: ",       [EVENT_REFUSAL] = "refused: ",
        [EVENT_ACTION] = "action: ",     [EVENT_EDIT] = "changed the terrain",
        [EVENT_CREATED] = "was created", [EVENT_REMOVED] = "was removed",
    };
    struct happening_text line;
    const char *opening = openings[happening->kind];
    if (happening->kind == EVENT_PROBE)
        format_probe(&line, happening->probe, world);
    else if (happening->kind == EVENT_TRANSITION)
        format_transition(&line, happening);
    else
        snprintf(line.text, sizeof line.text, "%s%s", opening ? opening : "",
                 happening->text ? happening->text : "");
    return line;
}

void journal_add(struct journal *journal, const struct moment *moment, const struct event *event)
{
    struct happening happening = happening_of(moment, event);
    if (event->text)
        happening.text = must(strdup(event->text));
    else if (event->kind == EVENT_INPUT)
        happening.text = must(strdup(command_format(&event->input->command).text));
    if (happening.text)
        text_disarm(happening.text);
    journal->items = must(
        array_reserve(journal->items, &journal->capacity, journal->count + 1, sizeof happening));
    journal->items[journal->count++] = happening;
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
