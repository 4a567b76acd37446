/* Where an entity went, and the few moments that shaped its story. */
#ifndef WEASELS_DEBUG_TRAVEL_ROUTE_H
#define WEASELS_DEBUG_TRAVEL_ROUTE_H

#include "debug/travel/journal.h"

enum { MOST_TURNING_POINTS = 7, MOST_ROUTE_PLACES = 2048 };

/* From the first to be left out of a long story to the last. */
enum moment_weight { WEIGHT_INPUT, WEIGHT_TURN, WEIGHT_CHANGE, WEIGHT_ENCOUNTER, WEIGHT_END };

struct turning_point {
    struct position at;
    struct point place; /* the middle of its body */
    enum moment_weight weight;
    const void *sort; /* what makes the next one a repeat of it; or NULL */
    int32_t repeats;
    char text[320]; /* a clause */
};

struct turning_point_text {
    char text[360];
};

/* As a sentence that is safe to print, with how often it has happened in a row. */
struct turning_point_text turning_point_format(const struct turning_point *point);

/* Start it zeroed, but for the subject. */
struct route {
    struct subject subject;
    const struct entity_type *type; /* NULL until it has been seen */
    struct turning_point points[MOST_TURNING_POINTS + 1];
    size_t point_count;
    struct point places[MOST_ROUTE_PLACES]; /* in order, and thinned out if there are too many */
    size_t place_count;
    int32_t moves, thinning;
    struct box bounds; /* of all its bodies */
};

/* Both keep it within its bounds, however many are added. */
void route_add_place(struct route *route, struct box body);
void route_add_point(struct route *route, const struct turning_point *point);

#endif
