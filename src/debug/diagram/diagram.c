#include "debug/diagram/diagram.h"

#include <string.h>

#include "base/text.h"
#include "debug/diagram/arrows.h"

static int32_t middle_row(const struct diagram_drawing *drawing, int32_t state)
{
    return drawing->layout->boxes[state].top + drawing->layout->boxes[state].height / 2;
}

static const char *stub_word(const struct diagram_drawing *drawing, uint32_t sources)
{
    return diagram_plan_is_any(drawing->plan, sources) ? "any" : "some";
}

static void draw_stub(const struct diagram_drawing *drawing, int32_t state, int32_t direction,
                      int32_t row)
{
    enum chart_ink ink = arrow_ink(drawing, FROM_MANY, state);
    if (ink == INK_NONE)
        return;
    struct port port = port_on_side(drawing, state, direction, row);
    const char *word = stub_word(drawing, drawing->plan->stubs[state]);
    bool wordy = drawing->layout->stub_width > (int32_t)strlen(word);
    struct point tail = {port.at.x + direction * (wordy ? 3 : 2), row};
    /* Beside a state of one row, it has to come in from above or below. */
    int32_t down = row - middle_row(drawing, state);
    if (!drawing->layout->framed && down != 0) {
        port = (struct port){state, {port.at.x - direction, row - down}, {0, down}};
        tail.x -= 2 * direction;
    }
    chart_line(drawing->chart, port_tip(drawing, port, true), tail, ink);
    chart_label(drawing->chart, tail, direction, drawing->layout->stub_width, wordy ? word : "*",
                ink);
    arrow_draw_head(drawing, port, ink);
}

/* `direction` is from the hub to the column. */
static void draw_column(const struct diagram_drawing *drawing, const struct state_group *group,
                        int32_t direction)
{
    uint32_t detoured = 0;
    for (int32_t i = 0; i < group->count; i++) {
        int32_t state = group->states[i];
        int32_t row = middle_row(drawing, state);
        arrow_draw(drawing, port_on_side(drawing, drawing->plan->hub, direction, row),
                   port_on_side(drawing, state, -direction, row), NULL);
        if (i > 0)
            arrow_draw(drawing, port_on_end(drawing, group->states[i - 1], DOWNWARD),
                       port_on_end(drawing, state, UPWARD), NULL);
        for (int32_t j = i + 2; j < group->count; j++) {
            int32_t lower = group->states[j];
            int32_t detour = diagram_layout_detour(drawing->layout, group, i, j);
            struct port port = port_on_side(drawing, state, direction, row);
            arrow_draw(drawing, port,
                       port_on_side(drawing, lower, direction, middle_row(drawing, lower)),
                       &(struct point){port.at.x + direction * detour, 0});
            if (detour > 0)
                detoured |= STATE_BIT(state) | STATE_BIT(lower);
        }
        /* A stub gives way to a detour, on the side that the detour does not take. */
        int32_t stub_row = row;
        if (detoured & STATE_BIT(state))
            stub_row += 2 * i < group->count ? UPWARD : DOWNWARD;
        draw_stub(drawing, state, direction, stub_row);
    }
}

/* Each label lies by its own arrow's head. */
static void label_column(const struct diagram_drawing *drawing, const struct state_group *group,
                         int32_t direction)
{
    int32_t hub = drawing->plan->hub;
    for (int32_t i = 0; i < group->count; i++) {
        int32_t state = group->states[i];
        int32_t row = middle_row(drawing, state);
        int32_t inner = port_on_side(drawing, state, -direction, row).at.x;
        int32_t outer = port_on_side(drawing, state, direction, row).at.x;
        int32_t hub_side = port_on_side(drawing, hub, direction, row).at.x;
        if (drawing->layout->framed || arrow_is_taken(drawing, hub, state))
            arrow_write_label(drawing, hub, state, (struct point){inner - 2 * direction, row - 1},
                              -direction);
        if (drawing->layout->framed || arrow_is_taken(drawing, state, hub))
            arrow_write_label(drawing, state, hub,
                              (struct point){hub_side + 2 * direction, row + 1}, direction);
        arrow_write_label(drawing, FROM_MANY, state, (struct point){outer + 2 * direction, row + 1},
                          direction);
        for (int32_t j = 0; j < group->count; j++)
            if (abs32(j - i) > 1)
                arrow_write_label(drawing, group->states[j], state,
                                  (struct point){outer + direction, j < i ? row + 1 : row - 1},
                                  direction);
        if (i == 0)
            continue;
        int32_t above = group->states[i - 1];
        struct point gap = port_on_end(drawing, state, UPWARD).at;
        gap.y = (gap.y + port_on_end(drawing, above, DOWNWARD).at.y) / 2;
        arrow_label_upright(drawing, above, state, gap, direction);
        arrow_label_upright(drawing, state, above, gap, direction);
    }
}

static void draw_underpass(const struct diagram_drawing *drawing)
{
    const struct state_group *groups = drawing->plan->groups;
    struct port left =
        port_on_end(drawing, groups[GROUP_LEFT].states[groups[GROUP_LEFT].count - 1], DOWNWARD);
    struct port right =
        port_on_end(drawing, groups[GROUP_RIGHT].states[groups[GROUP_RIGHT].count - 1], DOWNWARD);
    int32_t row = drawing->layout->underpass_row;
    arrow_draw(drawing, left, right, &(struct point){0, row});
    int32_t room = (right.at.x - left.at.x) / 2 - 4;
    chart_label(drawing->chart, (struct point){left.at.x + 3, row}, RIGHTWARD, room,
                arrow_label(drawing, right.state, left.state).text,
                arrow_ink(drawing, right.state, left.state));
    chart_label(drawing->chart, (struct point){right.at.x - 3, row}, LEFTWARD, room,
                arrow_label(drawing, left.state, right.state).text,
                arrow_ink(drawing, left.state, right.state));
}

