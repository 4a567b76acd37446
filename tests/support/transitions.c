#include "support/transitions.h"

#include <string.h>

#include "support/fields.h"

enum { MOST_TICS = 400, LIST_SIZE = 1024 };

/* Check's tests take no arguments. */
static struct {
    const struct machine *machine;
    const struct transition_row *rows;
    size_t count;
} table;

static bool row_names(const struct transition_row *row, struct transition transition)
{
    const struct machine *machine = table.machine;
    return strcmp(row->from, machine->states[transition.from]) == 0 &&
           strcmp(row->cause, machine->causes[transition.edge->cause].name) == 0 &&
           strcmp(row->to, machine->states[transition.edge->to]) == 0;
}

static void list_transition(char list[LIST_SIZE], struct transition transition)
{
    const struct machine *machine = table.machine;
    text_append(list, LIST_SIZE, "\n  from %s by '%s' to %s", machine->states[transition.from],
                machine->causes[transition.edge->cause].name, machine->states[transition.edge->to]);
}

struct watch {
    const struct transition_row *row;
    bool taken;
    char seen[LIST_SIZE];
};

static void note_transition(void *context, const struct sim *sim, const struct event *event)
{
    struct watch *watch = context;
    if (event->kind != EVENT_TRANSITION)
        return;
    const struct entity_type *type = sim_type(sim, event->entity);
    if (type->machine != table.machine || (event->entity->id != 0 && type->family != FAMILY_OBJECT))
        return;
    list_transition(watch->seen, event->transition);
    if (row_names(watch->row, event->transition))
        watch->taken = true;
}

START_TEST(each_row_takes_its_transition)
{
    const struct transition_row *row = &table.rows[_i];
    struct watch watch = {.row = row};
    struct field *field = field_from(row->level, row->inputs);
    field->sim.observer = &(struct observer){note_transition, .context = &watch};
    while (!watch.taken && field_tic(field) < MOST_TICS)
        run_frames(field, 1);
    ck_assert_msg(watch.taken, "it never went from %s by '%s' to %s, but only:%s", row->from,
                  row->cause, row->to, watch.seen);
}
END_TEST

static bool has_row(struct transition transition)
{
    for (size_t i = 0; i < table.count; i++)
        if (row_names(&table.rows[i], transition))
            return true;
    return false;
}

START_TEST(every_edge_has_a_row_for_each_source_state)
{
    const struct machine *machine = table.machine;
    char missing[LIST_SIZE] = "";
    for (size_t i = 0; i < machine->edge_count; i++)
        for (int32_t state = 0; machine->states[state]; state++) {
            struct transition transition = {state, &machine->edges[i]};
            if ((transition.edge->from & STATE_BIT(state)) && !has_row(transition))
                list_transition(missing, transition);
        }
    ck_assert_msg(missing[0] == '\0', "no row goes:%s", missing);
}
END_TEST

void add_transition_tests(struct suite *suite, const struct machine *machine,
                          const struct transition_row *rows, size_t count)
{
    table.machine = machine;
    table.rows = rows;
    table.count = count;
    add_loop_test(suite, each_row_takes_its_transition, 0, (int)count);
    add_test(suite, every_edge_has_a_row_for_each_source_state);
}
