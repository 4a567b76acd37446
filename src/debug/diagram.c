#include "debug/diagram.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "debug/diagram_layout.h"

/* In place of a source, for a stub. */
enum { FROM_MANY = -1, LEFTWARD = -1, RIGHTWARD = 1 };

/* Only the arrow just taken has its label cut shorter than this. */
enum { READABLE_STUMP = 10 };

struct artist {
    struct chart *chart;
    const struct diagram_plan *plan;
    const struct diagram_layout *layout;
    struct diagram_lights lights;
};

/* Where an arrow meets a box, and the way out from there. */
struct port {
    int32_t state;
    struct point at, outward;
};

struct label {
    char text[64];
};

static bool arrow_shows(const struct artist *artist, int32_t from, int32_t to,
                        const struct edge *edge, int32_t source)
{
    return edge && edge->to == to && edge->from & STATE_BIT(source) &&
           from == (diagram_plan_uses_stub(artist->plan, edge, source) ? FROM_MANY : source);
}

static bool is_taken(const struct artist *artist, int32_t from, int32_t to)
{
    return arrow_shows(artist, from, to, artist->lights.taken.edge, artist->lights.taken.from);
}

/* INK_NONE if there is no such arrow. */
static enum chart_ink arrow_ink(const struct artist *artist, int32_t from, int32_t to)
{
    const struct diagram_plan *plan = artist->plan;
    uint32_t sources = from == FROM_MANY                    ? plan->stubs[to]
                       : plan->arrows[from] & STATE_BIT(to) ? STATE_BIT(from)
                                                            : 0;
    if (!sources)
        return INK_NONE;
    if (is_taken(artist, from, to))
        return INK_TAKEN_ARROW;
    bool open = artist->lights.state != NOBODY && sources & STATE_BIT(artist->lights.state);
    return open ? INK_OPEN_ARROW : INK_ARROW;
}

/* The cause just taken, or else the first and how many more there are. */
static struct label arrow_label(const struct artist *artist, int32_t from, int32_t to)
{
    const struct machine *machine = artist->plan->machine;
    const struct edge *first = is_taken(artist, from, to) ? artist->lights.taken.edge : NULL;
    int count = 0;
    for (size_t i = 0; i < machine->edge_count && !is_taken(artist, from, to); i++) {
        bool shown = false;
        for (int32_t source = 0; source < artist->plan->state_count; source++)
            shown |= arrow_shows(artist, from, to, &machine->edges[i], source);
        if (shown && count++ == 0)
            first = &machine->edges[i];
    }
    struct label label = {""};
    if (first)
        snprintf(label.text, sizeof label.text, count > 1 ? "%s +%d" : "%s",
                 machine->causes[first->cause].name, count - 1);
    return label;
}

/* Says whether there was room. */
static bool write_label(const struct artist *artist, int32_t from, int32_t to, struct point at,
                        int32_t way)
{
    int32_t room = chart_clearance(artist->chart, at, way);
    room -= chart_at(artist->chart, (struct point){at.x + way * room, at.y}).ink != INK_NONE;
    struct label label = arrow_label(artist, from, to);
    int32_t least = is_taken(artist, from, to) ? SHORTEST_LABEL : READABLE_STUMP;
    if (room < min32(least, (int32_t)strlen(label.text)))
        return false;
    chart_label(artist->chart, at, way, room, label.text, arrow_ink(artist, from, to));
    return true;
}

/* Beside an upright arrow: that way from it, or else the other. */
static void label_upright(const struct artist *artist, int32_t from, int32_t to, struct point at,
                          int32_t way)
{
    if (!write_label(artist, from, to, (struct point){at.x + 2 * way, at.y}, way))
        write_label(artist, from, to, (struct point){at.x - 2 * way, at.y}, -way);
}

static struct port side_port(const struct artist *artist, int32_t state, int32_t way, int32_t row)
{
    struct box box = artist->layout->boxes[state];
    return (struct port){state, {way < 0 ? box.left : box.left + box.width - 1, row}, {way, 0}};
}

static struct port end_port(const struct artist *artist, int32_t state, int32_t down)
{
    struct box box = artist->layout->boxes[state];
    return (struct port){state,
                         {box.left + box.width / 2, down < 0 ? box.top : box.top + box.height - 1},
                         {0, down}};
}

static int32_t middle_row(const struct artist *artist, int32_t state)
{
    return artist->layout->boxes[state].top + artist->layout->boxes[state].height / 2;
}

/* A tail grows out of a border. A head touches a side, but sits in a top or bottom to save rows. */
static struct point tip_of(const struct artist *artist, struct port port, bool headed)
{
    bool framed = artist->layout->framed || port.state == artist->plan->hub;
    if (framed && (!headed || port.outward.y))
        return port.at;
    return (struct point){port.at.x + port.outward.x, port.at.y + port.outward.y};
}

static void draw_head(const struct artist *artist, struct port port, enum chart_ink ink)
{
    if (ink == INK_NONE)
        return;
    struct point tip = tip_of(artist, port, true);
    uint32_t head =
        port.outward.x ? (port.outward.x > 0 ? U'◀' : U'▶') : (port.outward.y > 0 ? U'▲' : U'▼');
    struct stroke under = chart_at(artist->chart, tip);
    if (under.glyph == U'▲' && head == U'▼')
        head = U'↕';
    bool shared = under.glyph == head || head == U'↕';
    chart_put(artist->chart, tip, head, shared && under.ink > ink ? under.ink : ink);
}

