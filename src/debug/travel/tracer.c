#include "debug/travel/tracer.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "debug/query/ending.h"

enum {
    SETTLING_FRAMES = 2 * FRAMES_PER_TIC, /* a fall from the door that it came in by is no news */
    SAME_WORKS_FRAMES = 50 * FRAMES_PER_TIC,
};

void tracer_open(struct tracer *tracer, struct timeline *timeline, struct subject subject,
                 frame_count last)
{
    *tracer =
        (struct tracer){must_allocate(1, sizeof *tracer->route), .scan = scan_aside(timeline)};
    tracer->route->subject = subject;
    tracer->scan.asked_about = &tracer->route->subject;
    scan_aim(&tracer->scan, 1, last);
    earthworks_open(&tracer->earthworks, timeline_sim(timeline)->level);
}

void tracer_close(struct tracer *tracer)
{
    free(tracer->route);
    scan_close(&tracer->scan);
    earthworks_close(&tracer->earthworks);
}

/* A moment at which the entity is there. */
struct sighting {
    struct tracer *tracer;
    const struct moment *moment;
    struct box body;
};

PRINTF_LIKE(4)
static struct turning_point point_at(const struct sighting *seen, enum moment_weight weight,
                                     const void *sort, const char *format, ...)
{
    struct turning_point point = {seen->moment->at, box_middle(seen->body), weight, .sort = sort};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(point.text, sizeof point.text, format, arguments);
    va_end(arguments);
    return point;
}

static void add(const struct sighting *seen, struct turning_point point)
{
    seen->tracer->was_turned |= point.weight != WEIGHT_INPUT && point.weight != WEIGHT_END;
    route_add_point(seen->tracer->route, &point);
}

/* An encounter that led to no transition, such as a wound that it lived through. */
static void settle_fact(const struct sighting *seen)
{
    if (seen->tracer->fact.sort && !seen->tracer->is_fact_routine)
        add(seen, seen->tracer->fact);
    seen->tracer->fact = (struct turning_point){0};
}

static void note_transition(const struct sighting *seen, struct transition transition)
{
    struct tracer *tracer = seen->tracer;
    const struct machine *machine = tracer->route->type->machine;
    const struct cause *cause = &machine->causes[transition.edge->cause];
    const char *state = machine->states[transition.edge->to];
    const struct entity_type *other = tracer->fact.sort;
    bool stays = transition.edge->to == transition.from;
    bool is_early = seen->moment->at.frame - tracer->route->points->at.frame <= SETTLING_FRAMES;
    tracer->is_complete = state_is_final(machine, transition.edge->to);
    if (!tracer->is_complete && !other && (cause->routine || is_early))
        return;

    enum moment_weight weight = other ? WEIGHT_ENCOUNTER : WEIGHT_CHANGE;
    if (stays || tracer->is_complete)
        weight = stays ? WEIGHT_TURN : WEIGHT_END;
    struct turning_point point = point_at(seen, weight, cause, "%s", cause->reason);
    if (stays && other)
        point.sort = other; /* so that it counts with the bare facts of the same encounter */
    if (!stays && !tracer->is_complete && text_ends_with(state, "ing"))
        point = point_at(seen, weight, cause, "it began %s, because %s", state, cause->reason);
    if (other ? !strstr(cause->reason, other->name) : tracer->is_complete && *tracer->fact.text)
        text_append(point.text, sizeof point.text, ": %s", tracer->fact.text);
    else if (tracer->is_complete && !tracer->was_turned && !seen->moment->sim->world->tiled)
        text_append(point.text, sizeof point.text, ", with nothing to turn it aside on the way");
    tracer->fact = (struct turning_point){0};
    add(seen, point);
}

/* Another's stairs or tunnel may be all that got it through. */
static void note_works(const struct sighting *seen, struct point point, bool is_solid)
{
    struct tracer *tracer = seen->tracer;
    frame_count now = seen->moment->at.frame;
    const struct sim *sim = seen->moment->sim;
    if (sim->world->tiled || !earthworks_former_terrain(&tracer->earthworks, sim, point) ||
        (strcmp(sim->world->terrain_at(sim, point), "empty") != 0) != is_solid)
        return;
    bool is_news = tracer->on_works_at == 0 || now - tracer->on_works_at > SAME_WORKS_FRAMES;
    tracer->on_works_at = now;
    struct party maker = is_news ? earthworks_maker(&tracer->earthworks, point) : (struct party){0};
    if (maker.type && !subject_same(maker.who, tracer->route->subject))
        add(seen,
            point_at(seen, WEIGHT_CHANGE, NULL,
                     is_solid ? "it came to what %s had built" : "it went in where %s had dug",
                     subject_format(maker.who, maker.type).text));
}

