#include "edit/grid/drawing.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/must.h"

void cell_list_free(struct cell_list *list)
{
    free(list->items);
    *list = (struct cell_list){0};
}

void cell_list_add(struct cell_list *list, struct point at)
{
    list->items = must(array_reserve(list->items, &list->capacity, list->count + 1, sizeof at));
    list->items[list->count++] = at;
}

/* The cell so many steps along the line, which has `length` of them. */
static struct point along(struct point from, struct point to, int32_t steps, int32_t length)
{
    return (struct point){from.x + floor_div(2 * (to.x - from.x) * steps + length, 2 * length),
                          from.y + floor_div(2 * (to.y - from.y) * steps + length, 2 * length)};
}

static int32_t line_length(struct point from, struct point to)
{
    return max32(abs32(to.x - from.x), abs32(to.y - from.y));
}

void cell_list_line(struct cell_list *list, struct point from, struct point to)
{
    cell_list_add(list, from);
    for (int32_t step = 1; step <= line_length(from, to); step++)
        cell_list_add(list, along(from, to, step, line_length(from, to)));
}

void cell_list_walk(struct cell_list *list, struct point to)
{
    if (list->count == 0)
        cell_list_add(list, to);
    struct point from = list->items[list->count - 1];
    for (int32_t step = 1; step <= line_length(from, to); step++) {
        struct point last = list->items[list->count - 1];
        struct point next = along(from, to, step, line_length(from, to));
        if (taxi_distance(last, next) > 1)
            cell_list_add(list, (struct point){next.x, last.y});
        cell_list_add(list, next);
    }
}

void cell_list_box(struct cell_list *list, struct box box, bool is_filled)
{
    for (struct point at = {0, box.top}; at.y < box.top + box.height; at.y++)
        for (at.x = box.left; at.x < box.left + box.width; at.x++)
            if (is_filled || !box_contains(box_grown(box, -1, -1), at))
                cell_list_add(list, at);
}

/* Notes the visit in `seen`, which has a place for each cell. */
static bool is_first_visit(const struct plan *plan, bool *seen, struct point at)
{
    if (!box_contains(plan->bounds, at))
        return false;
    bool *was_seen = &seen[plan_at(plan, at) - plan->cells];
    bool is_first = !*was_seen;
    *was_seen = true;
    return is_first;
}

void cell_list_flood(struct cell_list *list, const struct plan *plan, struct point from)
{
    bool *seen = must_allocate((size_t)plan_area(plan), sizeof *seen);
    size_t next = list->count;
    if (is_first_visit(plan, seen, from))
        cell_list_add(list, from);
    for (; next < list->count; next++)
        for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
            struct point at = point_moved(list->items[next], way, 1);
            if (is_first_visit(plan, seen, at) &&
                squares_same(&plan_at(plan, at)->square, &plan_at(plan, from)->square))
                cell_list_add(list, at);
        }
    free(seen);
}

struct box box_between(struct point corner, struct point other)
{
    return box_around_both(box_around(corner, 0, 0), box_around(other, 0, 0));
}

static void paint_one(struct plan *plan, struct point at, const struct grid_brush *brush)
{
    if (!box_contains(plan->bounds, at))
        return;
    struct square square = plan_at(plan, at)->square;
    kit_paint(plan->kit, &square, brush);
    plan_put(plan, at, &square);
}

void plan_paint(struct plan *plan, const struct cell_list *cells, const struct grid_brush *brush)
{
    for (size_t i = 0; i < cells->count; i++)
        paint_one(plan, cells->items[i], brush);
}

/* The cells differ. */
static enum direction way_between(struct point from, struct point to)
{
    enum direction ways[2];
    directions_toward((struct point){to.x - from.x, to.y - from.y}, ways);
    return ways[0];
}

/* Of the step from that cell of a walk, or of its last step. */
static enum direction way_at(const struct cell_list *walk, size_t index)
{
    const struct point *from = &walk->items[index + 1 < walk->count ? index : index - 1];
    return way_between(from[0], from[1]);
}

void plan_paint_walk(struct plan *plan, const struct cell_list *walk,
                     const struct grid_brush *brush)
{
    for (size_t i = 0; i < walk->count; i++) {
        struct grid_brush steered = *brush;
        if (walk->count > 1 && brush->layer == LAYER_TERRAIN)
            plan->kit->steer(&steered.square, way_at(walk, i ? i - 1 : 0), way_at(walk, i));
        paint_one(plan, walk->items[i], &steered);
    }
}

