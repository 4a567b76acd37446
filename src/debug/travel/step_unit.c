#include "debug/travel/step_unit.h"

#include "base/table.h"
#include "debug/query/ending.h"

static bool is_probe(const struct sim *sim, const struct event *event)
{
    (void)sim;
    return event->kind == EVENT_PROBE;
}

static bool ends_phase(const struct sim *sim, const struct event *event)
{
    (void)sim;
    return event->kind == EVENT_PHASE_ENDED;
}

static bool is_transition(const struct sim *sim, const struct event *event)
{
    (void)sim;
    return event->kind == EVENT_TRANSITION;
}

TABLE_BEGIN(step_units);
const struct step_unit_type step_units[] = {
    [ROW(UNIT_PROBE)] = {"probe", "probes", .matches = is_probe, .takes_subject = true,
                         .stays_at_limit = true},
    [ROW(UNIT_PHASE)] = {"phase", "phases", .matches = ends_phase},
    [ROW(UNIT_FRAME)] = {"frame", "frames", .frames = 1},
    [ROW(UNIT_TIC)] = {"tic", "tics", .frames = FRAMES_PER_TIC},
    [ROW(UNIT_TRANSITION)] = {"transition", "transitions", .matches = is_transition,
                              .takes_subject = true, .stays_if_none = true},
    [ROW(UNIT_ENDING)] = {"ending", "endings", .matches = event_is_ending, .takes_subject = true,
                          .stays_if_none = true},
};
TABLE_END(step_units, STEP_UNIT_COUNT);