/* One line from "any" feeds them all. */
static void draw_foot(const struct diagram_drawing *drawing, const struct state_group *foot)
{
    int32_t row = drawing->layout->foot_row;
    int32_t first = port_on_end(drawing, foot->states[0], UPWARD).at.x;
    struct point source = {max32(4, first - 16), row};
    uint32_t sources = 0;
    for (int32_t i = 0; i < foot->count; i++) {
        struct port port = port_on_end(drawing, foot->states[i], UPWARD);
        enum chart_ink ink = arrow_ink(drawing, FROM_MANY, port.state);
        if (ink == INK_NONE)
            continue;
        chart_line(drawing->chart, source, (struct point){port.at.x, row}, ink);
        chart_line(drawing->chart, (struct point){port.at.x, row}, port_tip(drawing, port, true),
                   ink);
        arrow_draw_head(drawing, port, ink);
        sources |= drawing->plan->stubs[port.state];
    }
    if (sources)
        chart_label(drawing->chart, (struct point){source.x - 1, row}, LEFTWARD, source.x,
                    stub_word(drawing, sources), chart_at(drawing->chart, source).ink);
    for (int32_t i = 0, left = source.x; i < foot->count; i++) {
        int32_t state = foot->states[i];
        int32_t x = port_on_end(drawing, state, UPWARD).at.x;
        chart_label(drawing->chart, (struct point){x - 2, row}, LEFTWARD, x - left - 3,
                    arrow_label(drawing, FROM_MANY, state).text,
                    arrow_ink(drawing, FROM_MANY, state));
        left = x;
    }
}

/* Edges back to the state are listed under its name, or shown by one sign if there is no room. */
static void draw_loops(const struct diagram_drawing *drawing, int32_t state, int32_t name_row)
{
    const struct machine *machine = drawing->plan->machine;
    struct box box = drawing->layout->boxes[state];
    bool tall = box.height > 8;
    int32_t row = name_row + (tall ? 2 : 1);
    bool squeezed = box.height == 1 && (int32_t)strlen(machine->states[state]) + 2 == box.width;
    for (size_t i = 0; i < machine->edge_count; i++) {
        const struct edge *edge = &machine->edges[i];
        if (!arrow_shows(drawing, state, state, edge, state))
            continue;
        bool taken = arrow_is_taken(drawing, state, state);
        enum chart_ink idle = state == drawing->highlight.state ? INK_OPEN_ARROW : INK_ARROW;
        struct arrow_label label = {"↻ "};
        text_append(label.text, sizeof label.text, "%s", machine->causes[edge->cause].name);
        if (row < box.top + box.height - 1)
            chart_label(drawing->chart, (struct point){box.left + 1, row++}, RIGHTWARD,
                        box.width - 2, label.text,
                        taken && edge == drawing->highlight.taken.edge ? INK_TAKEN_ARROW : idle);
        else
            chart_put(drawing->chart,
                      (struct point){box.left + box.width - (squeezed ? 1 : 2), box.top}, U'↻',
                      taken ? INK_TAKEN_ARROW : idle);
    }
}

static void draw_state(const struct diagram_drawing *drawing, int32_t state)
{
    struct box box = drawing->layout->boxes[state];
    bool present = state == drawing->highlight.state;
    enum chart_ink ink = present ? INK_PRESENT_STATE : INK_STATE;
    const char *name = drawing->plan->machine->states[state];
    int32_t row = box.height > 1 ? box.top + max32(1, box.height / 2 - 2) : box.top;
    for (int32_t x = 1; x < box.width - 1; x++)
        chart_put(drawing->chart, (struct point){box.left + x, row}, ' ', ink);
    chart_text(drawing->chart,
               (struct point){box.left + (box.width - (int32_t)strlen(name)) / 2, row}, name, ink);
    enum chart_ink border = present ? INK_PRESENT_BORDER : INK_BORDER;
    if (box.height > 1) {
        chart_frame(drawing->chart, box, border);
    } else {
        chart_put(drawing->chart, (struct point){box.left, row}, '[', border);
        chart_put(drawing->chart, (struct point){box.left + box.width - 1, row}, ']', border);
    }
    draw_loops(drawing, state, row);
}

struct chart diagram_draw(const struct diagram_plan *plan, struct diagram_highlight highlight,
                          int32_t columns, int32_t rows)
{
    struct diagram_layout layout;
    diagram_layout_make(&layout, plan, columns, rows);
    struct chart chart = chart_new(layout.columns, layout.rows);
    const struct diagram_drawing drawing = {&chart, plan, &layout, highlight};
    draw_column(&drawing, &plan->groups[GROUP_LEFT], LEFTWARD);
    draw_column(&drawing, &plan->groups[GROUP_RIGHT], RIGHTWARD);
    if (diagram_has_underpass(plan))
        draw_underpass(&drawing);
    if (plan->groups[GROUP_FOOT].count > 0)
        draw_foot(&drawing, &plan->groups[GROUP_FOOT]);
    for (int32_t state = 0; state < plan->state_count; state++)
        draw_state(&drawing, state);
    label_column(&drawing, &plan->groups[GROUP_LEFT], LEFTWARD);
    label_column(&drawing, &plan->groups[GROUP_RIGHT], RIGHTWARD);
    return chart;
}