void plan_peel(struct plan *plan, const struct cell_list *cells)
{
    bool *seen = must_allocate((size_t)plan_area(plan), sizeof *seen);
    for (size_t i = 0; i < cells->count; i++)
        if (is_first_visit(plan, seen, cells->items[i])) {
            struct square square = plan_at(plan, cells->items[i])->square;
            square_peel(&square);
            plan_put(plan, cells->items[i], &square);
        }
    free(seen);
}

enum wiring_result plan_wire_between(struct plan *plan, struct point one, struct point other)
{
    bool is_reversed = !plan_can_tie(plan, TIE_WIRE, 0, one);
    struct point source = is_reversed ? other : one, target = is_reversed ? one : other;
    if (!plan_can_tie(plan, TIE_WIRE, 0, source) || !plan_can_tie(plan, TIE_WIRE, 1, target))
        return WIRING_REFUSED;
    bool was_there = false;
    for (size_t i = 0; i < plan->tie_count; i++) {
        struct plan_tie *tie = &plan->ties[i];
        if (tie->kind == TIE_WIRE && points_same(tie->ends[0], source) &&
            points_same(tie->ends[1], target))
            was_there = tie->is_gone = true;
    }
    if (!was_there)
        plan_add_tie(plan, (struct plan_tie){TIE_WIRE, .ends = {source, target}});
    return was_there ? WIRING_TAKEN_UP : WIRING_LAID;
}

static bool takes_wires(const struct plan *plan, struct point at)
{
    return box_contains(plan->bounds, at) &&
           cc2_terrain_takes_wires(plan_at(plan, at)->square.tile.terrain);
}

static bool lacks_wire(const struct plan *plan, struct point at, struct point toward)
{
    return takes_wires(plan, at) &&
           !directions_have(plan_at(plan, at)->square.tile.wires, way_between(at, toward));
}

enum side_holding { SIDE_BARE, SIDE_WIRED, SIDE_TUNNELLED };

static void set_side(struct plan *plan, struct point at, struct point toward,
                     enum side_holding holding)
{
    if (!takes_wires(plan, at))
        return;
    struct square square = plan_at(plan, at)->square;
    uint8_t side = (uint8_t)DIRECTION_BIT(way_between(at, toward));
    square.tile.wires = (uint8_t)((square.tile.wires & ~side) | (holding != SIDE_BARE ? side : 0));
    square.tile.tunnels =
        (uint8_t)((square.tile.tunnels & ~side) | (holding == SIDE_TUNNELLED ? side : 0));
    plan_put(plan, at, &square);
}

static void join(struct plan *plan, const struct point ends[2], enum side_holding holding)
{
    set_side(plan, ends[0], ends[1], holding);
    set_side(plan, ends[1], ends[0], holding);
}

enum wiring_result plan_wire_along(struct plan *plan, const struct cell_list *walk)
{
    enum wiring_result result = WIRING_REFUSED;
    for (size_t i = 0; i + 1 < walk->count; i++) {
        const struct point *step = &walk->items[i];
        if (result == WIRING_REFUSED && (takes_wires(plan, step[0]) || takes_wires(plan, step[1])))
            result = lacks_wire(plan, step[0], step[1]) || lacks_wire(plan, step[1], step[0])
                         ? WIRING_LAID
                         : WIRING_TAKEN_UP;
        join(plan, step, result == WIRING_LAID ? SIDE_WIRED : SIDE_BARE);
    }
    return result;
}

enum wiring_result plan_tunnel_between(struct plan *plan, struct point one, struct point other)
{
    const struct point ends[] = {one, other};
    bool is_there = true;
    if ((one.x == other.x) == (one.y == other.y))
        return WIRING_REFUSED;
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        if (!takes_wires(plan, ends[i]) || plan_at(plan, ends[i])->square.tile.terrain != CC2_FLOOR)
            return WIRING_REFUSED;
        is_there &= directions_have(plan_at(plan, ends[i])->square.tile.tunnels,
                                    way_between(ends[i], ends[1 - i]));
    }
    join(plan, ends, is_there ? SIDE_BARE : SIDE_TUNNELLED);
    return is_there ? WIRING_TAKEN_UP : WIRING_LAID;
}
