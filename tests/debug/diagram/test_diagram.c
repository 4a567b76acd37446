/* Every machine of every world is drawn whole. */
#include <wchar.h>

#include "base/array.h"
#include "debug/diagram/diagram.h"
#include "debug/session.h"
#include "formats/worlds.h"

/* The machine pane at 80x24 and at 140x45, and a page. */
static const struct point rooms[] = {{47, 15}, {82, 20}, {98, 32}};

/* All that is in one ink, row by row. */
static void read_ink(const struct chart *chart, enum chart_ink ink, wchar_t *text)
{
    for (int32_t i = 0; i < chart->columns * chart->rows; i++) {
        struct chart_cell cell =
            chart_at(chart, (struct point){i % chart->columns, i / chart->columns});
        if (cell.ink == ink && cell.glyph != ' ')
            *text++ = (wchar_t)cell.glyph;
    }
    *text = 0;
}

static void check_transition(const struct diagram_plan *plan, struct point room,
                             struct transition taken)
{
    const struct machine *machine = plan->machine;
    struct chart chart =
        diagram_draw(plan, (struct diagram_highlight){taken.edge->to, taken}, room.x, room.y);
    ck_assert_int_le(chart.columns, room.x);
    ck_assert_int_le(chart.rows, room.y);
    wchar_t text[4096];
    wchar_t name[64];
    read_ink(&chart, INK_PRESENT_STATE, text);
    swprintf(name, COUNT_OF(name), L"%s", machine->states[taken.edge->to]);
    ck_assert_msg(wcscmp(text, name) == 0, "%s is not lit", machine->states[taken.edge->to]);
    read_ink(&chart, INK_TAKEN_ARROW, text);
    ck_assert_msg(wcspbrk(text, taken.from == taken.edge->to ? L"↻" : L"◀▶▲▼↕"),
                  "%s from %s has no arrow", machine->causes[taken.edge->cause].name,
                  machine->states[taken.from]);
    chart_free(&chart);
}

static void check_machine(const struct machine *machine, struct point room)
{
    struct diagram_plan plan;
    diagram_plan_make(&plan, machine);
    for (size_t i = 0; i < machine->edge_count; i++)
        for (int32_t from = 0; machine->states[from]; from++)
            if (machine->edges[i].from & STATE_BIT(from))
                check_transition(&plan, room, (struct transition){from, &machine->edges[i]});
}

START_TEST(every_transition_can_be_lit_in_the_room)
{
    for (size_t i = 0; level_readers[i]; i++)
        for (int32_t kind = 0; kind < level_readers[i]->world->type_count; kind++)
            check_machine(level_readers[i]->world->types[kind]->machine, rooms[_i]);
}

void add_tests(struct suite *suite)
{
    add_loop_test(suite, every_transition_can_be_lit_in_the_room, 0, COUNT_OF(rooms));
}