/* One line for both directions. It runs straight, or out to the row or column of `bend`. */
static void connect(const struct artist *artist, struct port a, struct port b,
                    const struct point *bend)
{
    enum chart_ink to_a = arrow_ink(artist, b.state, a.state);
    enum chart_ink to_b = arrow_ink(artist, a.state, b.state);
    enum chart_ink ink = to_a > to_b ? to_a : to_b;
    if (ink == INK_NONE)
        return;
    struct point path[] = {tip_of(artist, a, to_a), tip_of(artist, a, to_a),
                           tip_of(artist, b, to_b), tip_of(artist, b, to_b)};
    if (bend && a.outward.x)
        path[1].x = path[2].x = bend->x;
    else if (bend)
        path[1].y = path[2].y = bend->y;
    for (size_t i = 0; i < 3; i++)
        chart_line(artist->chart, path[i], path[i + 1], ink);
    draw_head(artist, a, to_a);
    draw_head(artist, b, to_b);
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
    struct port port = side_port(artist, state, way, row);
    const char *word = stub_word(artist, artist->plan->stubs[state]);
    bool wordy = artist->layout->stub_width > (int32_t)strlen(word);
    struct point tail = {port.at.x + way * (wordy ? 3 : 2), row};
    /* Beside a state of one row, it has to come in from above or below. */
    int32_t down = row - middle_row(artist, state);
    if (!artist->layout->framed && down != 0) {
        port = (struct port){state, {port.at.x - way, row - down}, {0, down}};
        tail.x -= 2 * way;
    }
    chart_line(artist->chart, tip_of(artist, port, true), tail, ink);
    chart_label(artist->chart, tail, way, artist->layout->stub_width, wordy ? word : "*", ink);
    draw_head(artist, port, ink);
}

/* `way` is from the hub to the column. */
static void draw_column(const struct artist *artist, const struct wing *wing, int32_t way)
{
    uint32_t detoured = 0;
    for (int32_t i = 0; i < wing->count; i++) {
        int32_t state = wing->states[i];
        int32_t row = middle_row(artist, state);
        connect(artist, side_port(artist, artist->plan->hub, way, row),
                side_port(artist, state, -way, row), NULL);
        if (i > 0)
            connect(artist, end_port(artist, wing->states[i - 1], 1), end_port(artist, state, -1),
                    NULL);
        for (int32_t j = i + 2; j < wing->count; j++) {
            int32_t lower = wing->states[j];
            int32_t detour = diagram_layout_detour(artist->layout, wing, i, j);
            struct port port = side_port(artist, state, way, row);
            connect(artist, port, side_port(artist, lower, way, middle_row(artist, lower)),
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
        int32_t inner = side_port(artist, state, -way, row).at.x;
        int32_t outer = side_port(artist, state, way, row).at.x;
        int32_t hub_side = side_port(artist, hub, way, row).at.x;
        if (artist->layout->framed || is_taken(artist, hub, state))
            write_label(artist, hub, state, (struct point){inner - 2 * way, row - 1}, -way);
        if (artist->layout->framed || is_taken(artist, state, hub))
            write_label(artist, state, hub, (struct point){hub_side + 2 * way, row + 1}, way);
        write_label(artist, FROM_MANY, state, (struct point){outer + 2 * way, row + 1}, way);
        for (int32_t j = 0; j < wing->count; j++)
            if (abs32(j - i) > 1)
                write_label(artist, wing->states[j], state,
                            (struct point){outer + way, j < i ? row + 1 : row - 1}, way);
        if (i == 0)
            continue;
        int32_t above = wing->states[i - 1];
        struct point gap = end_port(artist, state, -1).at;
        gap.y = (gap.y + end_port(artist, above, 1).at.y) / 2;
        label_upright(artist, above, state, gap, way);
        label_upright(artist, state, above, gap, way);
    }
}

static void draw_underpass(const struct artist *artist)
{
    const struct wing *wings = artist->plan->wings;
    struct port left = end_port(artist, wings[WING_LEFT].states[wings[WING_LEFT].count - 1], 1);
    struct port right = end_port(artist, wings[WING_RIGHT].states[wings[WING_RIGHT].count - 1], 1);
    int32_t row = artist->layout->underpass_row;
    connect(artist, left, right, &(struct point){0, row});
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
    int32_t first = end_port(artist, foot->states[0], -1).at.x;
    struct point source = {max32(4, first - 16), row};
    uint32_t sources = 0;
    for (int32_t i = 0; i < foot->count; i++) {
        struct port port = end_port(artist, foot->states[i], -1);
        enum chart_ink ink = arrow_ink(artist, FROM_MANY, port.state);
        if (ink == INK_NONE)
            continue;
        chart_line(artist->chart, source, (struct point){port.at.x, row}, ink);
        chart_line(artist->chart, (struct point){port.at.x, row}, tip_of(artist, port, true), ink);
        draw_head(artist, port, ink);
        sources |= artist->plan->stubs[port.state];
    }
    if (sources)
        chart_label(artist->chart, (struct point){source.x - 1, row}, LEFTWARD, source.x,
                    stub_word(artist, sources), chart_at(artist->chart, source).ink);
    for (int32_t i = 0, left = source.x; i < foot->count; i++) {
        int32_t state = foot->states[i];
        int32_t x = end_port(artist, state, -1).at.x;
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
        bool taken = is_taken(artist, state, state);
        enum chart_ink idle = state == artist->lights.state ? INK_OPEN_ARROW : INK_ARROW;
        struct label label = {"↻ "};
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
