/* The geometry of moving and reshaping a thing. */
#ifndef WEASELS_EDIT_FIELD_RESHAPING_H
#define WEASELS_EDIT_FIELD_RESHAPING_H

#include "edit/field/thing.h"

/* The points by which it can be reshaped: a box's four corners, or a shape's own points. */
int32_t thing_handle_count(const struct thing *thing);
struct point thing_handle(const struct thing *thing, int32_t handle);
int32_t thing_nearest_handle(const struct thing *thing, struct point point);

/* From the thing as it was before the gesture, since a box turns over when a corner passes the
 * opposite one. A point of a line stays between its neighbours. */
void thing_move_handle(struct thing *thing, const struct thing *before, int32_t handle,
                       struct point to);

void thing_shift(struct thing *thing, struct point by);

/* A box between two corners. Where they are level or upright, it is as thin as a plank. */
void thing_span(struct thing *thing, struct point one, struct point other);

/* Each gives the new point's index; there must be room. In a line it goes where its x belongs. In a
 * polygon it goes last, or into the nearest side. */
int32_t thing_append_point(struct thing *thing, struct point point);
int32_t thing_insert_point(struct thing *thing, struct point point);

void thing_remove_point(struct thing *thing, int32_t index);

/* Left for right, within its own extent. */
void thing_mirror(struct thing *thing);

bool landscape_is_solid(const struct landscape *landscape, struct point at);

/* The nearest row within reach of `at` on which something would stand; false if there is none. */
bool ground_near(const struct landscape *landscape, struct point at, int32_t reach_up,
                 int32_t reach_down, int32_t *row);

#endif
