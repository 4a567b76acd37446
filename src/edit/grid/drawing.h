/* Edits that go over a list of cells: strokes, shapes, fills and wires. */
#ifndef WEASELS_EDIT_GRID_DRAWING_H
#define WEASELS_EDIT_GRID_DRAWING_H

#include "edit/grid/plan.h"

/* Start it zeroed. Cells that are off a plan are passed over. */
struct cell_list {
    struct point *items;
    size_t count, capacity;
};

void cell_list_add(struct cell_list *list, struct point at);
void cell_list_free(struct cell_list *list);

/* Goes on from the last cell to that one, by steps to a side. */
void cell_list_walk(struct cell_list *list, struct point to);

/* These add to it too. A line may step across corners. */
void cell_list_line(struct cell_list *list, struct point from, struct point to);
void cell_list_box(struct cell_list *list, struct box box, bool is_filled);
/* The cells that are just like that one, and are joined to it by their sides. */
void cell_list_flood(struct cell_list *list, const struct plan *plan, struct point from);

struct box box_between(struct point corner, struct point other);

void plan_paint(struct plan *plan, const struct cell_list *cells, const struct grid_brush *brush);

/* The same for a walk, whose way force floors and tracks follow. */
void plan_paint_walk(struct plan *plan, const struct cell_list *walk,
                     const struct grid_brush *brush);

/* Takes the top layer off each, once however often it is listed. */
void plan_peel(struct plan *plan, const struct cell_list *cells);

enum wiring_result { WIRING_REFUSED, WIRING_LAID, WIRING_TAKEN_UP };

/* Each takes up what is already there, and otherwise lays it. */

/* In a burrow. The ends may come in either order. */
enum wiring_result plan_wire_between(struct plan *plan, struct point one, struct point other);
/* In Chip's Challenge 2. The walk's first step decides which is done. */
enum wiring_result plan_wire_along(struct plan *plan, const struct cell_list *walk);
/* Likewise: two mouths that face each other, on floor in one row or column. */
enum wiring_result plan_tunnel_between(struct plan *plan, struct point one, struct point other);

#endif
