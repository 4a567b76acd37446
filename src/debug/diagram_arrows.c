#include "debug/diagram_arrows.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

/* Only the arrow just taken has its label cut shorter than this. */
enum { READABLE_STUMP = 10 };

bool arrow_shows(const struct artist *artist, int32_t from, int32_t to, const struct edge *edge,
                 int32_t source)
{
    return edge && source >= 0 && edge->to == to && edge->from & STATE_BIT(source) &&
           from == (diagram_plan_uses_stub(artist->plan, edge, source) ? FROM_MANY : source);
}

bool arrow_is_taken(const struct artist *artist, int32_t from, int32_t to)
{
    return arrow_shows(artist, from, to, artist->lights.taken.edge, artist->lights.taken.from);
}

enum chart_ink arrow_ink(const struct artist *artist, int32_t from, int32_t to)
{
    const struct diagram_plan *plan = artist->plan;
    uint32_t sources = plan->stubs[to];
    if (from >= 0)
        sources = diagram_plan_has_arrow(plan, from, to) ? STATE_BIT(from) : 0;
    if (!sources)
        return INK_NONE;
    if (arrow_is_taken(artist, from, to))
        return INK_TAKEN_ARROW;
    bool open = artist->lights.state != NOBODY && sources & STATE_BIT(artist->lights.state);
    return open ? INK_OPEN_ARROW : INK_ARROW;
}

struct arrow_label arrow_label(const struct artist *artist, int32_t from, int32_t to)
{
    const struct machine *machine = artist->plan->machine;
    const struct edge *first = arrow_is_taken(artist, from, to) ? artist->lights.taken.edge : NULL;
    int count = 0;
    for (size_t i = 0; i < machine->edge_count && !arrow_is_taken(artist, from, to); i++) {
        bool shown = false;
        for (int32_t source = 0; source < artist->plan->state_count; source++)
            shown |= arrow_shows(artist, from, to, &machine->edges[i], source);
        if (shown && count++ == 0)
            first = &machine->edges[i];
    }
    struct arrow_label label = {""};
    if (first)
        snprintf(label.text, sizeof label.text, count > 1 ? "%s +%d" : "%s",
                 machine->causes[first->cause].name, count - 1);
    return label;
}

bool arrow_write_label(const struct artist *artist, int32_t from, int32_t to, struct point at,
                       int32_t way)
{
    int32_t room = chart_clearance(artist->chart, at, way);
    room -= chart_at(artist->chart, (struct point){at.x + way * room, at.y}).ink != INK_NONE;
    struct arrow_label label = arrow_label(artist, from, to);
    int32_t least = arrow_is_taken(artist, from, to) ? SHORTEST_LABEL : READABLE_STUMP;
    if (room < min32(least, (int32_t)strlen(label.text)))
        return false;
    chart_label(artist->chart, at, way, room, label.text, arrow_ink(artist, from, to));
    return true;
}

void arrow_label_upright(const struct artist *artist, int32_t from, int32_t to, struct point at,
                         int32_t way)
{
    if (!arrow_write_label(artist, from, to, (struct point){at.x + 2 * way, at.y}, way))
        arrow_write_label(artist, from, to, (struct point){at.x - 2 * way, at.y}, -way);
}

struct port port_on_side(const struct artist *artist, int32_t state, int32_t way, int32_t row)
{
    struct box box = artist->layout->boxes[state];
    return (struct port){state, {way < 0 ? box.left : box.left + box.width - 1, row}, {way, 0}};
}

struct port port_on_end(const struct artist *artist, int32_t state, int32_t down)
{
    struct box box = artist->layout->boxes[state];
    return (struct port){state,
                         {box.left + box.width / 2, down < 0 ? box.top : box.top + box.height - 1},
                         {0, down}};
}

struct point port_tip(const struct artist *artist, struct port port, bool headed)
{
    bool framed = artist->layout->framed || port.state == artist->plan->hub;
    if (framed && (!headed || port.outward.y))
        return port.at;
    return (struct point){port.at.x + port.outward.x, port.at.y + port.outward.y};
}

void arrow_draw_head(const struct artist *artist, struct port port, enum chart_ink ink)
{
    if (ink == INK_NONE)
        return;
    struct point tip = port_tip(artist, port, true);
    uint32_t head =
        port.outward.x ? (port.outward.x > 0 ? U'◀' : U'▶') : (port.outward.y > 0 ? U'▲' : U'▼');
    struct stroke under = chart_at(artist->chart, tip);
    if (under.glyph == U'▲' && head == U'▼')
        head = U'↕';
    bool shared = under.glyph == head || head == U'↕';
    chart_put(artist->chart, tip, head, shared && under.ink > ink ? under.ink : ink);
}

void arrow_draw(const struct artist *artist, struct port a, struct port b, const struct point *bend)
{
    enum chart_ink to_a = arrow_ink(artist, b.state, a.state);
    enum chart_ink to_b = arrow_ink(artist, a.state, b.state);
    enum chart_ink ink = to_a > to_b ? to_a : to_b;
    if (ink == INK_NONE)
        return;
    struct point path[] = {port_tip(artist, a, to_a), port_tip(artist, a, to_a),
                           port_tip(artist, b, to_b), port_tip(artist, b, to_b)};
    if (bend && a.outward.x)
        path[1].x = path[2].x = bend->x;
    else if (bend)
        path[1].y = path[2].y = bend->y;
    for (size_t i = 0; i < 3; i++)
        chart_line(artist->chart, path[i], path[i + 1], ink);
    arrow_draw_head(artist, a, to_a);
    arrow_draw_head(artist, b, to_b);
}
