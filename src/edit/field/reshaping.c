#include "edit/field/reshaping.h"

#include <math.h>
#include <string.h>

enum { BOX_CORNERS = 4, PLANK = 2 };

int32_t thing_handle_count(const struct thing *thing)
{
    if (thing->type.form == THING_SPOT)
        return 0;
    return thing->type.form == THING_BOX ? BOX_CORNERS : thing->point_count;
}

/* A box's go clockwise from the top left. */
struct point thing_handle(const struct thing *thing, int32_t handle)
{
    if (thing->type.form != THING_BOX)
        return thing->points[handle];
    return (struct point){thing->points[handle == 1 || handle == 2].x,
                          thing->points[handle >= 2].y};
}

int32_t thing_nearest_handle(const struct thing *thing, struct point point)
{
    int32_t nearest = 0;
    for (int32_t i = 1; i < thing_handle_count(thing); i++)
        if (squared_distance(thing_handle(thing, i), point) <=
            squared_distance(thing_handle(thing, nearest), point))
            nearest = i;
    return nearest;
}

void thing_span(struct thing *thing, struct point one, struct point other)
{
    struct point corner = {min32(one.x, other.x), min32(one.y, other.y)};
    thing->points[0] = corner;
    thing->points[1] =
        (struct point){corner.x + (one.x == other.x ? PLANK : abs32(one.x - other.x)),
                       corner.y + (one.y == other.y ? PLANK : abs32(one.y - other.y))};
    thing->point_count = 2;
}

void thing_move_handle(struct thing *thing, const struct thing *before, int32_t handle,
                       struct point to)
{
    if (thing->type.form == THING_BOX) {
        thing_span(thing, thing_handle(before, (handle + 2) % BOX_CORNERS), to);
        return;
    }
    if (thing->type.form == THING_LINE && handle > 0)
        to.x = max32(to.x, thing->points[handle - 1].x);
    if (thing->type.form == THING_LINE && handle + 1 < thing->point_count)
        to.x = min32(to.x, thing->points[handle + 1].x);
    thing->points[handle] = to;
}

void thing_shift(struct thing *thing, struct point by)
{
    for (int32_t i = 0; i < thing->point_count; i++)
        thing->points[i] = (struct point){thing->points[i].x + by.x, thing->points[i].y + by.y};
}

static int32_t put_point(struct thing *thing, int32_t index, struct point point)
{
    memmove(&thing->points[index + 1], &thing->points[index],
            (size_t)(thing->point_count++ - index) * sizeof point);
    thing->points[index] = point;
    return index;
}

int32_t thing_append_point(struct thing *thing, struct point point)
{
    int32_t index = thing->point_count;
    while (thing->type.form == THING_LINE && index > 0 && thing->points[index - 1].x > point.x)
        index--;
    return put_point(thing, index, point);
}

static double distance(struct point one, struct point other)
{
    return sqrt((double)squared_distance(one, other));
}

/* How much longer a side becomes by going through the point. */
static double detour(const struct thing *thing, int32_t side, struct point point)
{
    struct point from = thing->points[side], to = thing->points[(side + 1) % thing->point_count];
    return distance(from, point) + distance(point, to) - distance(from, to);
}

int32_t thing_insert_point(struct thing *thing, struct point point)
{
    if (thing->type.form == THING_LINE)
        return thing_append_point(thing, point);
    int32_t best = 0;
    for (int32_t side = 1; side < thing->point_count; side++)
        if (detour(thing, side, point) < detour(thing, best, point))
            best = side;
    return put_point(thing, best + 1, point);
}

void thing_remove_point(struct thing *thing, int32_t index)
{
    memmove(&thing->points[index], &thing->points[index + 1],
            (size_t)(--thing->point_count - index) * sizeof *thing->points);
}

void thing_mirror(struct thing *thing)
{
    const struct thing before = *thing;
    struct box extent = thing_extent(thing);
    for (int32_t i = 0; i < thing->point_count; i++) {
        struct point point = before.points[thing->point_count - 1 - i];
        thing->points[i] = (struct point){2 * extent.left + extent.width - point.x, point.y};
    }
}

bool landscape_is_solid(const struct landscape *landscape, struct point at)
{
    return box_contains((struct box){0, 0, landscape->width, landscape->height}, at) &&
           landscape->materials[at.y * landscape->width + at.x] != MATERIAL_NONE;
}

static bool is_surface(const struct landscape *landscape, int32_t x, int32_t y)
{
    return y >= 0 && !landscape_is_solid(landscape, (struct point){x, y}) &&
           landscape_is_solid(landscape, (struct point){x, y + 1});
}

bool ground_near(const struct landscape *landscape, struct point at, int32_t reach_up,
                 int32_t reach_down, int32_t *row)
{
    for (int32_t away = 0; away <= max32(reach_up, reach_down); away++) {
        *row = away <= reach_down && is_surface(landscape, at.x, at.y + away) ? at.y + away
                                                                              : at.y - away;
        if ((*row > at.y || away <= reach_up) && is_surface(landscape, at.x, *row))
            return true;
    }
    return false;
}
