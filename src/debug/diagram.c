#include "debug/diagram.h"

#include <string.h>

#include "base/text.h"
#include "debug/diagram_arrows.h"

static int32_t middle_row(const struct artist *artist, int32_t state)
{
    return artist->layout->boxes[state].top + artist->layout->boxes[state].height / 2;
}

static const char *stub_word(const struct artist *artist, uint32_t sources)
{
    return diagram_plan_is_any(artist->plan, sources) ? "any" : "some";
}

static void draw_stub(const struct artist *artist, int32_t state, int32_t way, int32_t row)
{
    enum chart_ink ink = arrow_ink(artist, FROM_MANY, state);
    if (ink == INK_NONE)
        return;
    struct port port = port_on_side(artist, state, way, row);
    const char *word = stub_word(artist, artist->plan->stubs[state]);
    bool wordy = artist->layout->stub_width > (int32_t)strlen(word);
    struct point tail = {port.at.x + way * (wordy ? 3 : 2), row};
    /* Beside a state of one row, it has to come in from above or below. */
    int32_t down = row - middle_row(artist, state);
    if (!artist->layout->framed && down != 0) {
        port = (struct port){state, {port.at.x - way, row - down}, {0, down}};
        tail.x -= 2 * way;
    }
    chart_line(artist->chart, port_tip(artist, port, true), tail, ink);
    chart_label(artist->chart, tail, way, artist->layout->stub_width, wordy ? word : "*", ink);
    arrow_draw_head(artist, port, ink);
}

/* `way` is from the hub to the column. */
static void draw_column(const struct artist *artist, const struct wing *wing, int32_t way)
{
    uint32_t detoured = 0;
    for (int32_t i = 0; i < wing->count; i++) {
        int32_t state = wing->states[i];
        int32_t row = middle_row(artist, state);
        arrow_draw(artist, port_on_side(artist, artist->plan->hub, way, row),
                   port_on_side(artist, state, -way, row), NULL);
        if (i > 0)
            arrow_draw(artist, port_on_end(artist, wing->states[i - 1], 1),
                       port_on_end(artist, state, -1), NULL);
        for (int32_t j = i + 2; j < wing->count; j++) {
            int32_t lower = wing->states[j];
            int32_t detour = diagram_layout_detour(artist->layout, wing, i, j);
            struct port port = port_on_side(artist, state, way, row);
            arrow_draw(artist, port, port_on_side(artist, lower, way, middle_row(artist, lower)),
                       &(struct point){port.at.x + way * detour, 0});
            detoured |= detour ? STATE_BIT(state) | STATE_BIT(lower) : 0;
        }
        /* A stub gives way to a detour, on the side that the detour does not take. */
        bool crowded = detoured & STATE_BIT(state);
        draw_stub(artist, state, way, !crowded ? row : 2 * i < wing->count ? row - 1 : row + 1);
    }
}

/* Each label lies by its own arrow's head. */
static void label_column(const struct artist *artist, const struct wing *wing, int32_t way)
{
    int32_t hub = artist->plan->hub;
    for (int32_t i = 0; i < wing->count; i++) {
        int32_t state = wing->states[i];
        int32_t row = middle_row(artist, state);
        int32_t inner = port_on_side(artist, state, -way, row).at.x;
        int32_t outer = port_on_side(artist, state, way, row).at.x;
        int32_t hub_side = port_on_side(artist, hub, way, row).at.x;
        if (artist->layout->framed || arrow_is_taken(artist, hub, state))
            arrow_write_label(artist, hub, state, (struct point){inner - 2 * way, row - 1}, -way);
        if (artist->layout->framed || arrow_is_taken(artist, state, hub))
            arrow_write_label(artist, state, hub, (struct point){hub_side + 2 * way, row + 1}, way);
        arrow_write_label(artist, FROM_MANY, state, (struct point){outer + 2 * way, row + 1}, way);
        for (int32_t j = 0; j < wing->count; j++)
            if (abs32(j - i) > 1)
                arrow_write_label(artist, wing->states[j], state,
                                  (struct point){outer + way, j < i ? row + 1 : row - 1}, way);
        if (i == 0)
            continue;
        int32_t above = wing->states[i - 1];
        struct point gap = port_on_end(artist, state, -1).at;
        gap.y = (gap.y + port_on_end(artist, above, 1).at.y) / 2;
        arrow_label_upright(artist, above, state, gap, way);
        arrow_label_upright(artist, state, above, gap, way);
    }
}

static void draw_underpass(const struct artist *artist)
{
    const struct wing *wings = artist->plan->wings;
    struct port left = port_on_end(artist, wings[WING_LEFT].states[wings[WING_LEFT].count - 1], 1);
    struct port right =
        port_on_end(artist, wings[WING_RIGHT].states[wings[WING_RIGHT].count - 1], 1);
    int32_t row = artist->layout->underpass_row;
    arrow_draw(artist, left, right, &(struct point){0, row});
    int32_t room = (right.at.x - left.at.x) / 2 - 4;
    chart_label(artist->chart, (struct point){left.at.x + 3, row}, RIGHTWARD, room,
                arrow_label(artist, right.state, left.state).text,
                arrow_ink(artist, right.state, left.state));
    chart_label(artist->chart, (struct point){right.at.x - 3, row}, LEFTWARD, room,
                arrow_label(artist, left.state, right.state).text,
                arrow_ink(artist, left.state, right.state));
}

