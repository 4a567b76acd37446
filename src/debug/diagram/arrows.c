#include "debug/diagram/arrows.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

/* Only the arrow just taken has its label cut shorter than this. */
enum { READABLE_LABEL = 10 };

bool arrow_shows(const struct diagram_drawing *drawing, int32_t from, int32_t to,
                 const struct edge *edge, int32_t source)
{
    return edge && source >= 0 && edge->to == to && edge->from & STATE_BIT(source) &&
           from == (diagram_plan_uses_stub(drawing->plan, edge, source) ? FROM_MANY : source);
}

bool arrow_is_taken(const struct diagram_drawing *drawing, int32_t from, int32_t to)
{
    return arrow_shows(drawing, from, to, drawing->highlight.taken.edge,
                       drawing->highlight.taken.from);
}

enum chart_ink arrow_ink(const struct diagram_drawing *drawing, int32_t from, int32_t to)
{
    const struct diagram_plan *plan = drawing->plan;
    uint32_t sources = plan->stubs[to];
    if (from != FROM_MANY)
        sources = diagram_plan_has_arrow(plan, from, to) ? STATE_BIT(from) : 0;
    if (!sources)
        return INK_NONE;
    if (arrow_is_taken(drawing, from, to))
        return INK_TAKEN_ARROW;
    bool open = drawing->highlight.state != NOBODY && sources & STATE_BIT(drawing->highlight.state);
    return open ? INK_OPEN_ARROW : INK_ARROW;
}

struct arrow_label arrow_label(const struct diagram_drawing *drawing, int32_t from, int32_t to)
{
    const struct machine *machine = drawing->plan->machine;
    const struct edge *first =
        arrow_is_taken(drawing, from, to) ? drawing->highlight.taken.edge : NULL;
    int count = 0;
    for (size_t i = 0; i < machine->edge_count && !arrow_is_taken(drawing, from, to); i++) {
        bool shown = false;
        for (int32_t source = 0; source < drawing->plan->state_count; source++)
            shown |= arrow_shows(drawing, from, to, &machine->edges[i], source);
        if (shown && count++ == 0)
            first = &machine->edges[i];
    }
    struct arrow_label label = {""};
    if (first)
        snprintf(label.text, sizeof label.text, count > 1 ? "%s +%d" : "%s",
                 machine->causes[first->cause].name, count - 1);
    return label;
}

bool arrow_write_label(const struct diagram_drawing *drawing, int32_t from, int32_t to,
                       struct point at, int32_t direction)
{
    int32_t room = chart_clearance(drawing->chart, at, direction);
    /* A blank parts it from whatever comes next. */
    if (chart_at(drawing->chart, (struct point){at.x + direction * room, at.y}).ink != INK_NONE)
        room--;
    struct arrow_label label = arrow_label(drawing, from, to);
    int32_t least = arrow_is_taken(drawing, from, to) ? SHORTEST_LABEL : READABLE_LABEL;
    if (room < min32(least, (int32_t)strlen(label.text)))
        return false;
    chart_label(drawing->chart, at, direction, room, label.text, arrow_ink(drawing, from, to));
    return true;
}

void arrow_label_upright(const struct diagram_drawing *drawing, int32_t from, int32_t to,
                         struct point at, int32_t direction)
{
    if (!arrow_write_label(drawing, from, to, (struct point){at.x + 2 * direction, at.y},
                           direction))
        arrow_write_label(drawing, from, to, (struct point){at.x - 2 * direction, at.y},
                          -direction);
}

struct port port_on_side(const struct diagram_drawing *drawing, int32_t state, int32_t direction,
                         int32_t row)
{
    struct box box = drawing->layout->boxes[state];
    return (struct port){
        state, {direction == LEFTWARD ? box.left : box.left + box.width - 1, row}, {direction, 0}};
}

struct port port_on_end(const struct diagram_drawing *drawing, int32_t state, int32_t direction)
{
    struct box box = drawing->layout->boxes[state];
    return (struct port){
        state,
        {box.left + box.width / 2, direction == UPWARD ? box.top : box.top + box.height - 1},
        {0, direction}};
}

struct point port_tip(const struct diagram_drawing *drawing, struct port port, bool headed)
{
    bool framed = drawing->layout->framed || port.state == drawing->plan->hub;
    if (framed && (!headed || port.outward.y))
        return port.at;
    return (struct point){port.at.x + port.outward.x, port.at.y + port.outward.y};
}

/* A head points into its box. */
static uint32_t head_glyph(struct point outward)
{
    if (outward.x != 0)
        return outward.x == RIGHTWARD ? U'◀' : U'▶';
    return outward.y == DOWNWARD ? U'▲' : U'▼';
}

void arrow_draw_head(const struct diagram_drawing *drawing, struct port port, enum chart_ink ink)
{
    if (ink == INK_NONE)
        return;
    struct point tip = port_tip(drawing, port, true);
    uint32_t head = head_glyph(port.outward);
    struct chart_cell under = chart_at(drawing->chart, tip);
    if (under.glyph == U'▲' && head == U'▼')
        head = U'↕';
    bool shared = under.glyph == head || head == U'↕';
    chart_put(drawing->chart, tip, head, shared && under.ink > ink ? under.ink : ink);
}

void arrow_draw(const struct diagram_drawing *drawing, struct port a, struct port b,
                const struct point *bend)
{
    enum chart_ink to_a = arrow_ink(drawing, b.state, a.state);
    enum chart_ink to_b = arrow_ink(drawing, a.state, b.state);
    enum chart_ink ink = to_a > to_b ? to_a : to_b;
    if (ink == INK_NONE)
        return;
    struct point start = port_tip(drawing, a, to_a != INK_NONE);
    struct point end = port_tip(drawing, b, to_b != INK_NONE);
    struct point path[] = {start, start, end, end};
    if (bend && a.outward.x)
        path[1].x = path[2].x = bend->x;
    else if (bend)
        path[1].y = path[2].y = bend->y;
    for (size_t i = 0; i < 3; i++)
        chart_line(drawing->chart, path[i], path[i + 1], ink);
    arrow_draw_head(drawing, a, to_a);
    arrow_draw_head(drawing, b, to_b);
}
