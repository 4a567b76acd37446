#include "debug/travel/route.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

struct turning_point_text turning_point_format(const struct turning_point *point)
{
    struct turning_point_text words = {""};
    text_append(words.text, sizeof words.text, "%s.", point->text);
    if (point->repeats > 0)
        text_append(words.text, sizeof words.text, " (The last of %" PRId32 ".)",
                    point->repeats + 1);
    words.text[0] = (char)toupper((unsigned char)words.text[0]);
    text_disarm(words.text);
    return words;
}

void route_add_place(struct route *route, struct box body)
{
    struct point place = box_middle(body);
    route->bounds = route->place_count ? box_around_both(route->bounds, body) : body;
    if (route->place_count > 0 && points_same(route->places[route->place_count - 1], place))
        return;
    if (route->moves++ % (1 << route->thinning) != 0)
        return;
    if (route->place_count == MOST_ROUTE_PLACES) {
        route->place_count /= 2;
        route->thinning++;
        for (size_t i = 0; i < route->place_count; i++)
            route->places[i] = route->places[2 * i];
    }
    route->places[route->place_count++] = place;
}

/* The oldest of the lightest goes. */
static void drop_least(struct route *route)
{
    struct turning_point *points = route->points;
    size_t least = 0;
    for (size_t i = 1; i < route->point_count; i++)
        if (points[i].weight < points[least].weight)
            least = i;
    route->point_count--;
    memmove(&points[least], &points[least + 1], (route->point_count - least) * sizeof *points);
}

void route_add_point(struct route *route, const struct turning_point *point)
{
    struct turning_point *last = route->point_count ? &route->points[route->point_count - 1] : NULL;
    if (last && point->sort && point->sort == last->sort) {
        int32_t repeats = last->repeats + 1;
        *last = *point;
        last->repeats = repeats;
        return;
    }
    route->points[route->point_count++] = *point;
    if (route->point_count > MOST_TURNING_POINTS)
        drop_least(route);
}