/* Only what it touches: the far work of a button comes and goes. */
static void note_own_edit(const struct sighting *seen, struct box edited)
{
    const struct sim *sim = seen->moment->sim;
    struct point cell = {edited.left, edited.top};
    const char *former =
        sim->world->tiled ? earthworks_former_terrain(&seen->tracer->earthworks, sim, cell) : NULL;
    if (former && taxi_distance(cell, box_middle(seen->body)) <= 1)
        add(seen, point_at(seen, WEIGHT_TURN, former,
                           "it left %s in place of the %s at %" PRId32 ",%" PRId32,
                           sim->world->terrain_at(sim, cell), former, cell.x, cell.y));
}

/* One that names an actor counts for more than one that names anything else, or nothing. */
static void note_fact(const struct sighting *seen, const struct event *event)
{
    const struct entity_type *known = seen->tracer->fact.sort;
    const struct entity_type *other = party_of(seen->moment->sim, event->fact.other).type;
    if (!known || (other && (other->family == FAMILY_ACTOR || known->family != FAMILY_ACTOR))) {
        seen->tracer->fact = point_at(seen, WEIGHT_CHANGE, other, "%s", event->text);
        seen->tracer->is_fact_routine = event->fact.routine;
    }
}

static void note_own_event(const struct sighting *seen, const struct event *event)
{
    if (event->kind == EVENT_TRANSITION) {
        note_transition(seen, event->transition);
    } else if (event->kind == EVENT_FACT) {
        note_fact(seen, event);
    } else if (event->kind == EVENT_HINDRANCE && event->hindrance.weight == HINDRANCE_NEAR_MISS) {
        add(seen, point_at(seen, WEIGHT_ENCOUNTER, NULL, "a near miss: %s", event->text));
    } else if (event->kind == EVENT_EDIT) {
        note_own_edit(seen, event->edited);
    } else if (event->kind == EVENT_REMOVED) {
        settle_fact(seen);
        add(seen, point_at(seen, WEIGHT_END, NULL, "it was gone"));
        seen->tracer->is_complete = true;
    }
}

static void note_place(const struct sighting *seen)
{
    struct point middle = box_middle(seen->body);
    route_add_place(seen->tracer->route, seen->body);
    note_works(seen, middle, false);
    note_works(seen, (struct point){middle.x, seen->body.top + seen->body.height}, true);
}

static void note_start(const struct sighting *seen, const struct entity *entity, bool is_new)
{
    struct turning_point start =
        point_at(seen, WEIGHT_END, NULL, is_new ? "it appeared" : "it set out");
    if (!is_new)
        start.at = position_after(0);
    seen->tracer->route->type = sim_type(seen->moment->sim, entity);
    route_add_place(seen->tracer->route, seen->body);
    add(seen, start);
}

static void notice(void *context, const struct moment *moment, const struct event *event)
{
    struct tracer *tracer = context;
    const struct sim *sim = moment->sim;
    if (event->kind == EVENT_EDIT)
        earthworks_note(&tracer->earthworks, sim, event);
    else if (moment->at.event == WHOLE_FRAME)
        earthworks_settle(&tracer->earthworks, sim);
    bool is_own = subject_is(tracer->route->subject, sim, event->entity);
    if (tracer->is_complete || (event->entity && !is_own))
        return;
    const struct entity *entity =
        is_own ? event->entity : subject_find(tracer->route->subject, sim);
    if (!entity)
        return;

    const struct sighting seen = {tracer, moment, sim->world->body(sim, entity)};
    if (!tracer->route->type)
        note_start(&seen, entity, is_own);
    if (is_own)
        note_own_event(&seen, event);
    else if (event->kind == EVENT_INPUT && !sim->world->tiled)
        add(&seen,
            point_at(&seen, WEIGHT_INPUT, sim->world->verbs, "it was here when you gave '%s'",
                     command_format(&event->input->command).text));
    else if (event->kind == EVENT_PHASE_ENDED)
        settle_fact(&seen);
    if (tracer->is_complete)
        route_add_place(tracer->route, seen.body);
    else if (moment->at.event == WHOLE_FRAME)
        note_place(&seen);
}

bool tracer_advance(struct tracer *tracer)
{
    return scan_advance(&tracer->scan, &(struct scanner){NULL, notice, tracer}) ||
           tracer->is_complete;
}
