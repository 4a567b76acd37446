/* The arrows of a diagram: what each stands for, its ink, its label and its line. */
#ifndef WEASELS_DEBUG_DIAGRAM_ARROWS_H
#define WEASELS_DEBUG_DIAGRAM_ARROWS_H

#include "debug/diagram/diagram.h"
#include "debug/diagram/layout.h"

/* In place of a source, for a stub. */
enum { FROM_MANY = -1 };

/* A diagram while it is being drawn. */
struct diagram_drawing {
    struct chart *chart;
    const struct diagram_plan *plan;
    const struct diagram_layout *layout;
    struct diagram_highlight highlight;
};

/* Where an arrow meets a box, and the direction out from there. */
struct port {
    int32_t state;
    struct point at, outward;
};

struct arrow_label {
    char text[64];
};

/* Whether the arrow from one state to another stands for that edge, taken from `source`. */
bool arrow_shows(const struct diagram_drawing *drawing, int32_t from, int32_t to,
                 const struct edge *edge, int32_t source);

bool arrow_is_taken(const struct diagram_drawing *drawing, int32_t from, int32_t to);

/* INK_NONE if there is no such arrow. */
enum chart_ink arrow_ink(const struct diagram_drawing *drawing, int32_t from, int32_t to);

/* The cause just taken, or else the first and how many more there are. */
struct arrow_label arrow_label(const struct diagram_drawing *drawing, int32_t from, int32_t to);

/* Says whether there was room. */
bool arrow_write_label(const struct diagram_drawing *drawing, int32_t from, int32_t to,
                       struct point at, int32_t direction);

/* Beside an upright arrow: in that direction from it, or else in the other. */
void arrow_label_upright(const struct diagram_drawing *drawing, int32_t from, int32_t to,
                         struct point at, int32_t direction);

struct port port_on_side(const struct diagram_drawing *drawing, int32_t state, int32_t direction,
                         int32_t row);

struct port port_on_end(const struct diagram_drawing *drawing, int32_t state, int32_t direction);

/* A tail grows out of a border. A head touches a side, but sits in a top or bottom to save rows. */
struct point port_tip(const struct diagram_drawing *drawing, struct port port, bool headed);

void arrow_draw_head(const struct diagram_drawing *drawing, struct port port, enum chart_ink ink);

/* One line for both directions. It runs straight, or out to the row or column of `bend`. */
void arrow_draw(const struct diagram_drawing *drawing, struct port a, struct port b,
                const struct point *bend);

#endif
