#include "debug/travel/route.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "debug/query/ending.h"

/* A fall from the door that it came in by is no turning point. */
enum { SETTLING_FRAMES = 2 * FRAMES_PER_TIC };

struct turning_point_text turning_point_format(const struct turning_point *point)
{
    struct turning_point_text words = {""};
    text_append(words.text, sizeof words.text, "%s", point->text);
    if (point->repeats > 0)
        text_append(words.text, sizeof words.text, " (The last of %" PRId32 ".)",
                    point->repeats + 1);
    return words;
}

static void add_place(struct route *route, struct box body)
{
    struct point place = box_middle(body);
    route->bounds = route->place_count ? box_around_both(route->bounds, body) : body;
    if (route->place_count > 0 && points_same(route->places[route->place_count - 1], place))
        return;
    if (route->moves++ % (1 << route->thinning) != 0)
        return;
    if (route->place_count == MOST_ROUTE_PLACES) {
        route->place_count /= 2;
        route->thinning++;
        for (size_t i = 0; i < route->place_count; i++)
            route->places[i] = route->places[2 * i];
    }
    route->places[route->place_count++] = place;
}

/* The oldest of the lightest goes. */
static void drop_least(struct route *route)
{
    struct turning_point *points = route->points;
    size_t least = 0;
    for (size_t i = 1; i < route->point_count; i++)
        if (points[i].weight < points[least].weight)
            least = i;
    route->point_count--;
    memmove(&points[least], &points[least + 1], (route->point_count - least) * sizeof *points);
}

static void add_point(struct route *route, struct turning_point point)
{
    text_disarm(point.text);
    point.text[0] = (char)toupper((unsigned char)point.text[0]);
    struct turning_point *last = route->point_count ? &route->points[route->point_count - 1] : NULL;
    if (last && point.sort && point.sort == last->sort) {
        point.repeats = last->repeats + 1;
        *last = point;
        return;
    }
    route->points[route->point_count++] = point;
    if (route->point_count > MOST_TURNING_POINTS)
        drop_least(route);
}

PRINTF_LIKE(5)
static struct turning_point make_point(const struct route *route, const struct moment *moment,
                                       enum moment_weight weight, const void *sort,
                                       const char *format, ...)
{
    const struct entity *entity = subject_find(route->subject, moment->sim);
    struct turning_point point = {moment->at,
                                  entity ? box_middle(moment->sim->world->body(moment->sim, entity))
                                         : route->places[route->place_count - 1],
                                  weight, .sort = sort};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(point.text, sizeof point.text, format, arguments);
    va_end(arguments);
    return point;
}

/* One that led to no transition, such as a wound that it lived through. */
static void settle_encounter(struct route *route)
{
    if (route->encounter.sort) {
        text_append(route->encounter.text, sizeof route->encounter.text, ".");
        add_point(route, route->encounter);
    }
    route->encounter.sort = NULL;
}

static void note_transition(struct route *route, const struct moment *moment,
                            const struct event *event)
{
    const struct machine *machine = route->type->machine;
    const struct edge *edge = event->transition.edge;
    const struct cause *cause = &machine->causes[edge->cause];
    bool stays = edge->to == event->transition.from;
    route->is_complete = state_is_final(machine, edge->to);
    bool is_early = moment->at.frame - route->points->at.frame <= SETTLING_FRAMES;
    if (!route->is_complete && !route->encounter.sort && (cause->routine || is_early))
        return;
    struct turning_point point =
        stays ? make_point(route, moment, WEIGHT_TURN, cause, "%s", cause->reason)
              : make_point(route, moment, WEIGHT_CHANGE, cause, "It %s %s, because %s",
                           text_ends_with(machine->states[edge->to], "ing") ? "began" : "was",
                           machine->states[edge->to], cause->reason);
    if (route->encounter.sort) {
        text_append(point.text, sizeof point.text, " (%s)", route->encounter.text);
        point.weight = stays ? WEIGHT_CHANGE : WEIGHT_ENCOUNTER;
        route->encounter.sort = NULL;
    }
    if (route->is_complete)
        point.weight = WEIGHT_END;
    text_append(point.text, sizeof point.text, ".");
    add_point(route, point);
}

static void note_own_event(struct route *route, const struct moment *moment,
                           const struct event *event)
{
    if (event->kind == EVENT_TRANSITION) {
        note_transition(route, moment, event);
    } else if (event->kind == EVENT_FACT && event->fact.other) {
        route->encounter = make_point(route, moment, WEIGHT_CHANGE,
                                      sim_type(moment->sim, event->fact.other), "%s", event->text);
    } else if (event->kind == EVENT_HINDRANCE && event->hindrance.weight == HINDRANCE_NEAR_MISS) {
        add_point(route, make_point(route, moment, WEIGHT_ENCOUNTER, NULL, "A near miss: %s.",
                                    event->text));
    } else if (event->kind == EVENT_REMOVED) {
        settle_encounter(route);
        add_point(route, make_point(route, moment, WEIGHT_END, NULL, "It was gone."));
        route->is_complete = true;
    }
}

void route_notice(void *context, const struct moment *moment, const struct event *event)
{
    struct route *route = context;
    const struct sim *sim = moment->sim;
    bool is_own = subject_is(route->subject, sim, event->entity);
    bool is_between_phases = event->kind == EVENT_PHASE_BEGUN || event->kind == EVENT_PHASE_ENDED;
    if (route->is_complete || !(is_own || is_between_phases || event->kind == EVENT_INPUT))
        return;
    const struct entity *entity = is_own ? event->entity : subject_find(route->subject, sim);
    if (!entity)
        return;
    if (!route->type) {
        route->type = sim_type(sim, entity);
        add_place(route, sim->world->body(sim, entity));
        struct turning_point start =
            make_point(route, moment, WEIGHT_END, NULL, is_own ? "It appeared." : "It set out.");
        start.at = is_own ? start.at : position_after(0);
        add_point(route, start);
    }
    if (is_own) {
        note_own_event(route, moment, event);
    } else if (event->kind == EVENT_INPUT) {
        add_point(route, make_point(route, moment, WEIGHT_INPUT, event->input->command.verb,
                                    "It was here when you gave '%s'.",
                                    command_format(&event->input->command).text));
    } else {
        settle_encounter(route);
    }
    if (route->is_complete || moment->at.event == WHOLE_FRAME)
        add_place(route, sim->world->body(sim, entity));
}