/* One line from "any" feeds them all. */
static void draw_foot(const struct artist *artist, const struct wing *foot)
{
    int32_t row = artist->layout->foot_row;
    int32_t first = port_on_end(artist, foot->states[0], -1).at.x;
    struct point source = {max32(4, first - 16), row};
    uint32_t sources = 0;
    for (int32_t i = 0; i < foot->count; i++) {
        struct port port = port_on_end(artist, foot->states[i], -1);
        enum chart_ink ink = arrow_ink(artist, FROM_MANY, port.state);
        if (ink == INK_NONE)
            continue;
        chart_line(artist->chart, source, (struct point){port.at.x, row}, ink);
        chart_line(artist->chart, (struct point){port.at.x, row}, port_tip(artist, port, true),
                   ink);
        arrow_draw_head(artist, port, ink);
        sources |= artist->plan->stubs[port.state];
    }
    if (sources)
        chart_label(artist->chart, (struct point){source.x - 1, row}, LEFTWARD, source.x,
                    stub_word(artist, sources), chart_at(artist->chart, source).ink);
    for (int32_t i = 0, left = source.x; i < foot->count; i++) {
        int32_t state = foot->states[i];
        int32_t x = port_on_end(artist, state, -1).at.x;
        chart_label(artist->chart, (struct point){x - 2, row}, LEFTWARD, x - left - 3,
                    arrow_label(artist, FROM_MANY, state).text,
                    arrow_ink(artist, FROM_MANY, state));
        left = x;
    }
}

/* Edges back to the state are listed under its name, or shown by one sign if there is no room. */
static void draw_loops(const struct artist *artist, int32_t state, int32_t name_row)
{
    const struct machine *machine = artist->plan->machine;
    struct box box = artist->layout->boxes[state];
    int32_t row = name_row + 1 + (box.height > 8);
    bool squeezed = box.height == 1 && (int32_t)strlen(machine->states[state]) + 2 == box.width;
    for (size_t i = 0; i < machine->edge_count; i++) {
        const struct edge *edge = &machine->edges[i];
        if (!arrow_shows(artist, state, state, edge, state))
            continue;
        bool taken = arrow_is_taken(artist, state, state);
        enum chart_ink idle = state == artist->lights.state ? INK_OPEN_ARROW : INK_ARROW;
        struct arrow_label label = {"↻ "};
        text_append(label.text, sizeof label.text, "%s", machine->causes[edge->cause].name);
        if (row < box.top + box.height - 1)
            chart_label(artist->chart, (struct point){box.left + 1, row++}, RIGHTWARD,
                        box.width - 2, label.text,
                        taken && edge == artist->lights.taken.edge ? INK_TAKEN_ARROW : idle);
        else
            chart_put(artist->chart,
                      (struct point){box.left + box.width - (squeezed ? 1 : 2), box.top}, U'↻',
                      taken ? INK_TAKEN_ARROW : idle);
    }
}

static void draw_state(const struct artist *artist, int32_t state)
{
    struct box box = artist->layout->boxes[state];
    bool present = state == artist->lights.state;
    enum chart_ink ink = present ? INK_PRESENT_STATE : INK_STATE;
    const char *name = artist->plan->machine->states[state];
    int32_t row = box.top + max32(box.height > 1, box.height / 2 - 2);
    for (int32_t x = 1; x < box.width - 1; x++)
        chart_put(artist->chart, (struct point){box.left + x, row}, ' ', ink);
    chart_text(artist->chart,
               (struct point){box.left + (box.width - (int32_t)strlen(name)) / 2, row}, name, ink);
    enum chart_ink border = present ? INK_PRESENT_BORDER : INK_BORDER;
    if (box.height > 1) {
        chart_frame(artist->chart, box, border);
    } else {
        chart_put(artist->chart, (struct point){box.left, row}, '[', border);
        chart_put(artist->chart, (struct point){box.left + box.width - 1, row}, ']', border);
    }
    draw_loops(artist, state, row);
}

struct chart diagram_draw(const struct diagram_plan *plan, struct diagram_lights lights,
                          int32_t columns, int32_t rows)
{
    struct diagram_layout layout;
    diagram_layout_make(&layout, plan, columns, rows);
    struct chart chart = chart_new(layout.columns, layout.rows);
    const struct artist artist = {&chart, plan, &layout, lights};
    draw_column(&artist, &plan->wings[WING_LEFT], LEFTWARD);
    draw_column(&artist, &plan->wings[WING_RIGHT], RIGHTWARD);
    if (diagram_has_underpass(plan))
        draw_underpass(&artist);
    if (plan->wings[WING_FOOT].count > 0)
        draw_foot(&artist, &plan->wings[WING_FOOT]);
    for (int32_t state = 0; state < plan->state_count; state++)
        draw_state(&artist, state);
    label_column(&artist, &plan->wings[WING_LEFT], LEFTWARD);
    label_column(&artist, &plan->wings[WING_RIGHT], RIGHTWARD);
    return chart;
}
