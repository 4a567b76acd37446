#include "sim/sim.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/table.h"

const char *const outcome_names[] = {"playing", "won", "lost", "stuck", NULL};
NAMES_END(outcome_names, OUTCOME_COUNT);

struct sim *sim_start(const struct level *level)
{
    return level->world->start(level);
}

void sim_free(struct sim *sim)
{
    if (sim)
        sim->world->free_sim(sim);
}

struct sim *sim_clone(const struct sim *sim)
{
    struct sim *clone = sim_start(sim->level);
    if (clone) {
        sim_copy(clone, sim);
        clone->inputs = sim->inputs;
    }
    return clone;
}

void sim_copy(struct sim *to, const struct sim *from)
{
    assert(to->world == from->world && to->state_size == from->state_size);
    memcpy(to->state, from->state, from->state_size);
}

static void run_observed(struct sim *sim, const struct phase *phase)
{
    sim_emit(sim, &(struct event){.kind = EVENT_PHASE_BEGUN, .phase = phase});
    phase->run(sim);
    sim_emit(sim, &(struct event){.kind = EVENT_PHASE_ENDED, .phase = phase});
}

void sim_run_frame(struct sim *sim)
{
    enum frame_part part = clock_part(++sim->state->frame);
    bool is_observed = sim->observer != NULL;
    for (const struct phase *phase = sim->world->phases; phase->name; phase++) {
        if (!phase_runs_on(phase, part))
            continue;
        if (is_observed)
            run_observed(sim, phase);
        else
            phase->run(sim);
    }
}

void sim_run_until(struct sim *sim, frame_count last)
{
    while (sim->state->frame < last && !sim_has_ended(sim))
        sim_run_frame(sim);
}

void sim_step(struct sim *sim, const struct command *commands, size_t count)
{
    assert(count <= MOST_STEP_COMMANDS);
    assert(clock_part(sim->state->frame) == FRAME_THIRD || sim_has_ended(sim));
    struct input given[MOST_STEP_COMMANDS];
    for (size_t i = 0; i < count; i++)
        given[i] = (struct input){sim->state->frame + 1, commands[i]};

    struct input_span own = sim->inputs;
    sim->inputs = (struct input_span){given, count};
    sim_run_until(sim, sim->state->frame + FRAMES_PER_TIC);
    sim->inputs = own;
}

bool sim_is_over(const struct sim *sim)
{
    return sim_has_ended(sim) && !(sim->world->lingers && sim->world->lingers(sim));
}

const char *sim_given_name(const struct sim *sim, const struct entity *entity)
{
    const struct attribute *named = attribute_find(sim_type(sim, entity)->attributes, "named");
    return named && attribute_stored(named, sim, entity) ? attribute_value(named, sim, entity).name
                                                         : NULL;
}

const struct entity *sim_find(const struct sim *sim, enum family family, int32_t id)
{
    return roster_find(sim->world->roster(sim, family), id);
}

struct point sim_place(const struct sim *sim, const struct entity *entity)
{
    const struct attribute *table = sim_type(sim, entity)->attributes;
    return (struct point){attribute_value(attribute_find(table, "x"), sim, entity).number,
                          attribute_value(attribute_find(table, "y"), sim, entity).number};
}

const void *sim_cell(const struct sim *sim, struct point point)
{
    if (!sim->world->tiled || !box_contains(level_bounds(sim->level), point))
        return NULL;
    int32_t index = point.y * sim->level->width + point.x;
    return roster_at(sim->world->cells(sim), (size_t)index);
}

const char *sim_terrain_name(const struct sim *sim, int32_t terrain)
{
    return terrain < 0 ? NULL : sim->world->terrain_name(terrain);
}

bool sim_cause(struct sim *sim, struct entity *entity, int32_t cause)
{
    int32_t from = entity->state;
    const struct edge *edge = machine_edge(sim_type(sim, entity)->machine, from, cause);
    if (!edge)
        return false;
    if (edge->to != from) {
        entity->state = edge->to;
        entity->timer = 0;
    }
    sim_emit(sim, &(struct event){EVENT_TRANSITION, entity, .transition = {from, edge}});
    return true;
}

static void emit_with_text(const struct sim *sim, struct event event, const char *format,
                           va_list arguments)
{
    char text[200];
    vsnprintf(text, sizeof text, format, arguments);
    event.text = text;
    sim_emit(sim, &event);
}

void sim_fact(const struct sim *sim, const struct entity *entity, const char *format, ...)
{
    if (!sim->observer)
        return;
    va_list arguments;
    va_start(arguments, format);
    emit_with_text(sim, (struct event){EVENT_FACT, entity, .fact = {0}}, format, arguments);
    va_end(arguments);
}

void sim_fact_with(const struct sim *sim, const struct entity *entity, struct fact fact,
                   const char *format, ...)
{
    if (!sim->observer)
        return;
    va_list arguments;
    va_start(arguments, format);
    emit_with_text(sim, (struct event){EVENT_FACT, entity, .fact = fact}, format, arguments);
    va_end(arguments);
}

const struct entity *sim_asked_about(const struct sim *sim)
{
    const struct subject *subject = sim->observer ? sim->observer->asked_about : NULL;
    return subject ? sim_find(sim, subject->family, subject->id) : NULL;
}

void sim_hindered(const struct sim *sim, const struct entity *entity, struct hindrance hindrance,
                  const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    emit_with_text(sim, (struct event){EVENT_HINDRANCE, entity, .hindrance = hindrance}, format,
                   arguments);
    va_end(arguments);
}

void sim_probed(const struct sim *sim, const struct entity *entity, struct probe probe)
{
    sim_emit(sim, &(struct event){EVENT_PROBE, entity, .probe = probe});
}

void sim_edited(const struct sim *sim, const struct entity *entity, struct box box)
{
    sim_emit(sim, &(struct event){EVENT_EDIT, entity, .edited = box});
}

void sim_created(const struct sim *sim, const struct entity *entity)
{
    sim_emit(sim, &(struct event){.kind = EVENT_CREATED, .entity = entity});
}

void sim_remove(struct sim *sim, struct entity *entity)
{
    entity->removed = true;
    sim_emit(sim, &(struct event){.kind = EVENT_REMOVED, .entity = entity});
}

/* Whether the frame falls strictly between the inputs that were taken and the rest. */
static bool is_between_inputs(const struct sim *sim, frame_count frame)
{
    size_t taken = sim->inputs_taken;
    return taken <= sim->inputs.count &&
           (taken == 0 || sim->inputs.items[taken - 1].frame < frame) &&
           (taken == sim->inputs.count || sim->inputs.items[taken].frame > frame);
}

struct input_span sim_take_inputs(struct sim *sim)
{
    frame_count now = sim->state->frame;
    if (is_between_inputs(sim, now))
        return (struct input_span){0};
    struct input_span due = inputs_between(sim->inputs, now, now);
    sim->inputs_taken = due.items ? (size_t)(due.items - sim->inputs.items) + due.count : 0;
    for (size_t i = 0; i < due.count; i++)
        sim_emit(sim, &(struct event){EVENT_INPUT, .input = &due.items[i]});
    return due;
}

void sim_end(struct sim *sim, enum outcome outcome)
{
    assert(outcome != OUTCOME_PLAYING);
    if (sim_has_ended(sim))
        return;
    sim->state->outcome = outcome;
    sim->state->ended_at = sim->state->frame;
}
